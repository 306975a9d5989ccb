#include "pothole/race/rules.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "track_fields.hpp"
#include "tuning_fields.hpp"

namespace pothole::race {
namespace {

template <class Value, class... Limits>
void readRulesFile(const std::filesystem::path& file, Value& value, Limits... limits) {
    std::vector<std::string> unknownKeys;
    base::FieldReader::read(base::JsonValue::readFile(file, base::mebibyte), &unknownKeys, value, limits...);
    // A misspelt weight would otherwise count as zero.
    if (!unknownKeys.empty()) throw base::Error(unknownKeys.front());
}

bool suitsEveryRoad(const Pattern& pattern) {
    return pattern.difficulty == 1 && !pattern.hasVehicles();
}

void checkFavourites(const std::filesystem::path& file, const Level& level,
                     const std::vector<Pattern>& patterns) {
    for (const std::string& name : level.favourites) {
        const auto pattern = std::ranges::find(patterns, name, &Pattern::name);
        if (pattern == patterns.end() || pattern->difficulty > level.hardestPattern) {
            base::fail("{}: favourites: \"{}\" is not among this level's patterns", base::pathText(file),
                       base::excerpt(name));
        }
    }
}

void checkRivals(const std::filesystem::path& file, const Rules& rules) {
    for (const Rival& rival : rules.rivals) {
        if (!rules.findModel(rival.car) || std::ranges::count(rules.rivals, rival.car, &Rival::car) > 1) {
            base::fail(R"({}: "{}" must be a model that no other rival has)", base::pathText(file),
                       base::excerpt(rival.car));
        }
        if (rival.colour.size() != 6 ||
            rival.colour.find_first_not_of("0123456789abcdef") != std::string::npos) {
            base::fail(R"({}: "{}" must be a colour of six hex digits)", base::pathText(file),
                       base::excerpt(rival.colour));
        }
    }
}

/// Levels go by the order of their file names.
std::vector<std::filesystem::path> levelFiles(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> files = base::listFolder(folder, ".json");
    if (files.empty()) base::fail("{}: no level files found", base::pathText(folder));
    return files;
}

} // namespace

const Level& Rules::level(int number) const {
    return levels[static_cast<std::size_t>(std::clamp(number, 1, levelCount()) - 1)];
}

std::vector<std::string_view> Rules::modelNames() const {
    std::vector<std::string_view> names;
    names.reserve(models.size());
    for (const CarModel& model : models) names.emplace_back(model.name);
    return names;
}

std::size_t Rules::plainModelCount() const {
    return static_cast<std::size_t>(
        std::ranges::find_if(models, [](const CarModel& model) { return model.trait != Trait::None; }) -
        models.begin());
}

std::optional<std::size_t> Rules::findModel(std::string_view name) const {
    return base::findName(modelNames(), name);
}

void findPlace(Track& track, const Rules& rules, std::string_view source) {
    if (!track.place) return;
    std::vector<std::string_view> places(rules.levels.size());
    std::ranges::transform(rules.levels, places.begin(),
                           [](const Level& level) { return std::string_view(level.id); });
    const auto found = base::findName(places, *track.place);
    if (!found)
        base::fail(R"({}: place: must be {}, not "{}")", source, base::listOfChoices(places),
                   base::excerpt(*track.place));
    track.level = static_cast<int>(*found) + 1;
}

Track readTrackFor(const Rules& rules, const std::filesystem::path& file,
                   std::vector<std::string>& warnings) {
    Track track = readTrack(file, warnings);
    findPlace(track, rules, base::pathText(file));
    return track;
}

std::uint64_t rulesDigest(const Rules& rules) {
    base::FieldHasher hasher;
    hasher("version", rulesVersion);
    hasher("tuning", rules.tuning);
    hasher("cars", rules.models);
    hasher("rivals", rules.rivals);
    hasher("bots", rules.bots);
    hasher("layout", rules.layout);
    hasher("patterns", rules.patterns);
    hasher("levels", rules.levels);
    for (const Track& circuit : rules.circuits)
        hasher("circuits", Lap(circuit.sections, circuit.items).digest());
    return hasher.result();
}

Rules loadRules(const std::filesystem::path& assetFolder) {
    const auto folder = assetFolder / "rules";
    Rules rules;
    readRulesFile(folder / "tuning.json", rules.tuning);
    readRulesFile(folder / "cars.json", rules.models, base::Count{2, 100});
    readRulesFile(folder / "rivals.json", rules.rivals, base::Count{0, 100});
    checkRivals(folder / "rivals.json", rules);
    readRulesFile(folder / "bots.json", rules.bots);
    readRulesFile(folder / "layout.json", rules.layout);
    readRulesFile(folder / "patterns.json", rules.patterns, base::Count{1, 1000});
    if (std::ranges::none_of(rules.patterns, suitsEveryRoad)) {
        base::fail("{}: needs a pattern of difficulty 1 without vehicles",
                   base::pathText(folder / "patterns.json"));
    }
    for (const auto& file : levelFiles(assetFolder / "levels")) {
        readRulesFile(file, rules.levels.emplace_back());
        checkFavourites(file, rules.levels.back(), rules.patterns);
    }
    for (const auto& file : base::listFolder(assetFolder / "circuits", ".json")) {
        std::vector<std::string> warnings;
        rules.circuits.push_back(readTrackFor(rules, file, warnings));
        if (!warnings.empty()) throw base::Error(warnings.front());
        if (!rules.circuits.back().isCircuit())
            base::fail("{}: a circuit needs a turn", base::pathText(file));
    }
    return rules;
}

} // namespace pothole::race
