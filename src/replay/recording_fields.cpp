#include "recording_fields.hpp"

#include "base/digest_field.hpp"
#include "limits.hpp"
#include "pothole/base/error.hpp"
#include "pothole/race/road_fields.hpp"
#include "pothole/race/state_fields.hpp"
#include "recorder.hpp"
#include "runs.hpp"

namespace pothole::replay {
namespace {

constexpr int longestText = static_cast<int>(sizeLimit);
constexpr std::int64_t farthestStep = std::int64_t{1'000'000'000} * stepsPerMetre;
/// Between two samples. The view lays out all the road that a car passes.
constexpr std::int64_t longestLeap = std::int64_t{500} * stepsPerMetre;
constexpr std::int64_t widestStep = std::int64_t{1000} * stepsPerLane;

constexpr auto gaugeRanges = base::enumTable<Gauge, SeriesLimits>({
    {Gauge::Distance, {.low = std::int64_t{-200} * stepsPerMetre, .high = farthestStep}},
    {Gauge::Lane, {.low = std::int64_t{-4} * stepsPerLane, .high = std::int64_t{4} * stepsPerLane}},
    {Gauge::Speed, {.high = 1000}},
    {Gauge::Hp, {.high = 10}},
    {Gauge::Score, {.high = 2'000'000'000}},
    {Gauge::Drift, {.low = -1, .high = 1}},
    {Gauge::Boost, {.high = 3}},
    {Gauge::Air, {.high = 6000}},
});

// The long lists stay text until the limits that they are parsed within are known.

struct StoredCar {
    std::string keys;
    std::vector<int> lapTicks;
    base::EnumMap<Gauge, std::string> samples;
};

struct StoredVehicle {
    VehicleTrace trace;
    std::string distances;
    std::string lanes;
};

struct LaterLap {
    std::vector<race::Section> sections;
    std::vector<race::Item> items;
};

struct StoredRules {
    int& version;
    std::uint64_t& digest;
};

struct StoredLists {
    std::vector<StoredCar> cars;
    std::vector<std::string> hashes;
    std::vector<LaterLap> laps;
    std::vector<StoredVehicle> traffic;
};

template <class Io>
void fields(Io& io, StoredCar& car) {
    io("keys", car.keys, longestText);
    io("lap_ticks", car.lapTicks, base::Count{0, mostTicks}, 1, race::maxTicks);
    io("positions", car.samples, longestText);
}

template <class Io>
void fields(Io& io, StoredVehicle& vehicle) {
    io("id", vehicle.trace.id, 0, race::maxSeed);
    io("kind", vehicle.trace.kind);
    io("first_sample", vehicle.trace.firstSample, 0, mostTicks / ticksPerTrafficSample);
    io("distance", vehicle.distances, longestText);
    io("lane", vehicle.lanes, longestText);
}

template <class Io>
void fields(Io& io, LaterLap& lap) {
    lapFields(io, lap.sections, lap.items);
}

template <class Io>
void fields(Io& io, StoredRules& rules) {
    io("version", rules.version, 1, 1'000'000);
    base::digestField(io, "digest", rules.digest);
}

StoredLists spelledOut(const Recording& recording) {
    StoredLists lists;
    for (const CarTrace& car : recording.cars) {
        lists.cars.push_back({keyRunsText(car.keys, recording.lastTick()), car.lapTicks});
        std::ranges::transform(car.samples.values, lists.cars.back().samples.values.begin(), seriesText);
    }
    std::ranges::transform(recording.hashes, std::back_inserter(lists.hashes), base::digestText);
    for (const race::Lap& lap : recording.laterLaps) lists.laps.push_back({lap.sections(), lap.items()});
    for (const VehicleTrace& vehicle : recording.traffic) {
        lists.traffic.push_back({{vehicle.id, vehicle.kind, vehicle.firstSample},
                                 seriesText(vehicle.distances),
                                 seriesText(vehicle.lanes)});
    }
    return lists;
}

/// Runs `parse`, and puts the place before whatever it has to complain of.
template <class Parse>
auto parsedAt(const base::FieldReader& io, const std::string& place, Parse parse) {
    decltype(parse()) value;
    try {
        value = parse();
    } catch (const base::Error& error) {
        io.require(false, place + ": " + error.what());
    }
    return value;
}

Series fullSeries(std::string_view text, std::size_t count, SeriesLimits limits) {
    limits.mostNumbers = count;
    Series series = parseSeries(text, limits);
    if (series.size() != count) base::fail("must have {} numbers, not {}", count, series.size());
    return series;
}

void readCars(const base::FieldReader& io, const std::vector<StoredCar>& cars, std::size_t samples,
              Recording& recording) {
    std::size_t keyRuns = 0;
    for (const StoredCar& stored : cars) {
        const std::string place = fmt::format("cars[{}].", recording.cars.size());
        CarTrace& car = recording.cars.emplace_back();
        car.keys = parsedAt(io, place + "keys",
                            [&] { return parseKeyRuns(stored.keys, recording.start.tick, recording.ticks); });
        keyRuns += car.keys.changes.size();
        io.require(keyRuns <= mostKeyRuns, fmt::format("the keys change more than {} times", mostKeyRuns));
        car.lapTicks = stored.lapTicks;
        io.require(std::ranges::is_sorted(car.lapTicks), place + "lap_ticks" + ": the times must rise");
        for (const Gauge gauge : base::valuesOf<Gauge>) {
            car.samples[gauge] = parsedAt(io, fmt::format("{}positions.{}", place, base::nameOf(gauge)), [&] {
                return fullSeries(stored.samples[gauge], samples, gaugeRanges[gauge]);
            });
        }
        const Series& distances = car.samples[Gauge::Distance];
        const auto isLeap = [](std::int64_t from, std::int64_t to) {
            return std::abs(to - from) > longestLeap;
        };
        io.require(std::ranges::adjacent_find(distances, isLeap) == distances.end(),
                   place + "positions.distance" + ": no car moves so fast");
    }
}

void readTraffic(const base::FieldReader& io, const std::vector<StoredVehicle>& traffic,
                 Recording& recording) {
    const std::size_t samples = static_cast<std::size_t>(recording.ticks / ticksPerTrafficSample) + 1;
    std::size_t total = 0;
    for (const StoredVehicle& stored : traffic) {
        const std::string place = fmt::format("traffic[{}].", recording.traffic.size());
        VehicleTrace& vehicle = recording.traffic.emplace_back(stored.trace);
        vehicle.distances = parsedAt(io, place + "distance", [&] {
            return parseSeries(stored.distances, {samples, 0, farthestStep});
        });
        vehicle.lanes = parsedAt(io, place + "lane", [&] {
            return fullSeries(stored.lanes, vehicle.distances.size(), {0, -widestStep, widestStep});
        });
        total += vehicle.lanes.size();
        io.require(total <= mostTrafficSamples,
                   fmt::format("the traffic has more than {} positions", mostTrafficSamples));
    }
}

void readLaterLaps(const base::FieldReader& io, const std::vector<LaterLap>& laps, Recording& recording) {
    for (const LaterLap& stored : laps) {
        const race::Lap& lap = recording.laterLaps.emplace_back(stored.sections, stored.items);
        const race::Road& road = recording.start.road;
        io.require(lap.length() == road.lapLength() && lap.isCircuit() == road.isCircuit(),
                   "the later laps do not fit the road");
    }
}

/// `closings` is 1 for the sample and the hash that close a recording.
template <class Io>
void recordingFields(Io& io, Recording& recording, std::size_t closings) {
    StoredRules rules{recording.rulesVersion, recording.rulesDigest}; // NOLINT(misc-const-correctness)
    io("rules", rules);
    io("ticks", recording.ticks, 0, mostTicks);
    io("start", recording.start);
    io.require(recording.lastTick() <= race::maxTicks, "the race goes on past the last tick there is");
    const int longest = mostTicksFrom(recording.start);
    io.require(
        recording.ticks <= longest,
        fmt::format("on so crowded a road a replay may last {} ticks, not {}", longest, recording.ticks));
    io.sparse("handovers", recording.handovers, {}, base::Count{0, mostHandovers});
    io.require(std::ranges::is_sorted(recording.handovers, {}, &Handover::afterTicks) &&
                   std::ranges::all_of(recording.handovers,
                                       [&](const Handover& handover) {
                                           return handover.seat < std::ssize(recording.start.cars) &&
                                                  handover.afterTicks >= recording.start.tick &&
                                                  handover.afterTicks <= recording.lastTick();
                                       }),
               "the handovers must be in order, and within the race");

    const auto ticks = static_cast<std::size_t>(recording.ticks);
    const std::size_t cars = recording.start.cars.size();
    const std::size_t hashes = ticks / ticksPerHash + closings;
    StoredLists lists = spelledOut(recording);
    io("hashes", lists.hashes, base::Count{hashes, hashes}, 16);
    io("cars", lists.cars, base::Count{cars, cars});
    io("later_laps", lists.laps, base::Count{0, recording.start.laysFreshRoad() ? mostLaterLaps : 0});
    io("traffic", lists.traffic, base::Count{0, mostVehicles});
    if constexpr (base::Reading<Io>) {
        for (const std::string& hash : lists.hashes)
            recording.hashes.push_back(base::parseDigest(io, "hashes", hash));
        readCars(io, lists.cars, ticks / ticksPerSample + 1 + closings, recording);
        readLaterLaps(io, lists.laps, recording);
        readTraffic(io, lists.traffic, recording);
    }
}

} // namespace

template <class Io>
// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(Io& io, Handover& handover) {
    using namespace base::literals;
    io("tick", handover.afterTicks, 0, race::maxTicks);
    io("seat", handover.seat, 0, static_cast<int>(race::maxCars) - 1);
    io("bot", handover.bot);
    io("manner", handover.manner);
    io.sparse("form", handover.form, 0, -0.3_fx, 0.1_fx);
}

void fields(base::FieldReader& io, Recording& recording) {
    recordingFields(io, recording, 0);
}

void fields(base::FieldWriter& io, Recording& recording) {
    recordingFields(io, recording, 0);
}

void closedRecordingFields(base::FieldReader& io, Recording& recording) {
    recordingFields(io, recording, 1);
}

void closedRecordingFields(base::FieldWriter& io, Recording& recording) {
    recordingFields(io, recording, 1);
}

} // namespace pothole::replay
