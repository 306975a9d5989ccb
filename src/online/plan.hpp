#pragma once

#include "pothole/race/setup.hpp"

/// Races over a network. docs/online-protocol.md says how it works.
namespace pothole::online {

inline constexpr std::size_t mostCourses = 24;
/// Of all a plan's tracks together, as files.
inline constexpr std::size_t mostTrackBytes = std::size_t{256} * 1024;

/// The road of one race: a track of the host's own, else a circuit, else the level's open road.
struct Course {
    std::optional<race::CircuitChoice> circuit = race::CircuitChoice{};
    int level = 1; ///< The place of anything but a stock circuit.
    std::optional<race::Track> track;
};

/// What a room's host chooses.
struct Plan {
    std::vector<Course> courses{Course{}}; ///< More than one make a cup.
    int laps = race::standardLaps;
    int cars = race::maxCars; ///< Bots fill a pack up to this many. More people than this all race.
    race::BotRank rivals = race::BotRank::Pro;
    race::Mode mode = race::Mode::Pack;
    std::optional<race::Seed> seed; ///< Without one, each race has fresh luck.

    bool isCup() const { return courses.size() > 1; }
    /// How many people can race at once.
    std::size_t places() const { return mode == race::Mode::Pack ? race::maxCars : race::playerCount(mode); }
};

/// The set-up of the plan's race of that number, from 0, with all but its cars.
race::RaceSetup roadOf(const Plan& plan, std::size_t raceNumber, race::Seed seed);

/// Without control characters, and short enough for a state to hold.
std::string tidyTrackName(std::string_view name);

/// False for a road so crowded that its ticks would slow the other rooms.
bool isLightEnough(const race::RaceState& grid);

/// Whether a server will take it: its roads exist, and its tracks are small enough to send and to run.
bool isPlayable(const Plan& plan, const race::Rules& rules);

} // namespace pothole::online
