#include "pothole/base/random.hpp"
#include "pothole/plane/map_file.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::plane {
namespace {

Map mapFromBytes(std::string_view bytes) {
    const test::TempFolder folder;
    return readMap(folder.write("map.txt", bytes));
}

std::string mapError(std::string_view text) {
    return test::errorOf([&] { parseMap(text, "map.txt"); });
}

} // namespace

TEST_CASE("a map reads the same however it was saved") {
    Map expected(2, 3);
    for (const Cell cell : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}}) expected[cell] = Content::Plane;

    std::string littleEndian = "\xFF\xFE";
    std::string bigEndian = "\xFE\xFF";
    for (const char c : std::string("2 3\r\n0 1 0\r\n1 1 0\r\n")) {
        littleEndian += {c, '\0'};
        bigEndian += {'\0', c};
    }
    for (const std::string& bytes : std::vector<std::string>{
             "2 3\n0 1 0\n1 1 0\n",
             "2 3\r0 1 0\r1 1 0",
             std::string("\xEF\xBB\xBF") + "2 3\r\n0 1 0\r\n1 1 0\r\n",
             littleEndian,
             bigEndian,
             "2\t3\n0\t1\t0\t\n1\t1\t0\n",
             "2,3,\n0,1,0\n,,\n1, 1, 0\n",
             "sep=;\n\"2\";\"3\"\n\"0\";\"1\";\"0\"\n1;1;0\n",
             "\n\n  2   3  \n\n0\u00A01\u00A00\n\n1 1 0\n\n\n",
             "Máy bay số 1\n-----\n2 3\n0 1 0\n1 1 0\n",
             "# 5 5\n2 3\n0 1 0\n# the tail\n1 1 0\n",
             "2 3\n010\n110\n",
         }) {
        CAPTURE(bytes);
        CHECK(mapFromBytes(bytes) == expected);
    }
}

TEST_CASE("a wrong size or value is refused with its line") {
    CHECK(mapError("\n11 3\n") == R"(map.txt: line 2: the number of rows must be from 1 to 10, not "11")");
    CHECK_CONTAINS(mapError("2 0\n"), "line 1: the number of columns must be from 1 to 10");
    CHECK_CONTAINS(mapError("-2 3\n"), "line 1: the number of rows");
    CHECK_CONTAINS(mapError("99999999999999999999 3\n"), "line 1: the number of rows");
    CHECK_CONTAINS(mapError("0 1 0\n1 1 1\n"), "line 1: expected the size as two numbers");
    CHECK_CONTAINS(mapError("2 x\n0 1 0\n1 1 1\n"), "(line 1 is read as a title)");
    CHECK_CONTAINS(mapError("2 3\n0 1 0\n\n1 2 1\n"),
                   R"(line 4: a value must be 0 (sky) or 1 (plane), not "2")");
    CHECK_CONTAINS(mapError("1 3\n0 10\n"), R"(line 2: a value must be 0 (sky) or 1 (plane), not "10")");
    CHECK_CONTAINS(mapError("2 3\n0 1\n1 1 1\n"), "line 2: expected 3 values in the row, found 2");
    CHECK_CONTAINS(mapError("2 3\n010\n1111\n"), "line 3: expected 3 values in the row, found 4");
    CHECK_CONTAINS(mapError("2 3\n0 1 0\n"), "line 2: the map ends after 1 of the 2 rows");
    CHECK_CONTAINS(mapError("1 1\n1\n0\n"), "line 3: one row too many");
    CHECK_CONTAINS(mapError("1 2\n0 0\n"), "line 1: the map has no plane");
    CHECK_CONTAINS(mapError("only words\n"), "line 1: no line gives the size");
    CHECK_CONTAINS(mapError(" \n"), "the file is empty");
}

TEST_CASE("a map file has a size limit") {
    const std::string padded = "1 1\n1" + std::string(mapSizeLimit, '\n');
    CHECK_CONTAINS(test::errorOf([&] { mapFromBytes(padded); }), "larger than the limit of 64 KiB");
}

TEST_CASE("a damaged map is refused with a line, or is still a playable map") {
    constexpr std::string_view alphabet = "0112 \n,;-x#\"";
    base::Random random = base::Random::seeded(3);
    for (int attempt = 0; attempt < 3000; ++attempt) {
        std::string text = "3 4\n0 1 0 0\n1110\n0,1,0,0\n";
        for (int edits = random.between(1, 3); edits > 0; --edits) {
            const std::size_t at = random.below(static_cast<std::uint32_t>(text.size()));
            const std::size_t removed = random.below(3);
            text.replace(at, removed, 1, alphabet[random.below(alphabet.size())]);
        }
        CAPTURE(text);
        const std::string error = mapError(text);
        REQUIRE((error == "no error" ? parseMap(text, "").contains(Content::Plane)
                                     : error.starts_with("map.txt: line ")));
    }
}

} // namespace pothole::plane
