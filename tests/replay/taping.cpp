#include "taping.hpp"

#include "pothole/race/step.hpp"
#include "replay/recorder.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::replay {

const race::Rules& installedRules() {
    static const race::Rules rules = race::loadRules(test::assetFolder());
    return rules;
}

Taping::Taping(const race::RaceSetup& setup) : Taping(installedRules(), startRace(installedRules(), setup)) {}

Taping::Taping(const race::Rules& rules, race::RaceState start)
    : state(std::move(start)), recording(startRecording(rules, state)) {}

Taping& Taping::drive(int ticks) {
    race::Events events;
    for (; ticks > 0 && !state.isOver(); --ticks) {
        const race::SeatCommands keys = askSeats(state, installedRules(), {{{.accelerate = true}}});
        stepSeats(state, installedRules(), keys, events);
        recordTick(recording, keys, state);
    }
    return *this;
}

race::RaceSetup packSetup() {
    return {.mode = race::Mode::Pack, .laps = 1, .circuit = race::CircuitChoice{}};
}

std::string edited(std::string text, std::string_view after, std::string_view from, std::string_view to) {
    const std::size_t at = text.find(from, text.find(after));
    REQUIRE_MESSAGE(at != std::string::npos, std::string(from));
    return text.replace(at, from.size(), to);
}

} // namespace pothole::replay
