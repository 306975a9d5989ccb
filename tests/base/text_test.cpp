#include "pothole/base/atomic_file.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::base {

using namespace std::string_view_literals;
using test::errorOf;

TEST_CASE("every encoding and line end reads as the same text") {
    for (const auto bytes : {"ổ\nb\n"sv, "\xEF\xBB\xBFổ\r\nb\r\n"sv, "ổ\rb\r"sv,
                             "\xFF\xFE\xD5\x1E\r\0\n\0b\0\n\0"sv, "\xFE\xFF\x1E\xD5\0\n\0b\0\n"sv}) {
        CHECK(decodeText(bytes, "f") == "ổ\nb\n");
    }
    CHECK(decodeText("\xFF\xFE\x3D\xD8\x97\xDE"sv, "f") == "\U0001F697");
}

TEST_CASE("what is not text is refused with its line") {
    CHECK_CONTAINS(errorOf([] { decodeText("a\nb\xE9z\n", "f.txt"); }), "f.txt: line 2");
    CHECK_CONTAINS(errorOf([] { decodeText("a\0b\0"sv, "f.txt"); }), "not UTF-8");
    CHECK_CONTAINS(errorOf([] { decodeText("\xFF\xFEz"sv, "f.txt"); }), "cut off");
    CHECK_CONTAINS(errorOf([] { decodeText("\xFF\xFE\x3D\xD8"sv, "f.txt"); }), "line 1");
}

TEST_CASE("a missing file, a folder and an oversized file are named with the cause") {
    const test::TempFolder folder;
    CHECK_CONTAINS(errorOf([&] { readTextFile(folder.path() / "x", kibibyte); }),
                   "x: cannot be read: No such");
    CHECK_CONTAINS(errorOf([&] { readTextFile(folder.path(), kibibyte); }), "directory");
    const auto big = folder.write("big", std::string(kibibyte + 1, 'a'));
    CHECK_CONTAINS(errorOf([&] { readTextFile(big, kibibyte); }), "limit of 1 KiB");
}

TEST_CASE("an atomic write creates folders, replaces the file and leaves nothing else") {
    const test::TempFolder folder;
    const auto file = folder.path() / "a" / "b.txt";
    writeFileAtomically(file, "a long old text");
    writeFileAtomically(file, "new");
    CHECK(test::readBytes(file) == "new");
    CHECK(std::distance(std::filesystem::directory_iterator(file.parent_path()), {}) == 1);
    CHECK_CONTAINS(errorOf([&] { writeFileAtomically(file / "c", "x"); }), "cannot be written");
    CHECK_CONTAINS(errorOf([&] { writeFileAtomically(folder.path(), "x"); }), "not an ordinary file");
}

#ifndef _WIN32
TEST_CASE("an atomic write goes through a link") {
    const test::TempFolder folder;
    const auto real = folder.write("real", "old");
    std::filesystem::create_symlink(real, folder.path() / "link");
    writeFileAtomically(folder.path() / "link", "new");
    CHECK(test::readBytes(real) == "new");
}
#endif

TEST_CASE("an absurd pile of accents is left as it is, since ordering it could take minutes") {
    std::string pile = "a";
    for (int pair = 0; pair < 15; ++pair) pile += "\u0301\u0323";
    CHECK(composeAccents(pile).starts_with("ạ"));
    pile += "\u0301";
    CHECK(composeAccents(pile) == pile);
}

TEST_CASE("text helpers") {
    CHECK(parseInteger(" +12 ") == 12);
    CHECK_FALSE(parseInteger("12x"));
    CHECK_FALSE(parseInteger(""));
    CHECK_FALSE(parseInteger("99999999999999999999"));
    CHECK(words("  a \t bc\n").size() == 2);
    CHECK(split("a,,b", ',').size() == 3);
    CHECK(composeAccents("Ngo\u0323c A\u0301nh") == "Ngọc Ánh");
    CHECK(upperCase("đường") == "ĐƯỜNG");
    CHECK(excerpt("a\x1b[2Jb\ncdef", 7) == "a [2Jb …");
    CHECK(pathExcerpt(pathFromText("nhà/ổ\tgà"), 5) == "…/ổ gà");
}

} // namespace pothole::base
