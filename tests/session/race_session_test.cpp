#include "pothole/race/report.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"
#include "replay/verifier.hpp"
#include "session/race_session.hpp"
#include "storage/run_replay.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::session {
namespace {

using namespace race;

const Rules& rules() {
    static const Rules loaded = loadRules(test::assetFolder());
    return loaded;
}

RaceState start(Driver first, Driver second) {
    return startRace(rules(), {.mode = Mode::Versus,
                               .level = 9,
                               .seed = 7,
                               .laps = 1,
                               .drivers = {std::move(first), std::move(second)}});
}

const KeyScript& keysOf(const RaceSession& session, std::size_t seat) {
    return session.run().replay.value().cars.at(seat).keys;
}

/// A whole race of two bots, and all that happened in it.
struct Reference {
    RaceSession session{rules(),
                        storage::Run{start(Bot{.rank = BotRank::Rookie}, Bot{.rank = BotRank::Club})}};
    Events events;

    Reference() {
        while (!session.state().isOver()) {
            for (const SessionEvent& reported : session.advance()) events.push_back(reported.event);
        }
    }
};

} // namespace

TEST_CASE("a session runs the race that the rules run, and its events carry their ticks") {
    const Reference reference;
    RaceState state = start(Bot{.rank = BotRank::Rookie}, Bot{.rank = BotRank::Club});
    Events events;
    while (!state.isOver()) step(state, rules(), askDrivers(state, rules()), events);
    CHECK(reference.session.state() == state);
    CHECK(reference.events == events);
    CHECK(events.back().kind == EventKind::Finish);
    CHECK(events.back().tick == state.tick);
}

TEST_CASE("the log of keys is the whole race") {
    const Reference reference;
    RaceSession again(rules(), start(keysOf(reference.session, 0), keysOf(reference.session, 1)));
    again.runTo(maxTicks);
    CHECK(worldHash(again.state()) == worldHash(reference.session.state()));
}

TEST_CASE("a source is asked once a tick, and drives only a person's seat") {
    RaceSession session(rules(), storage::Run{start(Person{}, KeyScript::parse("0:none"))});
    int asked = 0;
    session.setSource(0,
                      [&](const RaceState& state) { return Command{.accelerate = asked++ == state.tick}; });
    session.setSource(1, [](const RaceState&) { return Command{.accelerate = true}; });
    session.runTo(50);
    CHECK(asked == 50);
    CHECK(keysOf(session, 0).text() == "0:up");
    CHECK(session.state().cars[1].distance.raw() == 0);
}

TEST_CASE(
    "with keys that come late, the race runs ahead, goes back, and confirms the true events once each") {
    const Reference reference;
    for (const int delay : {-5, 0, 1, 30}) {
        INFO("delay ", delay);
        RaceSession session(rules(), storage::Run{start(Person{}, Person{})});
        session.expectLateKeys(1);
        int tick = 0;
        session.setSource(0, [&](const RaceState&) { return keysOf(reference.session, 0).keysAfter(tick); });
        Events confirmed;
        int delivered = 0;
        int predicted = 0;
        int laterConfirmed = 0;
        for (; !session.confirmedState().isOver() && tick < 20'000; ++tick) {
            while (delivered <= tick - delay)
                session.deliver(1, keysOf(reference.session, 1).keysAfter(delivered++));
            for (const SessionEvent& reported : session.advance()) {
                if (reported.confirmed) confirmed.push_back(reported.event);
                predicted += reported.confirmed ? 0 : 1;
                laterConfirmed += reported.isNew ? 0 : 1;
            }
            if (!session.state().isOver()) REQUIRE(session.state().tick == tick + 1);
        }
        CHECK(confirmed == reference.events);
        CHECK(worldHash(session.state()) == worldHash(reference.session.state()));
        CHECK(keysOf(session, 1) == keysOf(reference.session, 1));
        const std::string file = storage::replayJsonOf(session.confirmedRun());
        CHECK(verify(replay::parseReplay(file, "late"), rules()).problem == "");
        CHECK((predicted > 0) == (delay > 0));
        CHECK((laterConfirmed > 0) == (delay > 0));
    }
}

TEST_CASE("a finish that rests on a wrong guess is never confirmed") {
    RaceState nearTheLine = start(Person{}, Person{});
    nearTheLine.cars[1].distance = nearTheLine.road.lapLength() - 20;
    nearTheLine.cars[1].speed = 100;
    RaceSession session(rules(), nearTheLine);
    session.expectLateKeys(1);
    std::vector<bool> finishes;
    const auto advance = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            for (const SessionEvent& reported : session.advance()) {
                if (reported.event.kind == EventKind::Finish) finishes.push_back(reported.confirmed);
            }
        }
    };
    advance(100);
    CHECK(session.state().outcome == Outcome::SecondWins);
    for (int tick = 0; tick < 200; ++tick) session.deliver(1, {.brake = true});
    advance(100);
    CHECK_FALSE(session.state().isOver());
    CHECK(finishes == std::vector{false});
}

} // namespace pothole::session
