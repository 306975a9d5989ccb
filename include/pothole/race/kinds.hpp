#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/fixed.hpp"

#include <cstdint>

/// The racer's rules. Lengths along the road are metres, positions across it are lanes (0 is the middle, ±2
/// the edges), and speeds are km/h.
namespace pothole::race {

using base::EnumMap;
using base::Fixed;
using namespace base::literals;

inline constexpr int ticksPerSecond = 100;
inline constexpr Fixed roadEdge = 2;
inline constexpr Fixed laneWidth = Fixed(28) / 3; ///< In metres, wherever the road has a shape.
inline constexpr std::size_t maxCars = 8;
inline constexpr std::size_t maxPlayers = 4;

using Seed = std::int64_t;
inline constexpr Seed maxSeed = (Seed{1} << 53) - 1; ///< The largest that every JSON reader keeps exact.

constexpr Fixed metresPerTick(Fixed speed) {
    return speed / (36 * ticksPerSecond / 10);
}

/// The speed that covers this distance in one tick.
constexpr Fixed speedCovering(Fixed metres) {
    return metres * (36 * ticksPerSecond / 10);
}

constexpr Fixed metresPerSecond(Fixed speed) {
    return speed * 10 / 36;
}

enum class Mode : std::uint8_t { Obstacle, Bot, Versus, Trial, Pack };
constexpr auto enumNames(Mode /*tag*/) {
    return base::names("obstacle", "bot", "versus", "trial", "pack");
}

enum class Outcome : std::uint8_t { Unfinished, FirstWins, SecondWins, Draw, Wrecked, Finished };
constexpr auto enumNames(Outcome /*tag*/) {
    return base::names("unfinished", "p1_wins", "p2_wins", "draw", "wrecked", "finished");
}

enum class Environment : std::uint8_t { Countryside, Desert, Snow };
constexpr auto enumNames(Environment /*tag*/) {
    return base::names("countryside", "desert", "snow");
}

enum class Terrain : std::uint8_t { Asphalt, Dirt, Sand };
constexpr auto enumNames(Terrain /*tag*/) {
    return base::names("asphalt", "dirt", "sand");
}

enum class Weather : std::uint8_t { Clear, Fog, Sandstorm, Rain, Snowfall };
constexpr auto enumNames(Weather /*tag*/) {
    return base::names("clear", "fog", "sandstorm", "rain", "snowfall");
}

enum class ItemKind : std::uint8_t {
    Booster,
    Pothole,
    BigPothole,
    Oil,
    Ice,
    SnowPile,
    Traffic,
    Ramp,
    Ducks,
    Buffalo,
    Train
};
constexpr auto enumNames(ItemKind /*tag*/) {
    return base::names("booster", "pothole", "big_pothole", "oil", "ice", "snow_pile", "traffic", "ramp",
                       "ducks", "buffalo", "train");
}

/// Something that comes over the road and goes again, on a rhythm.
constexpr bool isCrossing(ItemKind kind) {
    return kind == ItemKind::Ducks || kind == ItemKind::Buffalo || kind == ItemKind::Train;
}

/// Whether release 1.0 had the kind. Its track files and saves know no others.
constexpr bool isInFormatOne(ItemKind kind) {
    constexpr std::array released{ItemKind::Booster, ItemKind::Pothole,  ItemKind::BigPothole, ItemKind::Oil,
                                  ItemKind::Ice,     ItemKind::SnowPile, ItemKind::Traffic};
    return std::ranges::count(released, kind) > 0;
}

enum class Side : std::uint8_t { Left, Right };
constexpr auto enumNames(Side /*tag*/) {
    return base::names("left", "right");
}

/// -1 left, 1 right.
constexpr int signOf(Side side) {
    return side == Side::Left ? -1 : 1;
}

enum class Direction : std::uint8_t { Forward, Reverse };
constexpr auto enumNames(Direction /*tag*/) {
    return base::names("forward", "reverse");
}

/// What is over the road. It changes nothing in the rules.
enum class Cover : std::uint8_t { None, Tunnel, Overpass, Lanterns };
constexpr auto enumNames(Cover /*tag*/) {
    return base::names("none", "tunnel", "overpass", "lanterns");
}

enum class Medal : std::uint8_t { Bronze, Silver, Gold };
constexpr auto enumNames(Medal /*tag*/) {
    return base::names("bronze", "silver", "gold");
}

enum class VehicleKind : std::uint8_t { Car, Van, Bus, Lorry };
constexpr auto enumNames(VehicleKind /*tag*/) {
    return base::names("car", "van", "bus", "lorry");
}

enum class BotRank : std::uint8_t { Rookie, Club, Pro, Ace };
constexpr auto enumNames(BotRank /*tag*/) {
    return base::names("rookie", "club", "pro", "ace");
}

/// What sets one of the later models apart. Its numbers are in TraitTuning.
enum class Trait : std::uint8_t { None, TightTurns, Sturdy, Heavy, Amphibious, LooseGround, LongSurge };
constexpr auto enumNames(Trait /*tag*/) {
    return base::names("none", "tight_turns", "sturdy", "heavy", "amphibious", "loose_ground", "long_surge");
}

/// How a named rival differs from the plain bot of its class. None of it touches the car.
enum class Manner : std::uint8_t { LateBraker, Tidy, GoodInTheWet, Drifter };
constexpr auto enumNames(Manner /*tag*/) {
    return base::names("late_braker", "tidy", "good_in_the_wet", "drifter");
}

enum class TimeOfDay : std::uint8_t { Day, Dusk, Night };
constexpr auto enumNames(TimeOfDay /*tag*/) {
    return base::names("day", "dusk", "night");
}

} // namespace pothole::race
