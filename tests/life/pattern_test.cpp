#include "life/samples.hpp"
#include "support/files.hpp"

#include <set>

namespace pothole::life {

TEST_CASE("populations add, multiply and print past 2^64") {
    Population count = ~std::uint64_t{0};
    count += 1;
    CHECK(count.toString() == "18446744073709551616");
    CHECK(count > Population(~std::uint64_t{0}));
    CHECK(count.approximate() == 0x1p64);
    CHECK((count * 1'000'000'007).toString() == "18446744202836760131966861312");
    CHECK((Population(3) * count).toString() == "55340232221128654848");
    CHECK(Population().toString() == "0");
}

TEST_CASE("random edits match a set of cells, and leave every earlier pattern as it was") {
    auto random = base::Random::seeded(1);
    std::vector<std::pair<Pattern, std::set<Cell>>> history(1);
    for (int edit = 0; edit < 300; ++edit) {
        auto [pattern, cells] = history.back();
        const int x = random.between(-9, 9);
        const int y = random.between(-4, 4);
        const bool alive = random.below(3) != 0;
        const Cell cell{x * std::int64_t{3}, y * std::int64_t{5}};
        static_cast<void>(alive ? cells.insert(cell).second : cells.erase(cell) != 0);
        history.emplace_back(pattern.withCell(cell, alive), cells);
        REQUIRE(history.back().first.isAlive(cell) == alive);
    }
    for (const auto& [pattern, cells] : history) {
        const auto live = pattern.cells();
        REQUIRE(std::set(live.begin(), live.end()) == cells);
        REQUIRE(pattern.population() == cells.size());
    }
}

TEST_CASE("the box follows the cells, and vanishes with the last") {
    const Pattern two = Pattern().withCell({-5, 70}).withCell({1'000'000'000'000, -3});
    CHECK(two.box() == Box{{-5, -3}, {1'000'000'000'000, 70}});
    CHECK(two.withCell({-5, 70}, false).box() == Box{{1'000'000'000'000, -3}, {1'000'000'000'000, -3}});
    CHECK(two.withCells(two.cells(), false) == Pattern());
}

TEST_CASE("a stamp lands by its corner and adds to what is there") {
    const Pattern stamp = randomSquare(70, 2, {13, -99});
    const Cell from = stamp.box()->min;
    CHECK(Pattern().stamped(stamp, {-31, 7}).cells() == shifted(stamp.cells(), {-31 - from.x, 7 - from.y}));
    CHECK(fromText("obo!").stamped(fromText("2o$o!"), {1, 0}) == fromText("3o$bo!"));
    CHECK(glider().stamped({}, {5, 5}) == glider());
}

TEST_CASE("turning is clockwise and mirroring swaps left and right") {
    const Pattern hook = fromText("3o$o!");
    CHECK(Pattern().stamped(hook.turned(), {}) == fromText("2o$bo$bo!"));
    CHECK(Pattern().stamped(hook.mirrored(), {}) == fromText("3o$2bo!"));
    CHECK(hook.turned().turned().turned().turned() == hook);
}

TEST_CASE("patterns differ by one cell or by their generation") {
    CHECK(glider() != glider().withCell({0, 0}));
    CHECK(advanced(fromText("2o$2o!"), 1) != fromText("2o$2o!"));
    CHECK(fromText(fieldOfBlocks(50)) == fromText(fieldOfBlocks(50)));
    CHECK(fromText(fieldOfBlocks(50)) != fromText(fieldOfBlocks(50)).withCell({4, 4}));
}

TEST_CASE("a random fill keeps to its box and its chance") {
    auto random = base::Random::seeded(3);
    const Box box{{-50, 10}, {49, 109}};
    const Pattern soup = Pattern::soup(box, base::Fixed(3) / 10, random);
    CHECK(soup.box() == box);
    CHECK(soup.population().approximate() == doctest::Approx(3000).epsilon(0.05));
}

TEST_CASE("edits that are out of reach or too large are refused at once") {
    using test::errorOf;
    const Pattern vast = fromText(fieldOfBlocks(40));
    auto random = base::Random::seeded(4);
    CHECK_CONTAINS(errorOf([] { Pattern().withCell({0, -reachAt(0) - 1}); }), "2^62");
    CHECK_CONTAINS(errorOf([] { Pattern().stamped(glider(), {reachAt(0) - 1, 0}); }), "2^62");
    CHECK_CONTAINS(errorOf([&] { Pattern().stamped(vast, {}); }), "memory limit");
    CHECK_CONTAINS(errorOf([&] { vast.turned(); }), "memory limit");
    CHECK_CONTAINS(errorOf([&] { Pattern::soup({{}, {1'000'000, 1'000'000}}, 1, random); }), "memory limit");
}

} // namespace pothole::life
