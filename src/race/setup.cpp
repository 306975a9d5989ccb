#include "pothole/race/setup.hpp"

#include "pothole/race/generator.hpp"
#include "traffic.hpp"

namespace pothole::race {
namespace {

Road roadFor(const Rules& rules, const RaceSetup& setup) {
    if (setup.track) return Road(Lap(setup.track->sections, setup.track->items));
    if (setup.mode != Mode::Obstacle) return Road(generateRaceLap(rules, setup.level, setup.seed));
    Road road(generateEndlessLap(rules, setup.level, setup.seed, 0, rules.layout.endlessLap));
    road.append(generateEndlessLap(rules, setup.level, setup.seed, 1, rules.layout.endlessLap));
    return road;
}

} // namespace

std::size_t otherModel(const Rules& rules, std::size_t taken, std::size_t wanted) {
    return wanted == taken ? (wanted + 1) % rules.models.size() : wanted;
}

void useTrack(RaceSetup& setup, Track track) {
    setup.laps = track.laps;
    setup.level = track.level.value_or(1);
    setup.seed = track.seed.value_or(1);
    setup.track = std::move(track);
}

RaceState startRace(const Rules& rules, const RaceSetup& setup) {
    RaceState state{.mode = setup.mode, .level = setup.level, .seed = setup.seed};
    state.road = roadFor(rules, setup);
    if (setup.track) state.trackName = setup.track->name;
    if (!state.isEndless()) state.laps = setup.laps;

    for (std::size_t seat = 0; seat < carCount(setup.mode); ++seat) {
        Car& car = state.cars.emplace_back();
        car.model = rules.models.at(setup.models[seat]);
        if (!state.isEndless()) car.side.lane = seat == 0 ? -1 : 1;
        if (seat < playerCount(setup.mode)) car.hp = rules.tuning.hp;
        state.drivers.emplace_back();
        seatDriver(state, seat, setup.drivers[seat]);
    }
    if (state.isEndless()) wakeTraffic(state, rules.tuning);
    return state;
}

void seatDriver(RaceState& state, std::size_t seat, Driver driver) {
    if (const auto* bot = std::get_if<Bot>(&driver)) {
        const auto* seated = std::get_if<Bot>(&state.drivers[seat]);
        if (seated && seated->rank == bot->rank) return;
        // The road generator's streams count up from zero; these count down from the top.
        driver =
            Bot{.rank = bot->rank,
                .random = base::Random::seeded(static_cast<std::uint64_t>(state.seed), ~std::uint64_t{seat}),
                .targetLane = state.cars[seat].side.lane};
    }
    state.drivers[seat] = std::move(driver);
}

RaceSetup setupOf(const RaceState& state, const Rules& rules) {
    RaceSetup setup{.mode = state.mode, .level = state.level, .seed = state.seed, .laps = state.laps};
    if (state.trackName) {
        const Lap& lap = state.road.lap(0);
        setup.track = Track{.name = *state.trackName, .sections = lap.sections(), .items = lap.items()};
    }
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        setup.models[seat] = rules.findModel(state.cars[seat].model.name).value_or(seat);
        setup.drivers[seat] = state.drivers[seat];
    }
    return setup;
}

} // namespace pothole::race
