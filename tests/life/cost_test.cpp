// Work is counted, never timed, so these hold on a busy machine.
#include "life/samples.hpp"

namespace pothole::life {
namespace {

Statistics costOf(const Pattern& start, Generation count, EngineKind engine = EngineKind::Auto) {
    Universe universe(start, {engine});
    universe.advance(count);
    return universe.statistics();
}

template <class Number>
double ratio(Number a, Number b) {
    return static_cast<double>(a) / static_cast<double>(b);
}

} // namespace

TEST_CASE("two gliders 10^12 cells apart cost what two gliders cost") {
    const Pattern near = glider().stamped(glider(), {1000, 0});
    const Pattern apart = glider().stamped(glider(), {1'000'000'000'000, 0});
    for (const EngineKind engine : everyEngineChoice) {
        INFO(base::nameOf(engine));
        const Statistics nearCost = costOf(near, 10'000, engine);
        const Statistics apartCost = costOf(apart, 10'000, engine);
        CHECK(ratio(apartCost.work, nearCost.work) < 2);
        CHECK(ratio(apartCost.peakBytes, nearCost.peakBytes) < 2);
    }
}

TEST_CASE("a soup of ten times the area costs about ten times as much") {
    const Statistics small = costOf(randomSquare(700, 1), 500);
    const Statistics large = costOf(randomSquare(2214, 1), 500);
    CHECK(ratio(large.work, small.work) == doctest::Approx(10).epsilon(0.25));
    CHECK(ratio(large.peakBytes, small.peakBytes) == doctest::Approx(10).epsilon(0.25));
}

TEST_CASE("still lifes and blinkers sleep while a glider flies") {
    Pattern ash;
    const Pattern blockAndBlinker = fromText("2o4b3o$2o!");
    for (std::int64_t i = 0; i < 100; ++i) ash = ash.stamped(blockAndBlinker, {-100 - i * 70, 0});
    const Statistics alone = costOf(glider(), 20'000, EngineKind::Tiles);
    const Statistics withAsh = costOf(ash.stamped(glider(), {}), 20'000, EngineKind::Tiles);
    CHECK(ratio(withAsh.work, alone.work) < 1.1);
}

TEST_CASE("chaos runs on tiles, at little more than their own cost") {
    const Pattern soup = randomSquare(256, 2);
    const Statistics chosen = costOf(soup, 3000);
    CHECK(chosen.engine == EngineKind::Tiles);
    CHECK(ratio(chosen.work, costOf(soup, 3000, EngineKind::Tiles).work) < 1.15);
}

TEST_CASE("order runs on HashLife, at little more than its own cost") {
    for (const Pattern& pattern : {gliderGun(), fromText(fieldOfBlocks(12))}) {
        const Statistics chosen = costOf(pattern, 1'000'000'000);
        CHECK(chosen.engine == EngineKind::Hash);
        CHECK(ratio(chosen.work, costOf(pattern, 1'000'000'000, EngineKind::Hash).work) < 1.15);
    }
}

TEST_CASE("a tree that repeats its squares is never spread over tiles, even for a short run") {
    const Statistics chosen = costOf(fromText(fieldOfBlocks(12)), 2);
    CHECK(chosen.engine == EngineKind::Hash);
    CHECK(chosen.switches == 0);
}

TEST_CASE("a soup on a long run burns on tiles and coasts on HashLife" * doctest::test_suite("slow")) {
    const Pattern soup = randomSquare(512, 3);
    Universe chosen(soup);
    Universe hashOnly(soup, {EngineKind::Hash});
    chosen.advance(1'000'000'000);
    hashOnly.advance(1'000'000'000);
    CHECK(chosen.statistics().switches >= 2);
    CHECK(chosen.statistics().engine == EngineKind::Hash);
    CHECK(ratio(chosen.statistics().work, hashOnly.statistics().work) < 0.6);
    CHECK(chosen.pattern() == hashOnly.pattern());
}

TEST_CASE("a universe on HashLife goes back to tiles when it is given chaos") {
    Universe universe(gliderGun());
    universe.advance(1'000'000);
    REQUIRE(universe.statistics().engine == EngineKind::Hash);
    const Pattern soup = randomSquare(200, 4);
    universe.reset(soup);
    for (int frame = 0; frame < 10; ++frame) universe.advance(16);
    CHECK(universe.statistics().engine == EngineKind::Tiles);
    CHECK(universe.pattern() == advanced(soup, 160, {EngineKind::Tiles}));
}

TEST_CASE("what HashLife has learnt survives a rewind") {
    const Pattern soup = randomSquare(64, 5);
    Universe universe(soup, {EngineKind::Hash});
    universe.advance(1024);
    const auto firstTime = universe.statistics().work;
    universe.reset(soup);
    universe.advance(1024);
    CHECK(ratio(universe.statistics().work - firstTime, firstTime) < 0.25);
}

} // namespace pothole::life
