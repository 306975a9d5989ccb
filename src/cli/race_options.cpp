#include "race_options.hpp"

#include "grid_options.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/storage/new_run.hpp"
#include "road_options.hpp"
#include "storage/run_replay.hpp"
#include "storage/run_start.hpp"

namespace pothole::cli {
namespace {

storage::Run newRun(const Arguments& arguments, const race::Rules& rules, Audience audience) {
    race::RaceSetup setup =
        chosenRoad(arguments, rules, audience == Audience::Window ? storage::freshSeed() : 1);
    chooseCars(setup, arguments, rules, audience);
    storage::Run run = storage::runAtStart(rules, setup);
    if (audience == Audience::Window) run.id = storage::newRunId();
    return run;
}

storage::Run loadedRun(const Arguments& arguments, const race::Rules& rules) {
    std::vector<std::string_view> fixedBySave = carOptionNames();
    fixedBySave.insert(fixedBySave.begin(),
                       {"--track", "--mode", "--level", "--seed", "--laps", "--circuit", "--reverse"});
    for (const std::string_view option : fixedBySave) {
        if (arguments.has(option))
            Arguments::refuse(option, "cannot go with --load: the save holds the whole race");
    }
    return storage::readSave(*arguments.path("--load"), rules).run;
}

} // namespace

std::vector<Option> raceOptions() {
    std::vector<Option> options = roadOptions();
    options.push_back({"--track", "FILE", "Race on a track file", {FileAccess::Read, "track"}});
    options.push_back({"--load", "SAVE", "Go on with a saved race", {FileAccess::Read, "save"}});
    options.push_back({"--record", "FILE", "Write the race's replay", {FileAccess::Write, "replay"}});
    std::ranges::copy(gridOptions(), std::back_inserter(options));
    return options;
}

std::string raceHelp(const std::filesystem::path& assetFolder) {
    return fmt::format(
        "A MODEL is {}.\nA DRIVER is a bot ({}) or a key script such as\n"
        "\"0:up 300:up+left 340:up+turbo 400:none\": after that many ticks of 1/100 s, hold those keys.\n"
        "@FILE reads the key script from a file.",
        base::listOfChoices(race::loadRules(assetFolder).modelNames()),
        base::listOfChoices(base::namesOf<race::BotRank>));
}

storage::Run chosenRun(const Arguments& arguments, const race::Rules& rules, Audience audience) {
    storage::Run run =
        arguments.has("--load") ? loadedRun(arguments, rules) : newRun(arguments, rules, audience);
    chooseDrivers(run.state, arguments, audience);
    storage::noteDrivers(run);
    return run;
}

void recordIfAsked(const Arguments& arguments, const storage::Run& run) {
    const auto file = arguments.path("--record");
    if (!file) return;
    base::writeFileAtomically(*file, storage::replayJsonOf(run));
    if (const int first = run.replay->start.tick; first > 0) {
        arguments.warn(
            {fmt::format("{}: the replay starts at tick {}, since the race was saved without one or "
                         "is too long for one",
                         base::pathText(*file), first)});
    }
}

} // namespace pothole::cli
