#include "pothole/plane/duel.hpp"
#include "pothole/plane/likelihood.hpp"
#include "pothole/plane/map_file.hpp"

#include <doctest/doctest.h>

#include <set>

namespace pothole::plane {
namespace {

using base::Fixed;

/// The yardstick: fires beside a hit while it can, and otherwise anywhere.
Cell aimAtNeighbours(const Chart& chart, base::Random& random) {
    std::vector<Cell> unshot;
    std::vector<Cell> besideHits;
    const auto isHit = [&](Cell cell) { return chart.contains(cell) && chart[cell] == Mark::Hit; };
    for (const auto [row, column] : chart.cells()) {
        if (chart[{row, column}] != Mark::Unknown) continue;
        unshot.push_back({row, column});
        if (isHit({row - 1, column}) || isHit({row + 1, column}) || isHit({row, column - 1}) ||
            isHit({row, column + 1})) {
            besideHits.push_back({row, column});
        }
    }
    const std::vector<Cell>& choices = besideHits.empty() ? unshot : besideHits;
    return choices[random.below(static_cast<std::uint32_t>(choices.size()))];
}

int shotsNeeded(const Map& map, Cell (*hunter)(const Chart&, base::Random&), base::Random& random) {
    Hunt hunt(map);
    while (!hunt.isOver() && hunt.shots() <= 100) hunt.shoot(hunter(hunt.chart(), random));
    return hunt.shots();
}

/// Plays the duel with a player who knows where the plane is, but first wastes `misses` shots.
Duel duelWasting(std::uint64_t seed, int misses) {
    Duel duel(base::Random::seeded(seed));
    std::vector<Cell> shots = duel.player().target.cells;
    shots.insert(shots.begin(), static_cast<std::size_t>(misses), shots.front());
    for (const Cell cell : shots) {
        duel.playerShoots(cell);
        duel.computerShoots();
    }
    return duel;
}

} // namespace

TEST_CASE("headings are quarter turns clockwise") {
    CHECK(silhouette(Shape::Scout, Heading::North) == parseMap("4 3\n010\n111\n010\n111", "north"));
    CHECK(silhouette(Shape::Scout, Heading::East) == parseMap("3 4\n1010\n1111\n1010", "east"));
    CHECK(silhouette(Shape::Scout, Heading::South) == parseMap("4 3\n111\n010\n111\n010", "south"));
    CHECK(silhouette(Shape::Scout, Heading::West) == parseMap("3 4\n0101\n1111\n0101", "west"));
}

TEST_CASE("random maps hold one whole plane, of every shape and heading") {
    base::Random random = base::Random::seeded(1);
    std::set<std::pair<Shape, Heading>> seen;
    for (int draw = 0; draw < 500; ++draw) {
        const Placement& placement = randomPlacement(random);
        seen.emplace(placement.shape, placement.heading);
        const Map plane = silhouette(placement.shape, placement.heading);
        REQUIRE(mapOf(placement).count(Content::Plane) == plane.count(Content::Plane));
    }
    CHECK(seen.size() == 16);
}

TEST_CASE("the likelihood is the share of the maps that would have given the same answers") {
    const std::vector<Cell> shots{{4, 4}, {4, 5}, {0, 0}, {5, 5}};
    const auto chartAfterShots = [&](const Placement& placement) {
        Hunt hunt(mapOf(placement));
        for (const Cell cell : shots) hunt.shoot(cell);
        return hunt.chart();
    };
    base::Random random = base::Random::seeded(2);
    for (int draw = 0; draw < 6; ++draw) {
        const Chart chart = chartAfterShots(randomPlacement(random));
        Grid<int> planes(10, 10);
        int alike = 0;
        for (const Placement& other : allPlacements()) {
            if (chartAfterShots(other) != chart) continue;
            ++alike;
            for (const Cell cell : other.cells) planes[cell] += chart[cell] == Mark::Unknown ? 1 : 0;
        }
        const Grid<Fixed> chances = likelihood(chart);
        for (const Cell cell : chart.cells())
            REQUIRE(chances[cell].raw() == planes[cell] * Fixed::scale / alike);
    }
}

TEST_CASE("on a map that holds no plane of the fleet, hits make their neighbours likelier") {
    Chart chart(2, 3);
    chart[{0, 0}] = Mark::Hit;
    const Grid<Fixed> chances = likelihood(chart);
    CHECK(chances[{0, 0}].raw() == 0);
    CHECK(chances[{0, 1}].raw() > chances[{1, 2}].raw());
    CHECK(chances[{1, 2}].raw() > 0);
}

TEST_CASE("the computer finds any shape without shooting a cell twice") {
    base::Random random = base::Random::seeded(4);
    Map planeAndMore = mapOf(randomPlacement(random));
    planeAndMore[{0, 0}] = planeAndMore[{9, 9}] = Content::Plane;
    CHECK(shotsNeeded(planeAndMore, aim, random) <= 100);
    CHECK(shotsNeeded(parseMap("2 3\n101\n001", "scattered"), aim, random) <= 6);
}

TEST_CASE("the computer needs clearly fewer shots than firing at random and then at neighbours") {
    constexpr int maps = 2000;
    base::Random random = base::Random::seeded(1);
    int computer = 0;
    int yardstick = 0;
    for (int game = 0; game < maps; ++game) {
        const Map map = mapOf(randomPlacement(random));
        computer += shotsNeeded(map, aim, random);
        yardstick += shotsNeeded(map, aimAtNeighbours, random);
    }
    MESSAGE("mean shots: computer ", toString(Fixed(computer) / maps, 1), ", neighbours ",
            toString(Fixed(yardstick) / maps, 1));
    CHECK(computer < yardstick * 2 / 3);
}

TEST_CASE("a duel goes turn by turn, on planes of the same shape") {
    Duel duel(base::Random::seeded(5));
    CHECK(duel.player().target.shape == duel.computer().target.shape);
    CHECK_FALSE(duel.computerShoots());
    CHECK_FALSE(duel.playerShoots({10, 0}));
    CHECK(duel.state() == Duel::State::PlayersTurn);
    CHECK(duel.playerShoots({0, 0}));
    CHECK_FALSE(duel.playerShoots({0, 1}));
    CHECK(duel.computerShoots());
    CHECK(duel.state() == Duel::State::PlayersTurn);
}

TEST_CASE("fewer shots win a duel, and as many draw") {
    const Duel lost = duelWasting(5, 100);
    CHECK(lost.state() == Duel::State::ComputerWon);
    const int computersMisses = lost.computer().hunt.shots() - lost.computer().hunt.hits();
    REQUIRE(computersMisses > 0);
    CHECK(duelWasting(5, computersMisses - 1).state() == Duel::State::PlayerWon);
    CHECK(duelWasting(5, computersMisses).state() == Duel::State::Draw);
    CHECK(duelWasting(5, computersMisses + 1).state() == Duel::State::ComputerWon);
}

} // namespace pothole::plane
