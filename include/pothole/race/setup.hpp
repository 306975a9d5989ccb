#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"
#include "pothole/race/track_file.hpp"

namespace pothole::race {

/// One car of a race, and who drives it.
struct Entrant {
    std::size_t model = 0;
    Driver driver;
    std::optional<std::size_t> player; ///< Whose car it is, from 0.
    bool hasHp = true;
    std::optional<int> rival; ///< In Rules::rivals.
    Help help;
};

/// What is chosen before a race. `mode`, `models` and `drivers` are the short way to say it; `format` and
/// `entrants`, where they are given, say it in full.
struct RaceSetup {
    Mode mode = Mode::Bot;
    int level = 1;
    Seed seed = 1;
    int laps = standardLaps;
    std::optional<Track> track; ///< Replaces the generated road.
    std::array<std::size_t, 2> models{0, 1};
    std::array<Driver, 2> drivers;
    std::optional<Format> format;
    std::vector<Entrant> entrants;        ///< By seat.
    std::optional<CircuitChoice> circuit; ///< Replaces the open road. A stock one also sets the level.
};

/// Said the short way, a pack is the first model and driver against rivals of the second driver's class.
std::vector<Entrant> entrantsOf(const Rules& rules, const RaceSetup& setup);

constexpr std::size_t carCount(Mode mode) {
    return presets[mode].cars;
}

/// How many of the seats, counted from the first, are players' seats.
constexpr std::size_t playerCount(Mode mode) {
    return presets[mode].players;
}

/// `wanted`, or the next model if that one is `taken`: no race has the same model twice.
std::size_t otherModel(const Rules& rules, std::size_t taken, std::size_t wanted);

/// A stock or random circuit, the way round that is chosen. Throws base::Error if there is none of that
/// number.
Track circuitTrack(const Rules& rules, CircuitChoice choice, int level, Seed seed);

/// Puts the race on a track file, with the laps, level and seed that the file asks for.
void useTrack(RaceSetup& setup, Track track);

struct GridPlace {
    Fixed distance;
    Fixed lane;
};

/// Where the car in this seat starts.
GridPlace gridPlaceOf(const Road& road, const Tuning& tuning, std::size_t seat, std::size_t cars);

/// The race at the green light. Throws base::Error if the entrants do not fit the format.
RaceState startRace(const Rules& rules, const RaceSetup& setup);

/// Hands a car over. A bot that already drives it stays, with its memory.
void seatDriver(RaceState& state, std::size_t seat, Driver driver);

/// The setup that starts this race afresh.
RaceSetup setupOf(const RaceState& state, const Rules& rules);

} // namespace pothole::race
