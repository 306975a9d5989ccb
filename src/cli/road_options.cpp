#include "road_options.hpp"

#include "pothole/base/text.hpp"
#include "pothole/race/circuit.hpp"

namespace pothole::cli {
namespace {

void useTrackFile(race::RaceSetup& setup, const Arguments& arguments, const race::Rules& rules) {
    if (arguments.has("--circuit"))
        Arguments::refuse("--circuit", "cannot go with --track: each is the whole road");
    std::vector<std::string> warnings;
    race::Track track = race::readTrackFor(rules, *arguments.path("--track"), warnings);
    arguments.warn(warnings);
    race::useTrack(setup, inChosenDirection(arguments, std::move(track)));
}

/// The modes that came with the circuits default to the first, unless a level asks for its open road.
void useCircuit(race::RaceSetup& setup, const Arguments& arguments, const race::Rules& rules,
                std::optional<int> level) {
    std::optional<int> number = typedCircuit(arguments, rules);
    if (number && number != race::CircuitChoice::random && level && level != number) {
        Arguments::refuse("--level", "cannot go with a numbered --circuit, which has its own place");
    }
    if (!number && race::presets[setup.mode].format.ending == race::Ending::AllFinish && !level) number = 1;
    setup.circuit = withDirection(arguments, number);
}

} // namespace

std::optional<int> typedCircuit(const Arguments& arguments, const race::Rules& rules) {
    const auto typed = arguments.text("--circuit");
    if (!typed) return std::nullopt;
    if (base::findName(base::names("random"), *typed)) return race::CircuitChoice::random;
    const auto number = base::parseInteger(*typed);
    if (!number || *number < 1 || *number > rules.circuitCount()) {
        Arguments::refuse("--circuit", fmt::format(R"(must be from 1 to {}, or random, not "{}")",
                                                   rules.circuitCount(), base::excerpt(*typed)));
    }
    return static_cast<int>(*number);
}

std::optional<race::CircuitChoice> withDirection(const Arguments& arguments, std::optional<int> circuit) {
    const bool reverse = arguments.has("--reverse");
    if (!circuit && reverse) Arguments::refuse("--reverse", "needs a circuit: add --circuit");
    if (!circuit) return std::nullopt;
    return race::CircuitChoice{*circuit, reverse ? race::Direction::Reverse : race::Direction::Forward};
}

race::Track inChosenDirection(const Arguments& arguments, race::Track track) {
    if (!arguments.has("--reverse")) return track;
    if (!track.isCircuit()) Arguments::refuse("--reverse", "needs a circuit, and this track has no turn");
    return reversed(std::move(track));
}

std::vector<Option> roadOptions() {
    return {
        {"--mode", "MODE", "obstacle, bot (the default), versus, pack or trial"},
        {"--level", "N", "1 (the default) to 12: an open road, or the place of a random circuit"},
        {"--circuit", "N", "1 to 12 or random, in place of the open road. Pack and trial default to 1"},
        {"--reverse", "", "The circuit the other way round"},
        {"--seed", "N", "With the level, fixes an open road or a random circuit"},
        {"--laps", "N", "3 unless the track file says otherwise"},
    };
}

race::RaceSetup chosenRoad(const Arguments& arguments, const race::Rules& rules, race::Seed usualSeed,
                           race::Mode usualMode) {
    race::RaceSetup setup{.mode = arguments.choice<race::Mode>("--mode").value_or(usualMode),
                          .seed = usualSeed};
    const auto level = arguments.integer("--level", 1, rules.levelCount());
    const auto seed = arguments.bigInteger("--seed", 0, race::maxSeed);
    const auto laps = arguments.integer("--laps", 1, race::maxLaps);
    if (arguments.has("--track")) {
        useTrackFile(setup, arguments, rules);
    } else {
        useCircuit(setup, arguments, rules, level);
    }
    setup.level = level.value_or(setup.level);
    setup.seed = seed.value_or(setup.seed);
    setup.laps = laps.value_or(setup.laps);
    return setup;
}

} // namespace pothole::cli
