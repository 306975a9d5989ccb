#include "claim.hpp"

#include "base/digest_field.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/report.hpp"

#include <limits>

namespace pothole::replay {

// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(base::FieldReader& io, Claim::Car& car) {
    constexpr int most = std::numeric_limits<int>::max();
    io("model", car.model, 32);
    io("distance_m", car.distance, -most, most);
    io("lane", car.lane, -most, most);
    io("speed_kmh", car.speed, 0, most);
    io("hp", car.hp, 0, most);
    io("laps", car.laps, 0, most);
    io("turbos", car.turbos, 0, most);
    io("score", car.score, 0, most);
    io("place", car.place, 1, static_cast<int>(race::maxCars));
    io("finish_ticks", car.finishTicks, 0, race::maxTicks);
}

void fields(base::FieldReader& io, Claim& claim) {
    io("outcome", claim.outcome);
    io("ticks", claim.ticks, 0, race::maxTicks);
    base::digestField(io, "hash", claim.hash);
    io.withDefault("standings", claim.standings, base::Count{0, race::maxCars}, 0,
                   static_cast<int>(race::maxCars) - 1);
    io("cars", claim.cars, base::Count{1, race::maxCars});
}

namespace {

std::string falsehoodOfCar(const Claim::Car& claimed, const Claim::Car& real, std::size_t number) {
    if (claimed.model != real.model) {
        return fmt::format(R"(the result claims the model "{}" for car {}, but it is "{}")",
                           base::excerpt(claimed.model), number, real.model);
    }
    if (claimed.finishTicks != real.finishTicks)
        return fmt::format("the result claims another finishing time for car {} than the keys give", number);
    if (claimed.score != real.score) {
        return fmt::format("the result claims a score of {} for car {}, but the keys give {}", claimed.score,
                           number, real.score);
    }
    return claimed == real ? ""
                           : fmt::format("the result's figures for car {} are not the true ones", number);
}

} // namespace

std::string falsehoodIn(const Claim& claim, const race::RaceState& state) {
    const auto real = base::readFields<Claim>(base::JsonValue::parse(resultLine(state), "result"));
    if (claim.ticks != real.ticks)
        return fmt::format("the result claims a time of {} ticks, but the keys give {}", claim.ticks,
                           real.ticks);
    if (claim.outcome != real.outcome) {
        return fmt::format(R"(the result claims the outcome "{}", but the keys give "{}")",
                           base::nameOf(claim.outcome), base::nameOf(real.outcome));
    }
    for (std::size_t seat = 0; seat < real.cars.size(); ++seat) {
        std::string falsehood = falsehoodOfCar(claim.cars.at(seat), real.cars[seat], seat + 1);
        if (!falsehood.empty()) return falsehood;
    }
    if (claim.standings != real.standings) return "the result's standings are not the true ones";
    return claim.hash == real.hash ? "" : "the result's hash is not the true one";
}

} // namespace pothole::replay
