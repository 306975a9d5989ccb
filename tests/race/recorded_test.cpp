#include "pothole/race/report.hpp"
#include "rig.hpp"
#include "support/files.hpp"

// These races run on their own copy of the rules files, so only a change to the code moves a hash. Every
// compiler must give the same ones. After a deliberate change, copy the new hashes from the failures.
namespace pothole::race {
namespace {

std::string recordOf(const RaceSetup& setup, int ticks) {
    static const Rules frozen = loadRules(test::sourceFolder() / "tests" / "race" / "data");
    RaceState state = startRace(frozen, setup);
    race(state, ticks, frozen);
    return fmt::format("{} {} {}", base::nameOf(state.outcome), state.tick, stateHash(state));
}

} // namespace

TEST_CASE("a recorded race of two bots in the desert") {
    const RaceSetup setup{.level = 1,
                          .seed = 2026,
                          .models = {1, 2},
                          .drivers = {Bot{.rank = BotRank::Pro}, Bot{.rank = BotRank::Club}}};
    CHECK(recordOf(setup, 30'000) == "p1_wins 11682 524b75775196b135");
}

TEST_CASE("a recorded obstacle run in the snow, past the last level") {
    const RaceSetup setup{
        .mode = Mode::Obstacle, .level = 2, .seed = maxSeed, .drivers = {Bot{.rank = BotRank::Ace}}};
    CHECK(recordOf(setup, 15'000) == "unfinished 15000 313fc16faca6dc46");
}

TEST_CASE("a recorded race of two key scripts that collide, slide and hit the barriers") {
    const RaceSetup setup{
        .mode = Mode::Versus,
        .level = 2,
        .seed = 4,
        .drivers = {KeyScript::parse("0:up 150:up+right 215:up 900:down 950:up+left+turbo 990:up"),
                    KeyScript::parse("0:up 600:up+left 640:up 2000:right 2100:up+turbo")}};
    CHECK(recordOf(setup, 12'000) == "p1_wins 8152 01954b83117af51d");
}

TEST_CASE("a recorded pack on a random circuit") {
    const RaceSetup setup{.mode = Mode::Versus,
                          .level = 2,
                          .seed = 15,
                          .format = presets[Mode::Pack].format,
                          .entrants = {{0, Bot{.rank = BotRank::Ace}, 0},
                                       {1, Bot{}},
                                       {2, Bot{.manner = Manner::LateBraker}},
                                       {3, Bot{.rank = BotRank::Rookie}},
                                       {4, KeyScript::parse("0:up 300:up+right 900:up")}},
                          .circuit = CircuitChoice{CircuitChoice::random, Direction::Reverse}};
    CHECK(recordOf(setup, 8000) == "unfinished 8000 4b88598d7e6796f7");
}

} // namespace pothole::race
