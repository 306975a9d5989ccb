#include "pothole/race/generator.hpp"
#include "road_options.hpp"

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
    return {"track",
            "Print a road or a circuit as a track file",
            "pothole track --level 5 --seed 42 > tracks/dunes.json",
            roadOptions(),
            printTrack,
            [](const std::filesystem::path&) -> std::string {
                return "The laps of an obstacle run on the open road are printed as one.";
            }};
}

} // namespace pothole::cli
