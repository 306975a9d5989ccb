#include "pothole/race/tour.hpp"

#include "pothole/base/json_fields.hpp"
#include "pothole/base/text_file.hpp"

namespace pothole::race {

// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(base::FieldReader& io, Stage& stage) {
    io("seed", stage.seed, 0, maxSeed);
    io("rival_name", stage.rivalName);
    io("rival", stage.rival);
    io("rival_car", stage.rivalCar);
    io("medal_seconds", stage.medalSeconds, 1, 1000);
    io("map_x", stage.mapX, 0, 1280);
    io("map_y", stage.mapY, 0, 1000);
    io.withDefault("animal", stage.animal);
    io.withDefault("race_class", stage.raceClass);
    io.withDefault("race_form", stage.raceForm, -0.1_fx, 0.1_fx);
}

std::optional<Medal> Stage::medalFor(int ticks) const {
    return medalWithin(medalSeconds, ticks);
}

std::vector<Stage> loadTour(const std::filesystem::path& assetFolder, const Rules& rules) {
    const auto file = base::JsonValue::readFile(assetFolder / "rules" / "tour.json", base::mebibyte);
    std::vector<Stage> tour;
    for (const base::JsonValue& json : file.elements(1, rules.levels.size())) {
        tour.push_back(base::readFields<Stage>(json));
        json["rival_car"].oneOf(rules.modelNames());
    }
    return tour;
}

RaceSetup stageSetup(const Rules& rules, const std::vector<Stage>& tour, int stage, std::size_t playerModel) {
    const Stage& chosen = tour.at(static_cast<std::size_t>(stage - 1));
    const std::size_t rivalModel =
        otherModel(rules, playerModel, rules.findModel(chosen.rivalCar).value_or(0));
    return {.mode = Mode::Bot,
            .level = stage,
            .seed = chosen.seed,
            .models = {playerModel, rivalModel},
            .drivers = {Person{}, Bot{.rank = chosen.rival}}};
}

} // namespace pothole::race
