#pragma once

#include "pothole/race/car.hpp"
#include "pothole/race/driver.hpp"
#include "pothole/race/format.hpp"
#include "pothole/race/road.hpp"

namespace pothole::race {

inline constexpr int maxTicks = 1'000'000'000;
inline constexpr std::size_t maxVehicles = 128;

/// Traffic that has set off.
struct Vehicle {
    ItemId id = 0;
    VehicleKind kind = VehicleKind::Car;
    Fixed distance;
    Fixed lane;
    Fixed speed;
    Fixed cruiseSpeed;
    Fixed targetLane;
    int signalTicks = 0;         ///< How long its indicator has been on.
    std::optional<Fixed> margin; ///< The least room that the player has left while passing it.
    bool passed = false;         ///< It can give no near miss any more.

    /// -1 left, 1 right, 0 off.
    int indicator() const { return signalTicks > 0 ? sign(targetLane - lane) : 0; }
    bool operator==(const Vehicle&) const = default;
};

/// One of the game's own circuits.
struct CircuitChoice {
    static constexpr int random = 0; ///< Made from the race's level and seed.

    int number = 1;
    Direction direction = Direction::Forward;

    auto operator<=>(const CircuitChoice&) const = default;
};

/// A whole race at one moment. It is a plain value: a copy runs on exactly like the original.
struct RaceState {
    Mode mode = Mode::Bot;
    int level = 1;
    Seed seed = 1;
    std::optional<std::string> trackName; ///< Only for a road from a track file.
    int laps = 0;                         ///< To the finish. The obstacle run has none.
    int tick = 0;
    Outcome outcome = Outcome::Unfinished;
    Road road;
    std::vector<Car> cars;
    std::vector<Driver> drivers; ///< One for each car.
    std::vector<Vehicle> traffic;
    Fixed trafficWokenUpTo;
    std::optional<Format> customFormat;          ///< Where it is not the mode's.
    std::optional<std::vector<int>> playerSeats; ///< By player, where they are not the mode's.
    std::optional<CircuitChoice> circuit;        ///< Not for one from a track file.

    const Format& format() const { return customFormat ? *customFormat : presets[mode].format; }

    bool hasTraffic() const {
        return format().traffic == TrafficRule::Always ||
               (format().traffic == TrafficRule::OnCircuits && road.isCircuit());
    }

    bool isOver() const { return outcome != Outcome::Unfinished; }
    bool isEndless() const { return format().ending == Ending::Wreck; }
    bool laysFreshRoad() const { return isEndless() && !trackName; }
    bool hasFinished(const Car& car) const { return !isEndless() && car.laps >= laps; }

    /// Whether the car still takes part. One that does not stays where it is, and is in nobody's way.
    bool isRacing(const Car& car) const {
        return !hasFinished(car) && (!car.isWrecked() || car.repairTicks > 0);
    }

    /// How far `other` is ahead of `car`. Only where cars bump do they meet on different laps of a circuit.
    Fixed gapBetween(const Car& car, const Car& other) const {
        return format().contact == ContactRule::Bump ? road.gap(car.distance, other.distance)
                                                     : other.distance - car.distance;
    }

    /// The tick in which the car crossed the finish line.
    std::optional<int> finishTick(const Car& car) const {
        return hasFinished(car) ? std::optional(car.tally.lapStartTick) : std::nullopt;
    }

    /// Players count from 0 in their own order, whichever seats they hold and whoever gives their keys.
    std::size_t playerCount() const { return playerSeats ? playerSeats->size() : presets[mode].players; }
    std::size_t seatOf(std::size_t player) const {
        return playerSeats ? static_cast<std::size_t>((*playerSeats)[player]) : player;
    }
    std::optional<std::size_t> playerIn(std::size_t seat) const {
        for (std::size_t player = 0; player < playerCount(); ++player) {
            if (seatOf(player) == seat) return player;
        }
        return std::nullopt;
    }

    /// The level at a distance: an obstacle run on the open road climbs one each lap.
    int levelAt(Fixed distance) const {
        return level + (laysFreshRoad() && !circuit ? road.lapIndexAt(distance) : 0);
    }

    /// The other car, in a race of two.
    const Car* rivalOf(std::size_t seat) const { return cars.size() == 2 ? &cars[1 - seat] : nullptr; }

    /// Visits what lies on the road in that range. Traffic moves, and is in `traffic` instead.
    template <class Visit>
    void forEachFixedItem(Fixed from, Fixed to, Visit visit) const {
        road.forEachItem(from, to, [&](const PlacedItem& placed) {
            const bool pastFinish = !isEndless() && Road::lapOf(placed.id) >= laps;
            if (placed.item.kind != ItemKind::Traffic && !pastFinish) visit(placed);
        });
    }

    bool operator==(const RaceState&) const = default;
};

} // namespace pothole::race
