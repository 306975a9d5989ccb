#include "pothole/race/report.hpp"
#include "race_options.hpp"
#include "session/race_session.hpp"

namespace pothole::cli {
namespace {

constexpr int anHour = 3600 * race::ticksPerSecond;

void simulate(const Arguments& arguments) {
    const int lastTick = arguments.integer("--ticks", 0, race::maxTicks).value_or(anHour);
    const auto saveFile = arguments.path("--save");
    const race::Rules rules = race::loadRules(arguments.assetFolder());
    session::RaceSession session(rules, chosenRun(arguments, rules, Audience::Measurement));
    const race::RaceState& state = session.state();

    const bool trace = arguments.has("--trace");
    if (arguments.has("--keys") && !trace) Arguments::refuse("--keys", "goes with --trace");
    const std::size_t seatsWithKeys = arguments.has("--keys") ? state.cars.size() : 0;
    while (!state.isOver() && state.tick < lastTick && arguments.out()) {
        session.advance();
        if (trace)
            arguments.out() << traceLineWithKeys(state, session.newEvents(),
                                                 std::span(session.keys()).first(seatsWithKeys));
    }
    if (saveFile) storage::writeSave(*saveFile, session.run());
    recordIfAsked(arguments, session.run());
    arguments.out() << resultLine(state);
}

} // namespace

Command simCommand() {
    std::vector<Option> options = raceOptions();
    options.push_back({"--ticks", "N", "Stop at this tick of the race (default 360000)"});
    options.push_back({"--trace", "", "Print a line of JSON after every tick"});
    options.push_back({"--keys", "", "With --trace: add the keys that each seat held"});
    options.push_back(
        {"--save", "FILE", "Write the race as it ends up, like a save slot", {FileAccess::Write, "save"}});
    return {"sim",
            "Run a race without a window, and print its result as JSON",
            "pothole sim --level 3 --seed 42 --p1 ace --p2 rookie",
            options,
            simulate,
            raceHelp};
}

} // namespace pothole::cli
