#include "pothole/race/state_fields.hpp"

#include "pothole/base/error.hpp"
#include "pothole/race/road_fields.hpp"
#include "pothole/race/setup.hpp"

namespace pothole::race {

constexpr Fixed farthestDistance = 1'000'000'000;
constexpr Fixed backOfTheGrid = -200;
constexpr int mostLaps = 50'000'000;
constexpr int mostPoints = 1'000'000'000;
constexpr ItemId lastItemId = ItemId{mostLaps} * ItemId{maxItemsPerLap};

// NOLINTBEGIN(misc-use-internal-linkage): argument-dependent lookup has to find these.

template <class Io>
void fields(Io& io, Sideways& side) {
    io("lane", side.lane, -4, 4);
    io("speed", side.speed, -100, 100);
    io("wheel", side.wheel, -1, 1);
    io.sparse("slide", side.slide, 0, -100, 100);
}

template <class Io>
void fields(Io& io, Drift& drift) {
    io("side", drift.side, -1, 1);
    io("charge", drift.charge, 0, 360);
    io("loose_ticks", drift.looseTicks, 0, ticksPerSecond);
}

template <class Io>
void fields(Io& io, Help& help) {
    io("throttle", help.throttle);
    io("corner_braking", help.cornerBraking);
    io("steering", help.steering);
}

/// The kinds that came after release 1.0 are listed only once they have been hit, so that its hashes hold.
struct StoredHits {
    EnumMap<ItemKind, int>& counts;
};

template <class Io>
void fields(Io& io, StoredHits& hits) {
    for (const ItemKind kind : base::valuesOf<ItemKind>) {
        if (isInFormatOne(kind)) {
            io.withDefault(base::nameOf(kind), hits.counts[kind], 0, maxTicks);
        } else {
            io.sparse(base::nameOf(kind), hits.counts[kind], 0, 0, maxTicks);
        }
    }
}

template <class Io>
void fields(Io& io, Score& score) {
    io("points", score.points, 0, mostPoints);
    io("streak", score.streak, 0, 1'000'000);
    io("time_bonus", score.timeBonus, 0, mostPoints / 2);
    io("hp_bonus", score.hpBonus, 0, mostPoints / 4);
    io("win_bonus", score.winBonus, 0, mostPoints / 4);
}

template <class Io>
void fields(Io& io, Tally& tally) {
    io("top_speed", tally.topSpeed, 0, fastestSpeed);
    io("lap_start_tick", tally.lapStartTick, 0, maxTicks);
    io("last_lap_ticks", tally.lastLapTicks, 0, maxTicks);
    io("best_lap_ticks", tally.bestLapTicks, 0, maxTicks);
    StoredHits hits{tally.hits}; // NOLINT(misc-const-correctness): the reader fills it.
    io("hits", hits);
    io("contacts", tally.contacts, 0, maxTicks);
    io("near_misses", tally.nearMisses, 0, maxTicks);
}

template <class Io>
void fields(Io& io, SpentItem& spent) {
    io("id", spent.id, 0, lastItemId);
    io("distance", spent.distance, 0, farthestDistance);
}

template <class Io>
void fields(Io& io, Car& car) {
    constexpr int longestTimer = 60 * ticksPerSecond;
    io("model", car.model);
    io("distance", car.distance, backOfTheGrid, farthestDistance);
    io("speed", car.speed, 0, fastestSpeed);
    io("side", car.side);
    io("hp", car.hp, 0, 10);
    io("laps", car.laps, 0, mostLaps);
    io("turbos", car.turbos, 0, 1);
    io("turbo_ticks", car.turboTicks, 0, longestTimer);
    io("booster_ticks", car.boosterTicks, 0, longestTimer);
    io("slide_ticks", car.slideTicks, 0, longestTimer);
    io("blink_ticks", car.blinkTicks, 0, longestTimer);
    io("in_slipstream", car.inSlipstream);
    io("spent_items", car.spentItems, base::Count{0, 5000});
    io("score", car.score);
    io("tally", car.tally);
    io.sparse("repair_ticks", car.repairTicks, 0, 0, longestTimer);
    io.sparse("drift", car.drift, {});
    io.sparse("brake_ticks", car.brakeTicks, 0, 0, longestTimer);
    io.sparse("surge_ticks", car.surgeTicks, 0, 0, longestTimer);
    io.sparse("rev_ticks", car.revTicks, 0, 0, longestTimer);
    io.sparse("air_ticks", car.airTicks, 0, 0, longestTimer);
    io.sparse("flight_ticks", car.flightTicks, 0, car.airTicks, longestTimer);
    io("rival", car.rival, 0, 99);
    io.sparse("help", car.help, {});
}

template <class Io>
void fields(Io& io, Format& format) {
    io("traffic", format.traffic);
    io("contact", format.contact);
    io("ending", format.ending);
}

template <class Io>
void fields(Io& io, Vehicle& vehicle) {
    io("id", vehicle.id, 0, lastItemId);
    io("kind", vehicle.kind);
    io("distance", vehicle.distance, 0, farthestDistance);
    io("lane", vehicle.lane, -farthestLane, farthestLane);
    io("speed", vehicle.speed, 0, fastestSpeed);
    io("cruise_speed", vehicle.cruiseSpeed, 0, fastestSpeed);
    io("target_lane", vehicle.targetLane, -farthestLane, farthestLane);
    io("signal_ticks", vehicle.signalTicks, 0, maxTicks);
    io("margin", vehicle.margin, -farthestLane * 2, farthestLane * 2);
    io("passed", vehicle.passed);
}

template <class Io>
void fields(Io& io, Bot& bot) {
    io("rank", bot.rank);
    io("random", bot.random);
    io("ticks_until_thought", bot.ticksUntilThought, 0, ticksPerSecond);
    io("target_lane", bot.targetLane, -5, 5);
    io("speed_limit", bot.speedLimit, 0, fastestSpeed);
    io("manner", bot.manner);
    io.sparse("form", bot.form, 0, -0.3_fx, 0.1_fx);
    io("misjudged_corner", bot.misjudgedCorner, 0, farthestDistance);
}

/// An empty object is a person.
template <class Io>
void fields(Io& io, Driver& driver) {
    std::optional<Bot> bot;
    std::optional<std::string> script;
    if (const auto* held = std::get_if<Bot>(&driver)) bot = *held;
    if (const auto* held = std::get_if<KeyScript>(&driver)) script = held->text();
    io("bot", bot);
    io("script", script, 4'000'000);
    if constexpr (base::Reading<Io>) {
        if (bot) driver = *bot;
        try {
            if (script) driver = KeyScript::parse(*script);
        } catch (const base::Error& error) {
            io.require(false, error.what());
        }
    }
}

struct StoredLap {
    std::vector<Section> sections;
    std::vector<Item> items;
};

template <class Io>
void fields(Io& io, StoredLap& lap) {
    lapFields(io, lap.sections, lap.items);
}

template <class Io>
void fields(Io& io, Road& road) {
    int first = road.firstKept();
    std::vector<StoredLap> laps;
    for (int index = first; index <= road.lastKept(); ++index) {
        laps.push_back({road.lap(index).sections(), road.lap(index).items()});
    }
    io("first_lap", first, 0, mostLaps);
    io("laps", laps, base::Count{1, 4});
    if constexpr (base::Reading<Io>) {
        road = Road(Lap(laps.front().sections, laps.front().items), first);
        for (std::size_t i = 1; i < laps.size(); ++i) {
            road.append(Lap(laps[i].sections, laps[i].items));
            io.require(road.lap(road.lastKept()).length() == road.lapLength(), "its laps differ in length");
        }
    }
}

/// A lap never changes, so it was hashed once, when it was laid.
void fields(base::FieldHasher& io, Road& road) {
    io("first_lap", road.firstKept());
    for (int index = road.firstKept(); index <= road.lastKept(); ++index)
        io("laps", road.lap(index).digest());
}

// NOLINTEND(misc-use-internal-linkage)

namespace {

template <class Io>
void stateFields(Io& io, RaceState& state) {
    io("mode", state.mode);
    io("level", state.level, 1, 1000);
    io("seed", state.seed, 0, maxSeed);
    io("track_name", state.trackName);
    io("circuit", state.circuit);
    io("race_format", state.customFormat);
    io("player_seats", state.playerSeats, base::Count{0, maxPlayers}, 0, static_cast<int>(maxCars) - 1);
    io("laps", state.laps, state.isEndless() ? 0 : 1, state.isEndless() ? 0 : maxLaps);
    io("tick", state.tick, 0, maxTicks);
    io("outcome", state.outcome);
    io("cars", state.cars,
       state.format().ending == Ending::Duel ? base::Count{2, 2} : base::Count{1, maxCars});
    // The bots' memory stays out of the world's hash: keys that come over a network have none behind them.
    if constexpr (!std::same_as<Io, base::FieldHasher>)
        io("drivers", state.drivers, base::Count{state.cars.size(), state.cars.size()});
    io("traffic", state.traffic, base::Count{0, maxVehicles});
    io("traffic_woken_up_to", state.trafficWokenUpTo, 0, farthestDistance);
    io("road", state.road);
}

} // namespace

void fields(base::FieldWriter& io, RaceState& state) {
    stateFields(io, state);
}

void fields(base::FieldHasher& io, RaceState& state) {
    stateFields(io, state);
}

void fields(base::FieldReader& io, RaceState& state) {
    stateFields(io, state);
    const Road& road = state.road;
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        const std::size_t seat = state.seatOf(player);
        io.require(seat < state.cars.size() && state.playerIn(seat) == player,
                   "each player needs a car of their own");
    }
    const bool isDuel = state.format().ending == Ending::Duel;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const Car& car = state.cars[seat];
        io.require(car.laps == road.lapIndexAt(car.distance), "a car's laps do not match its distance");
        io.require(!isDuel || car.hp.has_value() == state.playerIn(seat).has_value(),
                   "only a player's car has hp");
        io.require(car.repairTicks == 0 || (car.isWrecked() && state.format().ending == Ending::AllFinish),
                   "a car is under repair without need");
        io.require(car.tally.lapStartTick <= state.tick, "a car's lap begins after the present tick");
    }
    const auto racing =
        std::ranges::count_if(state.cars, [&](const Car& car) { return state.isRacing(car); });
    io.require(state.isOver() || racing >= (isDuel ? 2 : 1),
               "a car is wrecked or has finished, but the outcome is unfinished");
    const bool fits = (state.outcome == Outcome::Wrecked) == state.isEndless() &&
                      (state.outcome == Outcome::Finished) == (state.format().ending == Ending::AllFinish);
    io.require(!state.isOver() || fits, "the outcome does not fit the mode");
    io.require(state.hasTraffic() || state.traffic.empty(), "traffic: a race of this kind has none");
    io.require(!state.circuit || (road.isCircuit() && !state.trackName),
               "circuit: the road is not one of the game's circuits");
    for (const Car& car : state.cars) {
        const Fixed barrier = road.surfaceAt(car.distance).edge + 0.5_fx;
        io.require(!road.isCircuit() || abs(car.side.lane) <= barrier, "a car is beyond the barrier");
    }
    if (state.laysFreshRoad()) {
        const int lap = std::ranges::max_element(state.cars, {}, &Car::laps)->laps;
        io.require(road.firstKept() <= lap && lap < road.lastKept(), "the road does not reach the car");
        io.require(state.circuit ||
                       (road.lapLength() >= shortestGeneratedLap && road.lapLength() <= longestGeneratedLap),
                   "the road's laps are too short or too long for an obstacle run");
    } else {
        io.require(road.lastKept() == 0, "the road must be one lap that repeats");
    }
}

} // namespace pothole::race
