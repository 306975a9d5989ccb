#include "pothole/base/text_file.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::base {

using namespace std::string_view_literals;

TEST_CASE("UTF-16 is read in either byte order, with letters that take two units") {
    CHECK(decodeText("\xFF\xFEx\0\xC7\x1E\r\0\n\0\x3D\xD8\x97\xDE"sv, "f") == "xệ\n🚗");
    CHECK(decodeText("\xFE\xFF\0x\x1E\xC7\0\r\0\n\xD8\x3D\xDE\x97"sv, "f") == "xệ\n🚗");
    CHECK(decodeText("\xFF\xFE", "f").empty());
}

TEST_CASE("half a letter or a NUL is refused with its line") {
    for (const std::string_view bytes :
         {"\xFF\xFE\r\0\x3D\xD8x\0"sv, "\xFF\xFE\n\0\x3D\xD8"sv, "\xFF\xFE\n\0\x97\xDE"sv,
          "\xFF\xFE\n\0\0\0"sv, "\n\xE1\xBB"sv, "\n\0\n\xFF"sv}) {
        CHECK_CONTAINS(test::errorOf([&] { decodeText(bytes, "f"); }), "f: line 2: this is not UTF-8");
    }
    CHECK_CONTAINS(test::errorOf([] { decodeText("\xFF\xFEx", "f"); }), "f: the UTF-16 text is cut off");
}

} // namespace pothole::base
