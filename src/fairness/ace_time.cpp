#include "ace_time.hpp"

#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"

namespace pothole::fairness {

using namespace race;

namespace {

constexpr auto medalFactors = base::enumTable<Medal, Fixed>(
    {{Medal::Bronze, 1.2_fx}, {Medal::Silver, 1.07_fx}, {Medal::Gold, 1.015_fx}});

constexpr int ticksAllowedPerMetre = 20; ///< 18 km/h.

} // namespace

std::optional<AceTime> aceTime(const Rules& rules, const Track& track, const GoOn& goOn) {
    // Ace makes no mistakes, so the seed changes nothing.
    RaceSetup setup{.mode = Mode::Trial,
                    .laps = std::min(track.laps, standardLaps),
                    .track = track,
                    .drivers = {Bot{.rank = BotRank::Ace}}};
    std::optional<AceTime> best;
    Events events;
    for (std::size_t model = 0; model < rules.plainModelCount(); ++model) {
        setup.models[0] = model;
        RaceState state = startRace(rules, setup);
        const int tickLimit = state.road.lapStart(setup.laps).whole() * ticksAllowedPerMetre;
        while (!state.isOver() && state.tick < tickLimit) {
            if (!goOn(state.cars[0].distance)) return std::nullopt;
            events.clear();
            stepSeats(state, rules, askSeats(state, rules), events);
        }
        if (!state.isOver()) continue;
        const int lapTicks = state.cars[0].tally.bestLapTicks.value_or(state.tick);
        const int ticks = state.tick + (track.laps - setup.laps) * lapTicks;
        if (!best || ticks < best->ticks) best = {ticks, lapTicks};
    }
    return best;
}

MedalTimes medalTimesFor(int aceTicks) {
    MedalTimes times;
    for (const Medal medal : base::valuesOf<Medal>)
        times[medal] = roundTo(Fixed(aceTicks) / ticksPerSecond * medalFactors[medal], 0.1_fx);
    return times;
}

} // namespace pothole::fairness
