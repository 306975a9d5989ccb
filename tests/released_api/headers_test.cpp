// The tests in this folder are a program written against version 1.0's include/pothole/, and every expected
// value came from that version's libraries. If one stops compiling or passing, mend the library, not the
// test.

#include "pothole/base/text.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE("every released header is still at its path") {
    const std::string list = readBytes(sourceFolder() / "tests/released_api/headers.txt");
    const auto headers = base::words(list);
    CHECK(headers.size() == 126);
    for (const std::string_view header : headers)
        CHECK_MESSAGE(is_regular_file(sourceFolder() / "include" / header), std::string(header));
}

} // namespace pothole::test
