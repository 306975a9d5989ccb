#include "pothole/base/random.hpp"
#include "pothole/plane/log.hpp"
#include "pothole/plane/map_file.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace pothole::plane {
namespace {

constexpr std::string_view smallPlane = "2 3\n0 1 0\n1 1 1\n";

std::string logOf(std::string_view mapText, const std::vector<Cell>& shots) {
    Hunt hunt(parseMap(mapText, "map"));
    std::string log;
    for (const Cell cell : shots) {
        if (const auto shot = hunt.shoot(cell)) log += logEntry(*shot, hunt);
    }
    return log;
}

/// The rules again, sharing nothing with the game: the grid is its own printed text, and a hit rubs out a 1.
std::string modelLog(std::string grid, int rows, int columns, const std::vector<Cell>& shots) {
    std::ostringstream log;
    for (const auto [row, column] : shots) {
        if (grid.find('1') == std::string::npos) break;
        if (row < 0 || column < 0 || row >= rows || column >= columns) continue;
        const int offset = row * (2 * columns + 1) + 2 * column;
        char& digit = grid.at(static_cast<std::size_t>(offset));
        log << row << '\t' << column << '\t' << (digit == '1' ? "hit" : "miss") << '\n';
        digit = '0';
        log << grid;
    }
    return log.str();
}

std::string randomGridText(int rows, int columns, base::Random& random) {
    const int density = random.between(1, 10);
    std::string grid;
    while (grid.find('1') == std::string::npos) {
        grid.clear();
        for (int cell = 1; cell <= rows * columns; ++cell) {
            grid += random.between(1, 10) <= density ? "1 " : "0 ";
            if (cell % columns == 0) grid += '\n';
        }
    }
    return grid;
}

} // namespace

TEST_CASE("the log is exact to the byte") {
    CHECK(logOf(smallPlane, {{0, 1}, {5, 5}, {0, 0}}) ==
          "0\t1\thit\n0 0 0 \n1 1 1 \n0\t0\tmiss\n0 0 0 \n1 1 1 \n");
}

TEST_CASE("logs agree with an independent model over 3000 random maps") {
    base::Random random = base::Random::seeded(7);
    int playedToTheEnd = 0;
    for (int game = 0; game < 3000; ++game) {
        const int rows = random.between(1, 10);
        const int columns = random.between(1, 10);
        const std::string grid = randomGridText(rows, columns, random);
        std::vector<Cell> shots(random.below(150));
        for (Cell& shot : shots) shot = {random.between(-1, rows), random.between(-1, columns)};

        const std::string log = logOf(fmt::format("{} {}\n{}", rows, columns, grid), shots);
        REQUIRE(log == modelLog(grid, rows, columns, shots));
        if (!log.empty() && log.find('1', log.size() - grid.size()) == std::string::npos) ++playedToTheEnd;
    }
    CHECK(playedToTheEnd > 300);
}

TEST_CASE("a second shot at a burnt cell is a miss, and the cell stays burnt") {
    Hunt hunt(parseMap(smallPlane, "map"));
    CHECK(hunt.accuracyPercent() == 0);
    CHECK(hunt.shoot({1, 1})->hit);
    CHECK_FALSE(hunt.shoot({1, 1})->hit);
    CHECK(hunt.chart()[{1, 1}] == Mark::Hit);
    CHECK_FALSE(hunt.shoot({2, 0}));
    CHECK(hunt.shoot({1, 0})->hit);
    CHECK(hunt.shots() == 3);
    CHECK(hunt.cellsLeft() == 2);
    CHECK(hunt.accuracyPercent() == 67);
}

TEST_CASE("a log file replaces the old one and is complete after each shot") {
    const test::TempFolder folder;
    const auto file = folder.write("shots.log", "an old log");
    Hunt hunt(parseMap("1 2\n1 1", "map"));
    LogFile log(file);
    CHECK(test::readBytes(file).empty());
    log.record(*hunt.shoot({0, 1}), hunt);
    CHECK(test::readBytes(file) == "0\t1\thit\n1 0 \n");
    CHECK_CONTAINS(test::errorOf([&] { return LogFile(folder.path() / "no" / "x.log"); }),
                   "x.log: cannot be written");
}

} // namespace pothole::plane
