#include "seals.hpp"

#include "pothole/race/report.hpp"
#include "pothole/race/state_fields.hpp"
#include "runs.hpp"

#include <fmt/format.h>

namespace pothole::replay {
namespace {

std::uint64_t roadSeal(const Recording& recording) {
    const race::Road& road = recording.start.road;
    std::uint64_t seal = road.lap(road.firstKept()).digest();
    const auto add = [&](const race::Lap& lap) { seal = base::scramble(seal) ^ lap.digest(); };
    for (int index = road.firstKept() + 1; index <= road.lastKept(); ++index) add(road.lap(index));
    std::ranges::for_each(recording.laterLaps, add);
    return seal;
}

std::uint64_t setupSeal(race::RaceState start) {
    start.road = {};
    start.cars.clear();
    return worldHash(start);
}

std::uint64_t carSeal(const race::RaceState& start, std::size_t seat) {
    const race::RaceState alone{.cars = {start.cars[seat]}};
    base::FieldHasher hasher;
    hasher("car", worldHash(alone));
    if (const auto* bot = std::get_if<race::Bot>(&start.drivers[seat])) {
        hasher("rank", bot->rank);
        hasher("manner", bot->manner);
        hasher("form", bot->form);
    }
    return hasher.result();
}

} // namespace

Seals sealsOf(const Recording& recording) {
    Seals seals{roadSeal(recording), setupSeal(recording.start)};
    for (std::size_t seat = 0; seat < recording.cars.size(); ++seat) {
        seals.seats.push_back(
            {carSeal(recording.start, seat),
             base::hashBytes(keyRunsText(recording.cars[seat].keys, recording.lastTick()))});
    }
    return seals;
}

std::string brokenSeal(const Seals& seals, const Recording& recording) {
    const Seals now = sealsOf(recording);
    if (seals.road != now.road) return "the road has been changed";
    if (seals.setup != now.setup) return "the race's set-up has been changed";
    for (std::size_t seat = 0; seat < now.seats.size(); ++seat) {
        if (seals.seats.at(seat).car != now.seats[seat].car)
            return fmt::format("car {} or its driver has been changed", seat + 1);
        if (seals.seats.at(seat).keys != now.seats[seat].keys)
            return fmt::format("the keys of car {} have been changed", seat + 1);
    }
    return "";
}

} // namespace pothole::replay
