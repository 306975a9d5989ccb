#include "commands.hpp"
#include "pothole/race/generator.hpp"

namespace pothole::cli {
namespace {

void printTrack(const Arguments& arguments) {
    const race::Rules rules = race::loadRules(arguments.assetFolder());
    const race::Mode mode = arguments.choice<race::Mode>("--mode").value_or(race::Mode::Bot);
    const int level = arguments.integer("--level", 1, rules.levelCount()).value_or(1);
    const race::Seed seed = arguments.bigInteger("--seed", 0, race::maxSeed).value_or(1);
    const int laps = arguments.integer("--laps", 1, race::maxLaps).value_or(race::standardLaps);
    arguments.out() << trackJson(generateTrack(rules, mode, level, seed, laps));
}

} // namespace

Command trackCommand() {
    return {"track",
            "Print a generated road as a track file",
            "pothole track --level 5 --seed 42 > tracks/dunes.json",
            {
                {"--mode", "MODE", "obstacle, bot (the default) or versus"},
                {"--level", "N", "1 (the default) to 12"},
                {"--seed", "N", "Default 1"},
                {"--laps", "N", "Default 3. The laps of an obstacle run are printed as one"},
            },
            printTrack};
}

} // namespace pothole::cli
