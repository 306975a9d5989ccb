#include "pothole/race/setup.hpp"

#include "barriers.hpp"
#include "pothole/base/error.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/race/circuit_generator.hpp"
#include "pothole/race/generator.hpp"
#include "pothole/race/pack.hpp"
#include "traffic.hpp"

namespace pothole::race {
namespace {

const Track& stockCircuit(const Rules& rules, int number) {
    if (number < 1 || number > rules.circuitCount()) base::fail("there is no circuit {}", number);
    return rules.circuits[static_cast<std::size_t>(number - 1)];
}

Road roadFor(const Rules& rules, const RaceSetup& setup, const RaceState& state) {
    if (setup.track) return Road(setup.track->lap());
    if (setup.circuit) {
        const Lap lap = circuitTrack(rules, *setup.circuit, setup.level, setup.seed).lap();
        if (!state.isEndless()) return Road(lap);
        Road road(withFreshTraffic(rules, lap, state.level, setup.seed, 0));
        road.append(withFreshTraffic(rules, lap, state.level, setup.seed, 1));
        return road;
    }
    if (!state.isEndless()) return Road(generateRaceLap(rules, setup.level, setup.seed));
    Road road(generateEndlessLap(rules, setup.level, setup.seed, 0, rules.layout.endlessLap));
    road.append(generateEndlessLap(rules, setup.level, setup.seed, 1, rules.layout.endlessLap));
    return road;
}

/// Nothing if they are just as the mode has them.
std::optional<std::vector<int>> seatsOfPlayers(Mode mode, const std::vector<Entrant>& entrants) {
    const auto players = static_cast<std::size_t>(
        std::ranges::count_if(entrants, [](const Entrant& entrant) { return entrant.player.has_value(); }));
    if (players > maxPlayers) base::fail("a race has at most {} players", maxPlayers);
    std::vector<int> seats;
    bool asPreset = players == presets[mode].players;
    for (std::size_t player = 0; player < players; ++player) {
        const auto entrant = std::ranges::find(entrants, std::optional(player), &Entrant::player);
        if (entrant == entrants.end()) base::fail("player {} has no car", player + 1);
        seats.push_back(static_cast<int>(entrant - entrants.begin()));
        asPreset = asPreset && std::cmp_equal(seats.back(), player);
    }
    return asPreset ? std::nullopt : std::optional(seats);
}

} // namespace

/// A lone car starts in the middle, and two start level. More start behind the line, the last seat in front.
GridPlace gridPlaceOf(const Road& road, const Tuning& tuning, std::size_t seat, std::size_t cars) {
    const int side = seat % 2 == 0 ? -1 : 1;
    GridPlace place;
    if (cars == 2) place.lane = side;
    if (cars > 2) place = {-tuning.grid.spacing * static_cast<int>(cars - 1 - seat), tuning.grid.lane * side};
    const Surface surface = road.surfaceAt(place.distance);
    place.lane = laneThatFits(surface, place.lane, tuning.car.width, surface.edge - 0.4_fx);
    return place;
}

std::size_t otherModel(const Rules& rules, std::size_t taken, std::size_t wanted) {
    return wanted == taken ? (wanted + 1) % (wanted < rules.plainModelCount() ? rules.plainModelCount()
                                                                              : rules.models.size())
                           : wanted;
}

Track circuitTrack(const Rules& rules, CircuitChoice choice, int level, Seed seed) {
    Track track = choice.number == CircuitChoice::random ? generateCircuit(rules, level, seed)
                                                         : stockCircuit(rules, choice.number);
    return choice.direction == Direction::Reverse ? reversed(std::move(track)) : track;
}

void useTrack(RaceSetup& setup, Track track) {
    setup.laps = track.laps;
    setup.level = track.level.value_or(1);
    setup.seed = track.seed.value_or(1);
    setup.track = std::move(track);
}

std::vector<Entrant> entrantsOf(const Rules& rules, const RaceSetup& setup) {
    if (!setup.entrants.empty()) return setup.entrants;
    if (setup.mode == Mode::Pack) {
        const auto* second = std::get_if<Bot>(&setup.drivers[1]);
        return fillGrid(rules, {{setup.models[0], setup.drivers[0], 0}}, maxCars,
                        second != nullptr ? second->rank : BotRank::Pro, setup.seed);
    }
    std::vector<Entrant> entrants;
    for (std::size_t seat = 0; seat < carCount(setup.mode); ++seat) {
        const bool isPlayer = seat < playerCount(setup.mode);
        entrants.push_back({setup.models[seat], setup.drivers[seat],
                            isPlayer ? std::optional(seat) : std::nullopt, isPlayer});
    }
    return entrants;
}

RaceState startRace(const Rules& rules, const RaceSetup& setup) {
    const std::vector<Entrant> entrants = entrantsOf(rules, setup);
    RaceState state{.mode = setup.mode, .level = setup.level, .seed = setup.seed};
    if (setup.format != presets[setup.mode].format) state.customFormat = setup.format;
    if (!state.format().admits(entrants.size()))
        base::fail("a race of this kind cannot have {} cars", entrants.size());
    state.playerSeats = seatsOfPlayers(setup.mode, entrants);
    if (!setup.track) state.circuit = setup.circuit;
    if (state.circuit && state.circuit->number != CircuitChoice::random)
        state.level = stockCircuit(rules, state.circuit->number).level.value_or(1);
    state.road = roadFor(rules, setup, state);
    if (setup.track) state.trackName = setup.track->name;
    if (!state.isEndless()) state.laps = setup.laps;

    for (std::size_t seat = 0; seat < entrants.size(); ++seat) {
        Car& car = state.cars.emplace_back();
        car.model = rules.models.at(entrants[seat].model);
        const GridPlace place = gridPlaceOf(state.road, rules.tuning, seat, entrants.size());
        car.distance = place.distance;
        car.side.lane = place.lane;
        if (entrants[seat].hasHp) car.hp = rules.tuning.hp;
        car.rival = entrants[seat].rival;
        car.help = entrants[seat].help;
        state.drivers.emplace_back();
        seatDriver(state, seat, entrants[seat].driver);
    }
    if (state.hasTraffic()) wakeTraffic(state, rules.tuning);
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
                .targetLane = state.cars[seat].side.lane,
                .manner = bot->manner,
                .form = bot->form};
    }
    state.drivers[seat] = std::move(driver);
}

RaceSetup setupOf(const RaceState& state, const Rules& rules) {
    RaceSetup setup{.mode = state.mode, .level = state.level, .seed = state.seed, .laps = state.laps};
    if (state.trackName) {
        const Lap& lap = state.road.lap(0);
        setup.track = Track{.name = *state.trackName, .sections = lap.sections(), .items = lap.items()};
    }
    setup.format = state.customFormat;
    setup.circuit = state.circuit;
    bool asPreset = state.cars.size() == carCount(state.mode) && !state.playerSeats;
    std::vector<Entrant> entrants;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const Car& car = state.cars[seat];
        const Entrant& entrant = entrants.emplace_back(
            Entrant{rules.findModel(car.model.name).value_or(seat % rules.models.size()), state.drivers[seat],
                    state.playerIn(seat), car.hp.has_value(), car.rival, car.help});
        asPreset = asPreset && entrant.hasHp == entrant.player.has_value() && !car.rival && !car.help.any();
        if (seat >= setup.models.size()) continue;
        setup.models[seat] = entrant.model;
        setup.drivers[seat] = entrant.driver;
    }
    if (!asPreset) setup.entrants = std::move(entrants);
    return setup;
}

} // namespace pothole::race
