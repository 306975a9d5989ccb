#pragma once

#include "pothole/race/kinds.hpp"

namespace pothole::race {

/// Whether a road's vehicles set off.
enum class TrafficRule : std::uint8_t { Never, OnCircuits, Always };
constexpr auto enumNames(TrafficRule /*tag*/) {
    return base::names("never", "on_circuits", "always");
}

/// What happens when two racers touch.
enum class ContactRule : std::uint8_t {
    None,    ///< They pass through each other.
    Restart, ///< Both lose HP, and are put back level.
    Bump,    ///< They shove each other. Only a hard hit costs HP, and only the car that caused it.
};
constexpr auto enumNames(ContactRule /*tag*/) {
    return base::names("none", "restart", "bump");
}

enum class Ending : std::uint8_t {
    Wreck,     ///< There is no finish line: it ends once every car is wrecked.
    Duel,      ///< For two cars: the first finish or wreck decides it.
    AllFinish, ///< Every car drives to the line. One at 0 HP stops for a repair, and goes on.
};
constexpr auto enumNames(Ending /*tag*/) {
    return base::names("wreck", "duel", "all_finish");
}

/// The terms of a race, apart from its road, its number of laps and who takes part.
struct Format {
    TrafficRule traffic = TrafficRule::OnCircuits;
    ContactRule contact = ContactRule::Restart;
    Ending ending = Ending::Duel;

    /// Whether that many cars can race on these terms.
    constexpr bool admits(std::size_t cars) const {
        return ending == Ending::Duel ? cars == 2 : cars >= 1 && cars <= maxCars;
    }

    bool operator==(const Format&) const = default;
};

/// What a mode stands for. The players take the first seats.
struct Preset {
    Format format;
    std::size_t cars = 2;
    std::size_t players = 1;
};

inline constexpr auto presets = base::enumTable<Mode, Preset>({
    {Mode::Obstacle,
     {.format = {.traffic = TrafficRule::Always, .contact = ContactRule::None, .ending = Ending::Wreck},
      .cars = 1}},
    {Mode::Bot, {}},
    {Mode::Versus, {.players = 2}},
    {Mode::Trial,
     {.format = {.traffic = TrafficRule::Never, .contact = ContactRule::None, .ending = Ending::AllFinish},
      .cars = 1}},
    {Mode::Pack, {.format = {.contact = ContactRule::Bump, .ending = Ending::AllFinish}, .cars = maxCars}},
});

} // namespace pothole::race
