#include "life/samples.hpp"
#include "pothole/life/vector_units.hpp"
#include "support/files.hpp"

#include <fstream>

#ifdef __linux__
#include <unistd.h>
#endif

namespace pothole::life {
namespace {

/// Steps by random amounts up to `longestStep`, and compares with the reference after each.
void checkAgainstHistory(const std::vector<std::vector<Cell>>& history, Cell shift, EngineKind engine,
                         int longestStep, base::Random& random) {
    Universe universe(Pattern().withCells(shifted(history.front(), shift)), {engine});
    for (std::size_t generation = 0; generation + 1 < history.size();) {
        const auto step = std::min(static_cast<std::size_t>(random.between(1, longestStep)),
                                   history.size() - 1 - generation);
        REQUIRE(universe.advance(step));
        generation += step;
        INFO(base::nameOf(engine), " at generation ", generation, ", shifted by ", shift.x, ", ", shift.y);
        const Summary summary = universe.summary();
        REQUIRE(universe.pattern().cells() == shifted(history[generation], shift));
        REQUIRE(universe.pattern().summary() == summary);
        REQUIRE(summary.generation == generation);
    }
}

} // namespace

TEST_CASE("both engines agree with the reference on every vector unit, anywhere, at any step size") {
    constexpr std::int64_t far = (std::int64_t{1} << 62) - 100;
    const auto history = referenceHistory(randomSquare(90, 1), 100);
    auto random = base::Random::seeded(2);
    REQUIRE(!vectorUnits().empty());
    for (const std::string& unit : vectorUnits()) {
        INFO(unit);
        const VectorUnitChoice choice(unit);
        REQUIRE(vectorUnits() == std::vector{unit});
        for (const EngineKind engine : bothEngines) {
            checkAgainstHistory(history, {-45, -45}, engine, 3, random);
            checkAgainstHistory(history, {-1'000'000'000'007, 4'294'967'250}, engine, 17, random);
            checkAgainstHistory(history, {far, -far - 100}, engine, 40, random);
            checkAgainstHistory(history, {-far - 100, far}, engine, 100, random);
        }
    }
    CHECK_CONTAINS(test::errorOf([] { const VectorUnitChoice choice("abacus"); }), "abacus");
}

TEST_CASE("small soups that settle, sleep and wake agree with the reference") {
    auto random = base::Random::seeded(3);
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        const auto history = referenceHistory(randomSquare(12, seed).stamped(glider(), {-25, -25}), 160);
        for (const EngineKind engine : everyEngineChoice) {
            const int x = random.between(-100, 100);
            const int y = random.between(-100, 100);
            checkAgainstHistory(history, {x, y}, engine, 50, random);
        }
    }
}

TEST_CASE("gliders cross every border and corner of a tile in every direction") {
    Pattern ship = glider();
    for (const Cell heading : {Cell{1, 1}, Cell{-1, 1}, Cell{-1, -1}, Cell{1, -1}}) {
        for (std::int64_t x = 0; x < 8; ++x) {
            const Pattern start = Pattern().stamped(ship, {x, 0});
            const auto end = shifted(start.cells(), {heading.x * 500, heading.y * 500});
            for (const EngineKind engine : bothEngines) CHECK(advanced(start, 2000, {engine}).cells() == end);
        }
        ship = ship.turned();
    }
}

TEST_CASE("a long line spreads at the speed of light without losing its front") {
    const auto history = referenceHistory(fromText("150o!"), 70);
    for (const EngineKind engine : bothEngines) {
        CHECK(advanced(fromText("150o!"), 70, {engine}).cells() == history.back());
    }
}

#ifdef __linux__
TEST_CASE("the addresses that HashLife takes follow its use, not the memory cap") {
    const auto addressesTaken = [] {
        std::size_t pages = 0;
        std::ifstream("/proc/self/statm") >> pages;
        REQUIRE(pages > 0);
        return pages * static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
    };
    const std::size_t before = addressesTaken();
    Universe universe(glider(), {EngineKind::Hash, largestMemoryCap});
    universe.advance(1'000'000);
    CHECK(addressesTaken() < before + 64 * base::mebibyte);
}
#endif

TEST_CASE("garbage collection under a small memory cap changes nothing") {
    const Pattern soup = randomSquare(200, 4, {-70, -70});
    const auto history = referenceHistory(soup, 200);
    for (const std::string& unit : vectorUnits()) {
        const VectorUnitChoice choice(unit);
        Universe universe(soup, {EngineKind::Hash, smallestMemoryCap});
        universe.advance(200);
        CHECK(universe.pattern().cells() == history.back());
        universe.advance(1801);
        CHECK(universe.pattern() == advanced(soup, 2001, {EngineKind::Tiles}));
        CHECK(universe.statistics().collections > 3);
        CHECK(universe.statistics().peakBytes <= smallestMemoryCap);
    }
}

TEST_CASE("tiles that a glider has left are given back") {
    Universe universe(glider(), {EngineKind::Tiles, smallestMemoryCap});
    universe.advance(400'000);
    CHECK(universe.pattern().cells() == shifted(glider().cells(), {100'000, 100'000}));
    CHECK(universe.statistics().peakBytes < 64 * base::kibibyte);
}

TEST_CASE("the last generation is 2^60, even from the edge of reach") {
    constexpr std::int64_t edge = reachAt(0) - 2;
    constexpr std::int64_t travelled = lastGeneration / 4;
    Universe universe(Pattern().stamped(glider(), {edge, edge}));
    universe.advance(lastGeneration);
    CHECK(universe.pattern().cells() == shifted(glider().cells(), {edge + travelled, edge + travelled}));
    CHECK(fromText(formatPattern(universe.pattern(), FileFormat::Rle)) == universe.pattern());
    CHECK_CONTAINS(test::errorOf([&] { universe.advance(1); }), "limit of 2^60");
    CHECK(universe.generation() == lastGeneration);
}

TEST_CASE("what is empty or has settled reaches any generation on either engine") {
    for (const EngineKind engine : everyEngineChoice) {
        CHECK(advanced({}, lastGeneration, {engine}).summary() == Summary{lastGeneration});
        CHECK(advanced(fromText("2o!"), 1000, {engine}).summary() == Summary{1000});
        CHECK(advanced(fromText("3o!"), lastGeneration - 1, {engine}).box() == Box{{1, -1}, {1, 1}});
    }
}

TEST_CASE("a population past 2^64 stays exact through a step") {
    Universe universe(fromText(fieldOfBlocks(40)));
    universe.advance(12345);
    CHECK(universe.summary().population.toString() == "75557863725914323419136"); // 2^76
    CHECK(universe.pattern().population().toString() == "75557863725914323419136");
}

TEST_CASE("a stopped run is whole, and goes on to the same end") {
    const Pattern soup = randomSquare(128, 5);
    const Pattern end = advanced(soup, 3001);
    for (const EngineKind engine : everyEngineChoice) {
        Universe universe(soup, {engine});
        Generation reported = 0;
        const auto stopSoon = [&](Generation reached) { return (reported = reached) < 100; };
        CHECK_FALSE(universe.advance(3001, stopSoon));
        CHECK(universe.generation() == reported);
        REQUIRE(reported < 3001);
        CHECK(universe.pattern() == advanced(soup, reported));
        CHECK(universe.advance(3001 - reported));
        CHECK(universe.pattern() == end);
    }
}

TEST_CASE("a pattern past the memory cap is refused by name, and stays as it was") {
    const Pattern soup = randomSquare(256, 6);
    Pattern large;
    for (std::int64_t i = 0; i < 64; ++i) large = large.stamped(soup, {i * 257, i});
    for (const EngineKind engine : everyEngineChoice) {
        Universe universe(large, {engine, smallestMemoryCap});
        CHECK_CONTAINS(test::errorOf([&] { universe.advance(100); }), "memory limit of 1 MB");
        CHECK(universe.pattern() == large);
        universe.reset(glider());
        universe.advance(4);
        CHECK(universe.pattern().cells() == shifted(glider().cells(), {1, 1}));
    }
}

TEST_CASE("a run that would crawl for days under its cap is refused") {
    Universe universe(randomSquare(600, 7), {EngineKind::Hash, smallestMemoryCap});
    CHECK_CONTAINS(test::errorOf([&] { universe.advance(1'000'000'000); }), "memory limit of 1 MB");
    CHECK(universe.generation() > 0);
    CHECK(universe.pattern() == advanced(randomSquare(600, 7), universe.generation()));
}

TEST_CASE("a pattern that outgrows the cap stops at a true generation") {
    Pattern guns;
    for (std::int64_t i = 0; i < 40; ++i) guns = guns.stamped(gliderGun(), {i * 200, 0});
    Universe universe(guns, {EngineKind::Tiles, smallestMemoryCap});
    CHECK_CONTAINS(test::errorOf([&] { universe.advance(1'000'000); }), "memory limit of 1 MB");
    CHECK(universe.generation() > 100);
    CHECK(universe.pattern() == advanced(guns, universe.generation(), {EngineKind::Hash}));
}

} // namespace pothole::life
