#pragma once

#include "pothole/race/driver.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

/// How fast a bot dares to go at each spot ahead, for the corners that are announced to it.
class CornerPace {
public:
    /// On an open road it sets no limit.
    CornerPace(const Bot& bot, const BotSkill& skill, const RaceState& state, const Car& car,
               const Tuning& tuning);

    /// Slow enough for the corner there, and to brake for those beyond.
    std::optional<Fixed> limitAt(Fixed distance) const;

    /// Whether the bot means to be drifting there.
    bool driftsAt(Fixed distance) const;

private:
    /// One turning section.
    struct Arc {
        Fixed from;
        Fixed to;
        Fixed curvature;
        Fixed radiansAfter; ///< How much of its corner is left at its end.
        Fixed radius;       ///< Of the bot's line.
        Fixed room;         ///< Metres that it may run wide on the way out.
        Fixed grip;
        Fixed braking; ///< Metres per second per second, on the way there.
        bool drifts;
    };

    std::vector<Arc> m_arcs;
};

/// The same answer each time it is asked about one corner of one lap.
bool meansToDrift(const Bot& bot, const BotSkill& skill, const RaceState& state, const Car& car,
                  const Corner& corner, const Tuning& tuning);

/// A throw of the bot's dice that stays the same for one subject, so that it needs no list of its choices.
bool fixedChance(const Bot& bot, Seed seed, std::int64_t subject, Fixed probability);

} // namespace pothole::race
