#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE_FIXTURE(Fixture, "the gap to the rival says who is ahead of whom") {
    const auto startAhead = [&](std::size_t seat) {
        storage::Run run = runAtTheStart(trackSetup(race::Mode::Bot));
        run.state.cars[seat].distance = 673;
        game().startRace(run);
    };
    startAhead(0);
    CHECK(shows("1st"));
    CHECK(shows("673 m behind you"));
    startAhead(1);
    CHECK(shows("2nd"));
    CHECK(shows("673 m ahead of you"));
}

TEST_CASE_FIXTURE(Fixture, "in split screen a new zone is announced ahead of each car, beside the road") {
    const race::RaceSetup setup = trackSetup(race::Mode::Versus, R"({"sections": [{"length": 200},
        {"length": 900, "environment": "desert", "weather": "sandstorm"}]})");
    game().startRace(runAtTheStart(setup));
    const std::vector<gfx::Rect> road = placesOf(*this, "road_asphalt");
    int warnings = 0;
    for (const gfx::TextRecord& text : texts()) {
        if (text.text != "DESERT" && text.text != "SANDSTORM" && text.text != "In 200 m") continue;
        ++warnings;
        for (const gfx::Rect& car : placesOf(*this, "shadow_car")) CHECK(text.box.bottom() < car.y);
        for (const gfx::Rect& piece : road) CHECK(piece.overlap(text.box).isEmpty());
    }
    CHECK(warnings == 6);
}

TEST_CASE_FIXTURE(Fixture, "a clear sky has a sun by day, and none at night") {
    for (const auto& [level, suns] : {std::pair{1, 1U}, std::pair{3, 0U}}) {
        game().startRace(runAtTheStart({.mode = race::Mode::Obstacle, .level = level, .seed = 1}));
        REQUIRE(shows("weather.clear"));
        CHECK(placesOf(*this, "weather_clear").size() == suns);
    }
}

TEST_CASE_FIXTURE(Fixture, "no words cover the car at the start of a time trial") {
    game().startRace(runAtTheStart({.mode = race::Mode::Trial, .circuit = race::CircuitChoice{}}));
    REQUIRE(shows("R restarts at once"));
    const gfx::Rect car = placesOf(*this, "shadow_car").at(0);
    for (const gfx::TextRecord& text : texts()) CHECK_MESSAGE(car.overlap(text.box).isEmpty(), text.text);
}

} // namespace pothole::test
