#include "pothole/race/generator.hpp"
#include "road_options.hpp"
#include "track_check.hpp"

namespace pothole::cli {
namespace {

void printTrack(const Arguments& arguments) {
    const race::Rules rules = race::loadRules(arguments.assetFolder());
    const race::RaceSetup setup = chosenRoad(arguments, rules, 1);
    if (!setup.circuit) {
        arguments.out() << trackJson(generateTrack(rules, setup.mode, setup.level, setup.seed, setup.laps));
        return;
    }
    race::Track track = circuitTrack(rules, *setup.circuit, setup.level, setup.seed);
    if (setup.laps != track.laps) track.medalSeconds = track.reverseMedalSeconds = std::nullopt;
    track.laps = setup.laps;
    track.seed = setup.seed;
    arguments.out() << trackJson(track);
}

} // namespace

Command trackCommand() {
    std::vector<Option> options = roadOptions();
    options.push_back({"--check",
                       "FILE",
                       "Say whether that track file loads and has a fair way through",
                       {FileAccess::Read, "track"}});
    return {
        "track",
        "Print a road or a circuit as a track file, or check one",
        "pothole track --level 5 --seed 42 > tracks/dunes.json",
        options,
        [](const Arguments& arguments) { (arguments.has("--check") ? checkTrack : printTrack)(arguments); },
        [](const std::filesystem::path&) -> std::string {
            return "The laps of an obstacle run on the open road are printed as one.";
        }};
}

} // namespace pothole::cli
