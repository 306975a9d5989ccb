#include "racing.hpp"

#include "pothole/race/driving.hpp"

#include <fmt/format.h>

namespace pothole::trials {

using namespace race;

RaceSetup sampleSetup(const Rules& rules, int sample) {
    const int round = sample / rules.levelCount();
    const std::size_t model = static_cast<std::size_t>(sample + round) % rules.plainModelCount();
    return {.level = 1 + sample % rules.levelCount(), .seed = 1 + round, .models = {model, model}};
}

RaceSetup obstacleSetup(const Rules& rules, int sample) {
    return {.mode = Mode::Obstacle,
            .seed = 1 + sample,
            .models = {static_cast<std::size_t>(sample) % rules.plainModelCount()}};
}

RaceState playOut(const Rules& rules, const RaceSetup& setup, const Pilots& pilots, int tickLimit,
                  const Watcher& watch) {
    session::RaceSession race(rules, startRace(rules, setup));
    for (std::size_t seat = 0; seat < pilots.size(); ++seat) {
        if (pilots[seat]) race.setSource(seat, pilots[seat]);
    }
    while (!race.state().isOver() && race.state().tick < tickLimit) {
        race.advance();
        if (watch) watch(race.state());
    }
    return race.state();
}

double soloSeconds(const Rules& rules, RaceSetup setup, BotRank rank) {
    setup.drivers = {Person{}, Bot{.rank = rank}};
    return secondsOf(playOut(rules, setup));
}

std::string medalText(const EnumMap<Medal, Fixed>& seconds) {
    return fmt::format("{} / {} / {}", toString(seconds[Medal::Bronze], 1),
                       toString(seconds[Medal::Silver], 1), toString(seconds[Medal::Gold], 1));
}

double secondsOf(const RaceState& state) {
    return static_cast<double>(state.tick) / ticksPerSecond;
}

Fixed topSpeedHere(const RaceState& state, std::size_t seat, const Tuning& tuning) {
    const Car& car = state.cars[seat];
    return terrainTopSpeed(car, state.road.surfaceAt(car.distance).terrain, tuning);
}

Fixed fastestSpeedOf(const Rules& rules) {
    return std::ranges::max(rules.models, {}, &CarModel::topSpeed).topSpeed *
           rules.tuning.turbo.topSpeedFactor;
}

} // namespace pothole::trials
