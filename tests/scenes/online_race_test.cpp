#include "online/messages.hpp"
#include "online_game.hpp"
#include "pothole/race/standings.hpp"
#include "replay/verifier.hpp"
#include "storage/replay_shelves.hpp"
#include "view/wording.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

using audio::Effect;

std::vector<std::filesystem::path> recentReplaysOf(const Fixture& game) {
    return replaysOn(game.data(), storage::Shelf::Recent);
}

/// Minh hosts, in the first seat, and the game's player has the second. It returns in the countdown.
online::lab::Machine& raceMinh(OnlineGame& game) {
    online::lab::Machine& minh = game.addFriend({{"Minh", 3}});
    game.joinAt("10.0.0.2");
    game.playTo("lobby");
    minh.client.setReady(true);
    game.choose("online.ready");
    game.playTo("online-race");
    return minh;
}

online::Plan longStraight() {
    online::Plan plan = OnlineGame::sprint();
    plan.laps = 8;
    return plan;
}

} // namespace

TEST_CASE("an online race is heard once, ends as the server says, and leaves a replay that verifies") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(OnlineGame::sprint(), language);
        std::vector<race::RaceState> reported;
        game.game().onRaceEnd = [&](const race::RaceState& state) { reported.push_back(state); };
        const online::lab::Machine& minh = raceMinh(game);
        CHECK(game.shows("Minh"));
        CHECK(game.shows("Lan"));
        game.hold(Key::W);
        game.playUntil([&] {
            game.sound.finishEffects();
            CHECK((recentReplaysOf(game).empty() || !game.world->meeting.results.empty()));
            return game.screen() == "online-results";
        });
        game.release(Key::W);
        game.playTo("online-results");
        CHECK(game.sound.timesPlayed(Effect::Countdown) == 3);
        CHECK(game.sound.timesPlayed(Effect::Go) == 1);
        CHECK(game.shows("Minh"));
        const race::RaceState& end = game.world->meeting.results.at(0).state;
        CHECK(end.hasFinished(end.cars[1]));
        CHECK(reported == std::vector{end});

        REQUIRE(recentReplaysOf(game).size() == 1);
        const replay::Replay kept = replay::readReplay(recentReplaysOf(game).front());
        CHECK(verify(kept, content().rules).problem.empty());
        CHECK(kept.label.names.at(0) == "Minh");
        CHECK(kept.label.ownSeat == 1);
        CHECK(replaysOn(game.data(), storage::Shelf::Best).empty());

        game.choose("replay.title");
        game.playTo("replay");
        CHECK(game.shows("Minh"));
        game.press(Key::Home);
        game.play(0.2F);
        CHECK(std::ranges::count(game.texts(), "P2", &gfx::TextRecord::text) == 0);
        game.press(Key::Tab);
        CHECK_FALSE(game.item("replay.race_ghost").enabled);
        game.play(20);
        CHECK(minh.client.lobby().members.size() == 2);
        for (int screens = 0; screens < 3; ++screens) game.press(Key::Escape);
        CHECK(game.screen() == "lobby");
    }
}

TEST_CASE("one's own car answers in the next frame, long before the server could") {
    OnlineGame game(longStraight());
    game.world->wire->quality = {.roundTrip = 500};
    raceMinh(game);
    game.play(4);
    const auto showsStandstill = [&] {
        return std::ranges::count(game.texts(), "0", &gfx::TextRecord::text) > 0;
    };
    REQUIRE(showsStandstill());
    game.hold(Key::W);
    game.play(0.08F);
    CHECK_FALSE(showsStandstill());
}

TEST_CASE("neither the menu, the settings nor a lost focus pause an online race") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(longStraight(), language);
        const online::lab::Machine& minh = raceMinh(game);
        game.play(3);
        game.send(platform::FocusEvent{false});
        game.play(2);
        CHECK(game.screen() == "online-race");
        CHECK(game.shell().wantsFrame());
        game.press(Key::Escape);
        game.playTo("online-menu");
        game.choose("menu.settings");
        game.hold(Key::W);
        game.play(8);
        // A bot would have driven off, had the keys stopped coming.
        CHECK(minh.race()->state().tick > 1200);
        CHECK(minh.race()->state().cars[1].speed.whole() == 0);
        game.release(Key::W);
        game.press(Key::Escape);
        game.choose("pause.resume");
        game.hold(Key::W);
        game.play(2);
        CHECK(minh.race()->state().cars[1].speed.whole() > 20);
    }
}

TEST_CASE("a race that is called off, or whose host goes, leaves nothing") {
    OnlineGame game(longStraight());
    online::lab::Machine& minh = raceMinh(game);
    game.play(4);
    game.press(Key::Escape);
    SUBCASE("called off") {
        minh.client.callOff();
        game.playUntil([&] { return game.screen() == "lobby"; });
        game.play(0.4F);
        CHECK(game.shows("online.called_off"));
        CHECK(game.item("online.cars").enabled);
    }
    SUBCASE("the host goes") {
        game.world->meeting.server.closeDown();
        game.playTo("lobby");
        CHECK(game.shows("online.fault.host_left"));
    }
    CHECK(recentReplaysOf(game).empty());
}

TEST_CASE("a cup goes from race to table to trophy") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(OnlineGame::shortCup(), language);
        game.joinWithBot();
        online::lab::Machine& minh = game.addFriend({{"Minh", 3}});
        game.choose("online.start");
        game.playTo("online-results");
        CHECK(game.shows(game.shell().text("cup.race_of", game.shell().text("cup.own"), 1, 2)));
        game.choose("cup.to_table");
        game.playTo("online-cup-table");
        CHECK(game.shows("Oval"));
        game.playUntil([&] { return game.shows(game.shell().text("online.starts_in", 45)); });
        game.choose("online.ready");
        game.playTo("online-cup-table");
        CHECK(game.shows(game.shell().text("online.waiting_for", "Minh") + " · "));
        game.choose("online.lobby");
        game.playTo("lobby");
        CHECK_FALSE(game.item("online.road").enabled);
        minh.client.setReady(true);

        game.playTo("online-results");
        game.choose("cup.to_table");
        game.playTo("online-cup-table");
        CHECK(game.shows("cup.final_table"));
        game.choose("cup.to_trophy");
        game.playTo("online-trophy");
        CHECK(game.shows("Lan"));
        CHECK(game.shows("Minh"));
        game.choose("online.lobby");
        CHECK(game.item("online.road").enabled);
        CHECK(recentReplaysOf(game).size() == 2);
    }
}

TEST_CASE("a latecomer watches any car, keeps nothing, and has a seat in the next race") {
    for (const char* language : {"en", "vi"}) {
        online::Plan plan = OnlineGame::sprint();
        plan.laps = 2;
        plan.cars = 2;
        plan.rivals = race::BotRank::Rookie;
        OnlineGame game(plan, language);
        online::lab::Machine& minh = game.addFriend({{"Minh", 3}});
        minh.client.start();
        game.play(9);
        game.joinAt("10.0.0.2");
        game.playTo("online-race");
        CHECK(game.shows("online.watching"));
        CHECK(game.sound.timesPlayed(Effect::Go) == 0);
        const int place = placeOf(minh.race()->state(), 0);
        CHECK(game.shows(fmt::format("hud.place_{}", place)));
        game.press(Key::Left);
        CHECK(game.shows(fmt::format("hud.place_{}", 3 - place)));

        game.playTo("online-results");
        CHECK_FALSE(game.shows("results.you_win"));
        CHECK(recentReplaysOf(game).empty());
        game.choose("online.lobby");
        minh.client.start();
        game.playTo("online-race");
        CHECK_FALSE(game.shows("online.watching"));
    }
}

TEST_CASE("a dropped line comes back by itself, and a crashed game through its list of servers") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(longStraight(), language);
        const online::lab::Machine& minh = raceMinh(game);
        const auto isAway = [&] { return minh.client.lobby().members.at(1).isAway; };
        game.play(3);
        game.world->wire->isDown = true;
        game.play(3);
        CHECK(game.shows("online.behind"));
        game.play(4);
        game.proofread();
        CHECK(game.shows("online.coming_back"));
        CHECK(isAway());
        game.world->wire->isDown = false;
        game.play(6);
        CHECK_FALSE(game.shows("online.coming_back"));
        CHECK_FALSE(isAway());

        game.crash();
        game.playUntil(isAway);
        game.choose("10.0.0.2:7655");
        game.playTo("online-race");
        CHECK_FALSE(game.shows("online.watching"));
        CHECK_FALSE(isAway());
        game.hold(Key::W);
        game.playTo("online-results");
        CHECK(recentReplaysOf(game).size() == 1);
    }
}

TEST_CASE("two players of one machine each drive their own car, in colours that nobody else has") {
    OnlineGame game(longStraight());
    online::lab::Machine& others = game.addFriend({{"A", 2}, {"B", 3}, {"C", 4}, {"D", 5}});
    game.joinAt("10.0.0.2");
    game.playTo("lobby");
    game.choose("online.cars");
    for (const Key key : {Key::Up, Key::Space, Key::Enter}) game.press(key);
    game.playTo("lobby");
    others.client.start();
    game.playUntil([&] { return game.screen() == "online-race"; });
    game.hold(Key::Up);
    game.play(7);
    race::RaceState state = others.race()->state();
    CHECK(state.cars[4].speed.whole() == 0);
    CHECK(state.cars[5].speed.whole() > 20);

    state.playerSeats = {4, 5};
    for (std::size_t seat = 0; seat < 6; ++seat) {
        for (std::size_t other = 0; other < seat; ++other)
            CHECK((view::driverColor(state, content().rules, seat) !=
                   view::driverColor(state, content().rules, other)));
    }
}

TEST_CASE("a server's other modes end on their results too") {
    for (const race::Mode mode : {race::Mode::Bot, race::Mode::Versus, race::Mode::Trial}) {
        CAPTURE(mode);
        online::Plan plan = OnlineGame::sprint();
        plan.mode = mode;
        OnlineGame game(plan);
        game.joinWithBot();
        game.choose("online.ready");
        game.playTo("online-results");
        CHECK(game.shows("Lan"));
        CHECK(recentReplaysOf(game).size() == 1);
    }
}

TEST_CASE("a race that differs from the server's is put right, and kept for a bug report") {
    OnlineGame game;
    game.world->wire->tamper = [](std::string& bytes) {
        online::ToClient message = online::decodeToClient(bytes, content().rules);
        auto* const packet = std::get_if<online::LoggedKeys>(&message);
        if (packet == nullptr) return;
        for (online::Stretch& stretch : packet->stretches) {
            if (stretch.first > 400 && stretch.first < 450)
                std::ranges::fill(stretch.keys, online::bitsOf({.left = true}));
        }
        bytes = encode(message);
    };
    raceMinh(game);
    game.hold(Key::W);
    game.playUntil([&] { return game.shows("diverged-race.json"); });
    CHECK(replay::readReplay(game.folder.path() / "diverged-race.json").recording.ticks > 0);
    game.playUntil([&] { return game.screen() == "online-results"; });
    CHECK(recentReplaysOf(game).size() == 1);
}

TEST_CASE("the others are told of somebody who drops") {
    OnlineGame game(longStraight());
    const online::lab::Machine& minh = raceMinh(game);
    game.world->meeting.remove(minh);
    game.play(1);
    CHECK(game.shows(game.shell().text("online.dropped", "Minh")));
}

TEST_CASE("an online race is joined and left with keyboard, mouse or pad alone") {
    for (const Device device : everyDevice) {
        OnlineGame game;
        game.choose("online.host", device);
        game.playTo("lobby");
        game.choose("online.ready", device);
        game.playTo("online-race");
        CHECK(game.returnToOnlineMenu(device));
    }
}

} // namespace pothole::test
