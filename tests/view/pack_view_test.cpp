#include "pothole/race/standings.hpp"
#include "stage.hpp"
#include "support/full_grid.hpp"
#include "view/split_screen.hpp"
#include "view/timing.hpp"
#include "view/vehicles.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

race::RaceSetup packOfBots(int circuit, std::size_t players) {
    return withFullGrid(stockCircuitSetup(circuit), viewRules(), players,
                        race::Bot{.rank = race::BotRank::Ace});
}

} // namespace

TEST_CASE("each half and quarter shows a second of road, and the car, between its panels") {
    for (const std::size_t players : {std::size_t{2}, std::size_t{4}}) {
        race::RaceSetup openRoad = packOfBots(1, players);
        openRoad.circuit.reset();
        for (const race::RaceSetup& setup : {packOfBots(2, players), packOfBots(9, players), openRoad}) {
            Stage stage(setup);
            while (stage.state.tick < 2400) {
                stage.tick();
                if (stage.state.tick % 40 != 0) continue;
                const auto player = static_cast<std::size_t>(stage.state.tick / 40) % players;
                const view::Framing framing = view::framingFor(stage.state, player, gfx::stage);
                const view::Camera camera = stage.draw(framing);
                const view::CarPose& pose = stage.view().presenter().pose(framing.seat);
                const view::RoadPoint ahead{pose.at.metres + static_cast<double>(pose.speed) / 3.6 - 0.1};
                for (const view::RoadPoint& point : {pose.at, ahead}) {
                    REQUIRE(camera.shows(point));
                    if (setup.circuit)
                        REQUIRE(std::abs(camera.toStage(point).x - framing.roadX) < framing.roadRoom);
                }
            }
        }
    }
}

TEST_CASE("a gap is the time between two cars at one point, and grows while the second stands") {
    Stage stage(packOfBots(1, 1));
    race::RaceState& state = stage.state;
    state.cars[0].distance = -60;
    state.cars[1].distance = 0;
    view::Timing timing(state);
    CHECK_FALSE(timing.gap(1, 0));
    const auto drive = [&](int ticks, base::Fixed secondsPace) {
        for (int tick = 0; tick < ticks; ++tick) {
            ++state.tick;
            state.cars[1].distance += base::Fixed(1) / 2;
            state.cars[0].distance += secondsPace;
            timing.afterTick(state);
        }
    };
    drive(420, base::Fixed(1) / 2);
    CHECK(timing.gap(1, 0) == 120);
    CHECK(view::Timing(state).gap(1, 0) == 120);
    drive(330, 0);
    CHECK(timing.gap(1, 0) == 400);
}

TEST_CASE("gaps never contradict the order of the standings") {
    Stage stage(packOfBots(9, 1));
    view::Timing timing(stage.state);
    int compared = 0;
    while (stage.state.tick < 2000) {
        stage.tick();
        timing.afterTick(stage.state);
        const std::vector<std::size_t> order = standings(stage.state);
        for (const std::size_t own : {std::size_t{0}, std::size_t{4}}) {
            const auto gaps = timing.gapsTo(order[own], order);
            for (std::size_t place = 1; place < order.size(); ++place) {
                if (!gaps[place - 1] || !gaps[place]) continue;
                REQUIRE((place < own ? gaps[place - 1] >= gaps[place] : gaps[place - 1] <= gaps[place]));
                ++compared;
            }
        }
    }
    CHECK(compared > 10'000);
}

TEST_CASE("a bump throws more sparks and shakes more the harder it is, and only a hard hit flares") {
    std::size_t sparks = 0;
    float shake = 0;
    for (const int strength : {10, 40, 90, 100}) {
        Stage stage(packOfBots(1, 1));
        const race::Car& car = stage.state.cars[0];
        stage.view().afterTick(race::SeatCommands{},
                               {{0, race::EventKind::Bump, car.distance, car.side.lane, strength}});
        stage.view().update(0.02F, 1);
        stage.draw();
        CHECK(stage.spotsOf("flare").empty() == (strength < 100));
        CHECK(stage.view().presenter().pose(0).shake > shake);
        if (strength < 100) CHECK(stage.spotsOf("spark").size() > sparks);
        sparks = stage.spotsOf("spark").size();
        shake = stage.view().presenter().pose(0).shake;
    }
}

TEST_CASE("in the pack a car on another lap is solid") {
    Stage stage(packOfBots(1, 1));
    stage.state.cars[1].distance += stage.state.road.lapLength();
    CHECK_FALSE(view::isOutOfReach(stage.state, stage.state.cars[1], stage.state.cars[0]));
}

TEST_CASE("a finished car is solid only to those who have finished too") {
    Stage stage(packOfBots(1, 1));
    std::vector<race::Car>& cars = stage.state.cars;
    cars[1].laps = cars[2].laps = stage.state.laps;
    CHECK(view::isOutOfReach(stage.state, cars[1], cars[0]));
    CHECK_FALSE(view::isOutOfReach(stage.state, cars[1], cars[2]));
}

TEST_CASE("finished cars come to rest in a queue") {
    race::RaceSetup setup = packOfBots(1, 1);
    setup.laps = 1;
    Stage stage(setup);
    while (!stage.state.isOver()) stage.tick();
    for (int frame = 0; frame < 600; ++frame) stage.view().update(1.F / 60, 1);
    const view::Presenter& presenter = stage.view().presenter();
    const race::Extent size = viewRules().tuning.car;
    for (std::size_t seat = 0; seat < race::maxCars; ++seat) {
        CHECK(presenter.pose(seat).speed == 0);
        for (std::size_t other = 0; other < seat; ++other) {
            const view::RoadPoint& one = presenter.pose(seat).at;
            const view::RoadPoint& another = presenter.pose(other).at;
            CHECK((std::abs(one.metres - another.metres) >= view::toDouble(size.length * 2) ||
                   std::abs(one.lane - another.lane) >= view::toFloat(size.width * 2)));
        }
    }
}

} // namespace pothole::test
