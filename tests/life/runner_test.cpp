#include "life/samples.hpp"
#include "pothole/life/render.hpp"
#include "pothole/life/runner.hpp"
#include "support/files.hpp"

namespace pothole::life {
namespace {

/// On tiles a glider never gets there, so the step lasts until it is ended.
void startEndlessStep(Runner& runner) {
    REQUIRE(runner.advance(lastGeneration));
    while (runner.status().progress == 0) std::this_thread::yield();
}

} // namespace

TEST_CASE("a runner's steps add up, and edits between them count") {
    Runner runner(glider());
    for (int step = 0; step < 5; ++step) {
        REQUIRE(runner.advance(7));
        runner.wait();
    }
    CHECK(runner.status().pattern == advanced(glider(), 35));

    const Pattern edited = runner.status().pattern.stamped(gliderGun(), {100, 0});
    runner.replace(edited);
    runner.advance(100);
    CHECK(runner.wait().pattern == advanced(edited, 100));
}

TEST_CASE("during a step the last pattern can be drawn, and cancelling keeps what was reached") {
    Runner runner(glider(), {EngineKind::Tiles});
    startEndlessStep(runner);
    CHECK(runner.status().busy);
    CHECK_FALSE(runner.advance(1));
    CHECK(render(runner.status().pattern, {{}, 0, 3, 1}).density == std::vector<std::uint8_t>{0, 255, 0});

    runner.cancel();
    const Runner::Status status = runner.wait();
    CHECK(status.pattern.generation() > 0);
    CHECK(status.pattern == advanced(glider(), status.pattern.generation()));
    CHECK(status.engine == EngineKind::Tiles);
    CHECK(status.error.empty());
}

TEST_CASE("a replacement shows at once and outlasts the step that it interrupts") {
    Runner runner(glider(), {EngineKind::Tiles});
    startEndlessStep(runner);
    runner.replace(gliderGun());
    CHECK(runner.status().pattern == gliderGun());
    REQUIRE(runner.advance(30));
    CHECK(runner.wait().pattern == advanced(gliderGun(), 30));
}

TEST_CASE("a runner can be closed in the middle of a step") {
    Pattern kept;
    {
        Runner runner(glider(), {EngineKind::Tiles});
        startEndlessStep(runner);
        kept = runner.status().pattern;
    }
    CHECK(kept == glider());
}

TEST_CASE("a failed step is reported, and the runner goes on") {
    Runner runner(glider());
    runner.advance(lastGeneration + 1);
    CHECK_CONTAINS(runner.wait().error, "limit of 2^60");
    runner.advance(4);
    CHECK(runner.wait().error.empty());
    CHECK(runner.status().pattern.generation() == 4);
}

} // namespace pothole::life
