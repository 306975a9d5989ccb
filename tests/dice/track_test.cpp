#include "pothole/dice/table_text.hpp"
#include "pothole/dice/track.hpp"

#include <doctest/doctest.h>

#include <set>
#include <utility>

namespace pothole::dice {
namespace {

Track trackWith(std::initializer_list<std::pair<std::size_t, int>> effects) {
    Track track{std::vector<int>(shortestTrack)};
    for (const auto& [cell, effect] : effects) track.cells.at(cell - 1) = effect;
    return track;
}

/// Searches forwards with its own arithmetic, where the game searches backwards.
bool finishIsReachable(const std::vector<int>& cells, int from) {
    const int length = static_cast<int>(cells.size());
    std::array<bool, longestTrack + 1> seen{};
    for (std::vector<int> open{from}; !open.empty();) {
        const int cell = open.back();
        open.pop_back();
        for (int landed = cell + 1; landed <= cell + 6; ++landed) {
            if (landed >= length) return true;
            const int next = std::max(1, landed + cells[static_cast<std::size_t>(landed - 1)]);
            if (next >= length) return true;
            if (!std::exchange(seen[static_cast<std::size_t>(next)], true)) open.push_back(next);
        }
    }
    return false;
}

} // namespace

TEST_CASE("a car stops after one effect, even on another special cell") {
    CHECK(moveCar(trackWith({{3, -4}, {5, -2}}), 2, 3) == Move{5, 3});
    CHECK(moveCar(trackWith({{4, 3}, {7, 5}}), 1, 3) == Move{4, 7});
    CHECK(moveCar(trackWith({{3, -4}}), 1, 3) == Move{4, 4});
}

TEST_CASE("a car goes neither behind the first cell nor beyond the last") {
    CHECK(moveCar(trackWith({{3, -6}}), 1, 2) == Move{3, 1});
    CHECK(moveCar(trackWith({{20, 6}}), 18, 2) == Move{20, 21});
    CHECK(moveCar(trackWith({}), 19, 6) == Move{21, 21});
}

TEST_CASE("six potholes in a row shut a car in, unless fuel carries it over") {
    Track track = trackWith({{10, -1}, {11, -2}, {12, -3}, {13, -4}, {14, -5}, {15, -6}});
    CHECK_FALSE(canAlwaysBeFinished(track));
    track.cells[8] = 6;
    CHECK_FALSE(canAlwaysBeFinished(track)); // A car thrown back onto the fuel is still shut in.
    track.cells[9] = -2;
    CHECK(canAlwaysBeFinished(track));
}

TEST_CASE("tracks of every length keep the rule of thirds and can always be finished") {
    std::set<int> effects;
    for (int length = shortestTrack; length <= longestTrack; ++length) {
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            CAPTURE(length);
            CAPTURE(seed);
            base::Random random = base::Random::seeded(seed, static_cast<std::uint64_t>(length));
            const std::vector<int> cells = randomTrack(length, random).cells;
            const auto special = length - std::ranges::count(cells, 0);
            REQUIRE(std::ssize(cells) == length);
            REQUIRE((3 * special >= length && 3 * special <= 2 * std::ssize(cells)));
            REQUIRE((cells.front() == 0 && cells.back() == 0));
            REQUIRE((std::ranges::min(cells) < 0 && std::ranges::max(cells) > 0));
            if (length == longestTrack) effects.insert(cells.begin(), cells.end());
            // Nothing can stop a car that has no six potholes in a row ahead of it.
            const auto wall = std::ranges::search_n(cells, 6, 0, std::less{});
            for (int cell = 1; cell < length && (cell == 1 || !wall.empty()); ++cell) {
                REQUIRE(finishIsReachable(cells, cell));
            }
        }
    }
    CHECK(effects == std::set{-6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6});
}

TEST_CASE("the die shows 1 to 6") {
    base::Random random = base::Random::seeded(1);
    std::set<int> faces;
    for (int roll = 0; roll < 200; ++roll) faces.insert(rollDie(random));
    CHECK(faces == std::set{1, 2, 3, 4, 5, 6});
}

TEST_CASE("the track as text shows effects, and the cars still racing") {
    Table table({.names = {"a", "b", "c"}, .track = trackWith({{2, -1}, {3, 4}})});
    table.roll(3);
    table.leave(2);
    const std::string text = tableText(table);
    CHECK(text.starts_with("| 1    | 2 -1 | 3 +4 | 4    | 5    | 6    | 7    | 8    | 9    |10    |\n"
                           "|__B___|______|______|__A___|______|"));
    CHECK(text.ends_with("|21    |\n|______|\n"));
}

} // namespace pothole::dice
