#include "listener.hpp"
#include "support/full_grid.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

platform::VoiceSettings engineOn(const Listener& listener, std::size_t channel) {
    return listener.device.loop(audio::Loop::Engine, channel).value_or(platform::VoiceSettings{.gain = 0});
}

race::RaceSetup packOnFirstCircuit(std::size_t players, const race::Driver& driver) {
    return withFullGrid(stockCircuitSetup(1), viewRules(), players, driver);
}

} // namespace

TEST_CASE("a pack's engines fit the room of two, and each player's is always heard on its own side") {
    for (std::size_t players = 1; players <= race::maxPlayers; ++players) {
        CAPTURE(players);
        Stage stage(packOnFirstCircuit(players, race::Bot{.rank = race::BotRank::Pro}));
        Listener listener;
        float loudest = 0;
        float loudestRivals = 0;
        for (int tick = 0; tick < 1500; ++tick) {
            listener.tick(stage);
            if (tick < 20) continue;
            float all = 0;
            float rivals = 0;
            for (std::size_t channel = 0; channel < audio::channelCount; ++channel) {
                const platform::VoiceSettings engine = engineOn(listener, channel);
                all += engine.gain;
                if (channel >= players) {
                    rivals += engine.gain;
                    continue;
                }
                REQUIRE(engine.gain > 0.15F);
                REQUIRE((players == 1 ? engine.pan == 0 : (engine.pan < 0) == (channel % 2 == 0)));
            }
            loudest = std::max(loudest, all);
            loudestRivals = std::max(loudestRivals, rivals);
        }
        CHECK(loudest <= 2);
        CHECK(loudestRivals > 0.2F);
    }
}

TEST_CASE("a rival is heard on its side, less with distance, and again when it is a lap ahead") {
    Stage stage(packOnFirstCircuit(1, race::Person{}));
    std::vector<race::Car>& cars = stage.state.cars;
    for (race::Car& car : cars) car.distance = 400;
    const auto put = [&](std::size_t seat, base::Fixed distance, int lane) {
        cars[seat].distance = distance;
        cars[seat].side.lane = lane;
    };
    put(0, 100, 0);
    put(1, 100, -1);
    put(2, 135, 1);
    put(3, stage.state.road.lapLength() + 100, 1);
    Listener listener;
    for (int frame = 0; frame < 30; ++frame) {
        holdRaceSounds(listener.mixer, stage.view().presenter(), std::array{view::Throttle{}});
        listener.mixer.update(1.F / 60);
    }
    CHECK(engineOn(listener, 1).pan < -0.3F);
    CHECK(engineOn(listener, 2).pan > 0.3F);
    CHECK(engineOn(listener, 0).gain > engineOn(listener, 1).gain);
    CHECK(engineOn(listener, 1).gain > 3 * engineOn(listener, 2).gain);
    CHECK(engineOn(listener, 3).gain == doctest::Approx(engineOn(listener, 1).gain));
    CHECK_FALSE(listener.device.loop(audio::Loop::Engine, 4));
}

TEST_CASE("a bump is as loud as it is hard, a hard hit is a crash, and a rival's takes no voice") {
    const Stage stage(packOnFirstCircuit(1, race::Person{}));
    const auto soundsOf = [&](std::size_t seat, int strength) {
        Listener listener;
        view::playEvents(listener.mixer, stage.state,
                         {{.seat = seat, .kind = race::EventKind::Bump, .points = strength}});
        return listener.device.started;
    };
    CHECK(soundsOf(0, 10).at(0).settings.gain < soundsOf(0, 70).at(0).settings.gain / 2);
    CHECK(soundsOf(0, 99).at(0).sound == "contact");
    CHECK(soundsOf(0, 100).at(0).sound == "crash");
    CHECK(soundsOf(5, 100).empty());
}

} // namespace pothole::test
