#include "pothole/plane/terminal.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::plane {
namespace {

std::string shotsIn(const std::string& typed) {
    std::istringstream in(typed);
    ShotReader reader(in);
    std::string seen;
    for (auto next = reader.next(); !std::holds_alternative<EndOfShots>(next); next = reader.next()) {
        const auto* cell = std::get_if<Cell>(&next);
        seen += cell ? fmt::format("({},{})", cell->row, cell->column)
                     : '<' + std::get<NotANumber>(next).word + '>';
    }
    return seen;
}

} // namespace

TEST_CASE("the board stands under column numbers and beside row numbers") {
    Chart chart(2, 3);
    chart[{0, 1}] = Mark::Hit;
    chart[{1, 0}] = Mark::Miss;
    CHECK(chartText(chart) == "  0 1 2\n0 . x .\n1   . .\n");
}

TEST_CASE("shots are pairs of integers with any white space between") {
    CHECK(shotsIn("0 1\n2\t3 4\r\n\n +5  06 7") == "(0,1)(2,3)(4,5)(6,7)");
    CHECK(shotsIn("1 2 3") == "(1,2)");
    CHECK(shotsIn("").empty());
}

TEST_CASE("a huge number is outside the map, and does not wrap round into it") {
    CHECK(shotsIn("4294967296 99999999999999999999999 -4294967295 1") == "(10,-1)(-1,1)");
}

TEST_CASE("what is not a number takes the rest of its line with it, and no more") {
    CHECK(shotsIn("1 2 abc 3 4\n5 6") == "(1,2)<abc>(5,6)");
    CHECK(shotsIn("1 x\n2 3") == "<x>(2,3)");
    CHECK(shotsIn("1.5 2\r3 4\r2x") == "<1.5>(3,4)<2x>");
    CHECK(shotsIn("\x1b[A\n") == "< [A>");
}

TEST_CASE("shots may come from a file with a byte order mark") {
    CHECK(shotsIn(std::string("\xEF\xBB\xBF") + "0 1\r\n2 3") == "(0,1)(2,3)");
    CHECK(shotsIn({'\xFF', '\xFE', '4', 0, ' ', 0, '5', 0}) == "(4,5)");
}

TEST_CASE("endless input is refused") {
    CHECK_CONTAINS(test::errorOf([] { shotsIn("x " + std::string(ShotReader::sizeLimit, 'x')); }),
                   "limit of 16 MiB");
}

} // namespace pothole::plane
