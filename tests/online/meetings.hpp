#pragma once

#include "online/lab/network_trial.hpp"
#include "pothole/race/report.hpp"
#include "replay/verifier.hpp"
#include "storage/run_replay.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::online {

using namespace std::chrono_literals;
using lab::Machine;
using lab::Meeting;

inline const race::Rules& rules() {
    static const race::Rules loaded = race::loadRules(test::assetFolder());
    return loaded;
}

inline constexpr lab::LineQuality nearLine{40, 5, 1, 1};

inline Plan smallRace(int cars = 3) {
    Plan plan = lab::shortRace();
    plan.cars = cars;
    plan.seed = 1;
    return plan;
}

/// Races on so many seeds, in all of which every machine must come to the server's result.
inline lab::Figures figuresOf(std::string_view conditions, int races) {
    lab::Figures figures;
    for (int seed = 1; seed <= races; ++seed) {
        addRace(figures, rules(), *std::ranges::find(lab::allConditions, conditions, &lab::Conditions::name),
                lab::shortRace(), seed);
    }
    CHECK(figures.racesAgreed == races);
    CHECK(figures.eventsShownTwice == 0);
    return figures;
}

/// Once it is in a room, or has failed.
inline Machine& enter(Meeting& meeting, const JoinRequest& request,
                      const std::shared_ptr<lab::Wire>& wire = {}) {
    Machine& machine = meeting.join(request, wire ? wire : meeting.newWire(nearLine));
    REQUIRE(meeting.runUntil([&] { return machine.client.status() != Status::Connecting; }));
    return machine;
}

inline JoinRequest asPlayer(std::string name, std::string room = "") {
    return {.players = {{std::move(name)}}, .room = std::move(room)};
}

inline std::string faultOf(const Client& client) {
    return client.failure() ? std::string(base::nameOf(client.failure()->fault)) : "none";
}

inline void runToTick(Meeting& meeting, const Machine& machine, int tick) {
    REQUIRE(meeting.runUntil([&] { return machine.race() && machine.race()->state().tick >= tick; }));
}

/// Runs until it has a result, which must be the server's latest.
inline void checkFinish(Meeting& meeting, const Machine& machine) {
    REQUIRE(meeting.runUntil([&] { return machine.result() != nullptr; }));
    CHECK(machine.result()->state.isOver());
    CHECK(resultLine(machine.result()->state) == resultLine(meeting.results.back().state));
}

inline std::string problemWithReplay(const storage::Run& run) {
    return verify(replay::parseReplay(storage::replayJsonOf(run), "replay"), rules()).problem;
}

} // namespace pothole::online
