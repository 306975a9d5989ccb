#pragma once

#include "pothole/race/state.hpp"

/// A race is its start and its keys. The rest of a recording serves to check that, and to show the race once
/// the rules have changed.
namespace pothole::replay {

inline constexpr int ticksPerSample = 20;
inline constexpr int ticksPerTrafficSample = 40;
inline constexpr int ticksPerHash = 500;

/// What is noted of a car at each sample, as a whole number.
enum class Gauge : std::uint8_t {
    Distance, ///< Decimetres.
    Lane,     ///< Hundredths.
    Speed,    ///< km/h.
    Hp,
    Score,
    Drift, ///< Its side.
    Boost, ///< 0 for none, 1 from a drift, 2 from a booster, 3 from a turbo.
    Air,   ///< Ticks left of a jump.
};
constexpr auto enumNames(Gauge /*tag*/) {
    return base::names("distance", "lane", "speed", "hp", "score", "drift", "boost", "air");
}

using Series = std::vector<std::int64_t>;

struct CarTrace {
    race::KeyScript keys; ///< As the car got them, after any help.
    base::EnumMap<Gauge, Series> samples;
    std::vector<int> lapTicks; ///< When it crossed the line.

    bool operator==(const CarTrace&) const = default;
};

struct VehicleTrace {
    race::ItemId id = 0;
    race::VehicleKind kind = race::VehicleKind::Car;
    int firstSample = 0;
    Series distances; ///< In the units of a car's.
    Series lanes;

    bool operator==(const VehicleTrace&) const = default;
};

/// A car goes to another driver.
struct Handover {
    int afterTicks = 0;
    int seat = 0;
    std::optional<race::BotRank> bot; ///< None where the keys come from outside.
    std::optional<race::Manner> manner;
    base::Fixed form;

    bool operator==(const Handover&) const = default;
};

struct Recording {
    int rulesVersion = 0;
    std::uint64_t rulesDigest = 0;
    race::RaceState start; ///< At the green light, unless the race came from a save without a recording.
    int ticks = 0;         ///< Since `start`, from which samples and hashes count too.
    std::vector<CarTrace> cars;
    std::vector<Handover> handovers;
    std::vector<std::uint64_t> hashes; ///< race::worldHash
    std::vector<race::Lap> laterLaps;  ///< Those that an endless road laid after the start.
    std::vector<VehicleTrace> traffic; ///< In the order that it set off.

    int lastTick() const { return start.tick + ticks; }
    bool operator==(const Recording&) const = default;
};

} // namespace pothole::replay
