#include "replay_ghost.hpp"

#include "replay/verifier.hpp"

namespace pothole::storage {
namespace {

race::RaceSetup aloneOn(const race::RaceState& start, const race::Rules& rules) {
    race::RaceSetup setup{.mode = start.isEndless() ? race::Mode::Obstacle : race::Mode::Trial,
                          .level = start.level,
                          .seed = start.seed,
                          .laps = std::max(start.laps, 1)};
    if (replay::isStockRoad(start, rules)) {
        setup.circuit = start.circuit;
        return setup;
    }
    const race::Lap& lap = start.road.lap(0);
    setup.track = race::Track{.name = start.trackName.value_or(rules.level(start.level).name),
                              .laps = setup.laps,
                              .sections = lap.sections(),
                              .items = lap.items()};
    return setup;
}

/// Where the car would be at `tick`, had it always driven as fast as it has on average.
race::Car atMeanPace(const race::RaceState& state, std::size_t seat, int tick) {
    race::Car car = state.cars[seat];
    car.distance = std::min(car.distance, Ghost::farthest) / std::max(state.tick, 1) * tick;
    return car;
}

} // namespace

GhostRace ghostRaceOf(replay::Player player, std::size_t seat, const race::Rules& rules) {
    const replay::Recording& recording = player.replay().recording;
    GhostRace race{aloneOn(recording.start, rules)};
    const race::RaceState& state = player.state();
    const std::optional<int> finish = finishTickOf(player.replay(), seat);
    const base::Fixed line = state.road.lapStart(state.laps);
    const int lastTick = finish.value_or(state.isEndless() ? player.lastTick() : race::maxTicks);
    Ghost& ghost = race.ghost;
    for (int tick = 0; tick <= lastTick && ghost.samples.size() < Ghost::maxSamples;
         tick += Ghost::ticksPerSample) {
        player.seek(tick);
        const race::Car car = state.tick == tick ? state.cars[seat] : atMeanPace(state, seat, tick);
        ghost.record(tick, car);
        if (tick > player.lastTick() && car.distance >= line) break;
    }
    ghost.ticks = finish.value_or(ghost.ticks);
    ghost.road = startRace(rules, race.setup).road.lap(0).digest();
    ghost.rules = recording.rulesDigest;
    return race;
}

} // namespace pothole::storage
