#include "races.hpp"
#include "support/full_grid.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

/// Ten seconds into a race on a straight, with 100 m between one car and the next. The first seat is last.
storage::Run strungOutPack(std::size_t players) {
    storage::Run run = runAtTheStart(withFullGrid(trackSetup(race::Mode::Pack), content().rules, players));
    run.state.tick = 1000;
    int metres = 300;
    for (race::Car& car : run.state.cars) car.distance = metres += 100;
    return run;
}

void finishAt(race::RaceState& state, std::size_t seat, int tick, int metresPastLine) {
    race::Car& car = state.cars[seat];
    car.laps = state.laps;
    car.distance = state.road.lapStart(state.laps) + metresPastLine;
    car.tally.lapStartTick = tick;
}

std::vector<gfx::Rect> boxesOf(const Fixture& fixture, std::string_view words) {
    std::vector<gfx::Rect> boxes;
    for (const gfx::TextRecord& record : fixture.texts()) {
        if (record.text == words) boxes.push_back(record.box);
    }
    return boxes;
}

std::string rivalName(const storage::Run& run, std::size_t seat) {
    return rivalIn(run.state.cars[seat], content().rules)->name;
}

} // namespace

TEST_CASE_FIXTURE(Fixture, "the standings name every rival in order, with its gap to a lone player") {
    shell().settings().hasRaced = true;
    const storage::Run run = strungOutPack(1);
    game().startRace(run);
    CHECK(shows("hud.place_8"));
    // The next car passed 400 m after eight of its ten seconds.
    CHECK(shows("−2.0"));
    for (std::size_t seat = 1; seat < race::maxCars; ++seat) {
        const std::string behind = seat == 1 ? "You" : rivalName(run, seat - 1);
        CHECK(boxesOf(*this, rivalName(run, seat)).at(0).y < boxesOf(*this, behind).at(0).y);
    }
}

TEST_CASE_FIXTURE(Fixture, "a finished player's place goes by time, while the clock closes on the rest") {
    storage::Run run = strungOutPack(2);
    finishAt(run.state, 0, 400, 0);
    finishAt(run.state, 5, 450, 1);
    game().startRace(run);
    CHECK(shows("hud.place_1"));
    CHECK_FALSE(shows("hud.place_2"));
    CHECK(shows("0:04.50"));
    CHECK(shows("Closes in 39 s"));
    CHECK(boxesOf(*this, "Waiting for the others").at(0).right() < gfx::stage.middle().x);
}

TEST_CASE_FIXTURE(Fixture, "each of four players has a place, keys and help in their own quarter") {
    storage::Run run = runAtTheStart(withFullGrid(trackSetup(race::Mode::Pack), content().rules, 4));
    run.state.cars[2].help.steering = true;
    game().startRace(run);
    const auto quarterOf = [&](std::string_view words) {
        const gfx::Rect box = boxesOf(*this, words).at(0);
        return (box.x > gfx::stage.middle().x ? 1 : 0) + (box.y > gfx::stage.middle().y ? 2 : 0);
    };
    for (int player = 0; player < 4; ++player) CHECK(quarterOf(fmt::format("{}th", 8 - player)) == player);
    CHECK(quarterOf("W") == 0);
    CHECK(quarterOf("I") == 2);
    CHECK(quarterOf("AUTO STEER") == 2);
    CHECK_FALSE(shows("hud.help_braking"));
}

TEST_CASE_FIXTURE(Fixture, "a rival's name stands over its car, unless another car is there") {
    shell().settings().hasRaced = true;
    storage::Run run = strungOutPack(1);
    run.state.cars[1].distance = 425;
    game().startRace(run);
    CHECK(boxesOf(*this, rivalName(run, 1)).size() == 2);
    run.state.cars[2].distance = 435;
    run.state.cars[2].side.lane = run.state.cars[1].side.lane;
    game().startRace(run);
    CHECK(boxesOf(*this, rivalName(run, 1)).size() == 1);
    CHECK(boxesOf(*this, rivalName(run, 2)).size() == 2);
}

TEST_CASE_FIXTURE(Fixture, "in the pack only a car close behind is marked") {
    for (const int metres : {340, 378, 490}) {
        storage::Run run = strungOutPack(1);
        run.state.cars[1].distance = metres;
        game().startRace(run);
        CHECK(placesOf(*this, "triangle").empty() == (metres != 378));
    }
}

} // namespace pothole::test
