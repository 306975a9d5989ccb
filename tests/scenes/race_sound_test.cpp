#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

using audio::Effect;
using race::ItemKind;
using race::Mode;

TEST_CASE("each item plays its effect once, when it is hit") {
    const base::EnumMap<ItemKind, Effect> effects{
        {Effect::Booster, Effect::Pothole, Effect::BigPothole, Effect::Oil, Effect::Ice, Effect::SnowPile,
         Effect::Crash, Effect::Jump, Effect::Ducks, Effect::Buffalo, Effect::Train}};
    const std::array costHp{ItemKind::SnowPile, ItemKind::Traffic, ItemKind::Buffalo, ItemKind::Train};
    for (const ItemKind kind : base::valuesOf<ItemKind>) {
        CAPTURE(kind);
        const Fixture game;
        race::RaceSetup setup = itemSetup(Mode::Obstacle, isInFormatOne(kind) ? kind : ItemKind::Pothole, 80);
        setup.track->items.front().kind = kind; // A crossing without a period stands still.
        goRacing(game, runAtTheStart(setup));
        game.hold(Key::W);
        game.advance(0.5F);
        CHECK(game.sound.timesPlayed(effects[kind]) == 0);
        game.advance(5, 20);
        for (const Effect effect : effects.values)
            CHECK(game.sound.timesPlayed(effect) == (effect == effects[kind] ? 1 : 0));
        CHECK(game.sound.timesPlayed(Effect::HeartBreak) == std::ranges::count(costHp, kind));
    }
}

TEST_CASE_FIXTURE(Fixture, "the countdown, laps, the turbo and the win are heard") {
    race::RaceSetup setup = trackSetup(Mode::Versus, R"({"laps": 3, "sections": [{"length": 300}]})");
    setup.drivers[0] = race::parseDriver("0:up+turbo");
    game().startRace(runAtTheStart(setup));
    while (screen() == "race") {
        sound.finishEffects();
        advance(0.1F, 10);
    }
    advance(0.1F);
    CHECK(sound.timesPlayed(Effect::Countdown) == 3);
    CHECK(sound.timesPlayed(Effect::Go) == 1);
    CHECK(sound.timesPlayed(Effect::Lap) > 0);
    CHECK(sound.timesPlayed(Effect::FinalLap) == 1);
    CHECK(sound.timesPlayed(Effect::TurboReady) == 2);
    CHECK(sound.timesPlayed(Effect::Turbo) == 2);
    CHECK(sound.timesPlayed(Effect::Win) == 1);
    CHECK(sound.timesPlayed(Effect::Loss) == 0);
}

TEST_CASE_FIXTURE(Fixture, "a loss and a record have their own stings") {
    raceToResults(*this,
                  runAtTheStart(trackSetup(Mode::Bot, R"({"laps": 1, "sections": [{"length": 300}]})")));
    CHECK(sound.timesPlayed(Effect::Loss) == 1);
    sound.finishEffects();
    raceToResults(*this, runAboutToEnd({.mode = Mode::Obstacle}));
    CHECK(sound.timesPlayed(Effect::Record) == 1);
    CHECK(sound.timesPlayed(Effect::Win) == 0);
}

TEST_CASE_FIXTURE(Fixture, "contact, the barrier and a near miss are heard") {
    const auto timesHeard = [&](Effect effect, race::RaceSetup setup, const char* first, const char* second) {
        setup.drivers = {race::parseDriver(first), race::parseDriver(second)};
        const int before = sound.timesPlayed(effect);
        goRacing(*this, runAtTheStart(setup));
        sound.finishEffects();
        advance(10, 20);
        return sound.timesPlayed(effect) - before;
    };
    CHECK(timesHeard(Effect::Contact, trackSetup(Mode::Versus), "0:up+right", "0:up+left") > 0);
    CHECK(timesHeard(Effect::Barrier, trackSetup(Mode::Obstacle), "0:up+left", "0:up") > 0);
    CHECK(timesHeard(Effect::NearMiss, itemSetup(Mode::Obstacle, ItemKind::Traffic, 300, 0.6F), "0:up",
                     "0:up") == 1);
}

TEST_CASE_FIXTURE(Fixture, "the music follows the environment, and the weather and tyres are heard") {
    advance(0.1F);
    CHECK(sound.music() == audio::Music::Menu);
    sound.startedPieces.clear();
    goRacing(*this, runAtTheStart(trackSetup(Mode::Obstacle, R"({"sections": [
        {"length": 200}, {"length": 200, "environment": "desert"},
        {"length": 3000, "environment": "snow", "terrain": "dirt", "weather": "snowfall"}]})")));
    CHECK_FALSE(sound.loop(audio::Loop::Wind));
    hold(Key::W);
    advance(20, 20);
    CHECK(sound.startedPieces == std::vector<std::string>{"countryside", "desert", "snow"});
    CHECK(sound.loop(audio::Loop::Wind));
    CHECK(sound.loop(audio::Loop::TyresDirt));
    CHECK_FALSE(sound.loop(audio::Loop::TyresAsphalt));
}

TEST_CASE_FIXTURE(Fixture,
                  "a last lap that is saved and loaded has its place and its lift, until the results") {
    game().startRace(runAboutToEnd({.mode = Mode::Bot, .circuit = race::CircuitChoice{3}}));
    press(Key::Escape);
    choose("pause.save");
    chooseItem(0, Device::Keyboard);
    relaunch();
    advance(2);
    CHECK(sound.music() == audio::Music::Menu);
    choose("menu.load");
    press(Key::Enter);
    advance(1);
    CHECK(sound.isLifted(audio::Music::City));
    CHECK(sound.gainOf(audio::Ambience::Streets).value() > 0);

    hold(Key::W);
    waitFor(*this, "results");
    advance(0.1F);
    CHECK_FALSE(sound.isLifted(audio::Music::City));
}

TEST_CASE_FIXTURE(Fixture, "each player's engine is on their side, rises with speed and stops for a pause") {
    goRacing(*this, runAtTheStart(trackSetup(Mode::Versus)));
    hold(Key::Up);
    advance(8, 20);
    const auto standing = sound.loop(audio::Loop::Engine, 0).value();
    const auto driving = sound.loop(audio::Loop::Engine, 1).value();
    CHECK(driving.pitch > standing.pitch);
    CHECK(standing.pan < 0);
    CHECK(driving.pan > 0);
    press(Key::Escape);
    advance(2);
    CHECK_FALSE(sound.loop(audio::Loop::Engine, 1));
}

TEST_CASE_FIXTURE(Fixture, "menus sound a move, a choice, a refusal and the way back") {
    const auto isHeardOn = [&](Effect effect, Key key) {
        const int before = sound.timesPlayed(effect);
        press(key);
        advance(0.1F);
        return sound.timesPlayed(effect) == before + 1;
    };
    game().open("tour");
    CHECK(isHeardOn(Effect::MenuMove, Key::Right));
    CHECK(isHeardOn(Effect::MenuDenied, Key::Enter));
    CHECK(isHeardOn(Effect::MenuBack, Key::Escape));
    CHECK(isHeardOn(Effect::MenuSelect, Key::Enter));
}

} // namespace pothole::test
