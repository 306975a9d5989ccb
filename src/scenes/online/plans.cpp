#include "plans.hpp"

#include "../road_kinds.hpp"

namespace pothole::scenes {

online::Plan withRoad(online::Plan plan, const race::RaceSetup& road) {
    plan.courses = {{road.track ? std::nullopt : road.circuit, road.level, road.track}};
    const storage::RoadKind kind = roadKindOf(road.circuit);
    const bool followsSeed = kind == storage::RoadKind::Random || kind == storage::RoadKind::Open;
    plan.seed = followsSeed && !road.track ? std::optional(road.seed) : std::nullopt;
    if (road.track) plan.laps = road.laps;
    return plan;
}

online::Plan withCup(online::Plan plan, const std::vector<race::CircuitChoice>& circuits,
                     const std::vector<storage::OwnCircuit>& own) {
    plan.mode = race::Mode::Pack;
    plan.seed.reset();
    plan.courses.clear();
    for (const race::CircuitChoice circuit : circuits) plan.courses.push_back({circuit});
    for (const storage::OwnCircuit& track : own) {
        plan.courses.at(static_cast<std::size_t>(track.race)) = {
            std::nullopt, track.level,
            race::Track{.name = track.name, .sections = track.sections, .items = track.items}};
    }
    return plan;
}

std::vector<race::CircuitChoice> circuitsOf(const online::Plan& plan) {
    constexpr race::CircuitChoice standIn{race::CircuitChoice::random};
    std::vector<race::CircuitChoice> circuits;
    circuits.reserve(plan.courses.size());
    for (const online::Course& course : plan.courses)
        circuits.push_back(course.track ? standIn : course.circuit.value_or(standIn));
    return circuits;
}

bool haveSameRoads(const online::Plan& first, const online::Plan& second) {
    const auto isSame = [](const online::Course& one, const online::Course& other) {
        if (!one.track || !other.track)
            return !one.track && !other.track && one.circuit == other.circuit && one.level == other.level;
        return one.track->name == other.track->name && one.track->sections == other.track->sections;
    };
    return first.seed == second.seed && std::ranges::equal(first.courses, second.courses, isSame);
}

} // namespace pothole::scenes
