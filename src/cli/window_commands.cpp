#include "game_window.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/report.hpp"
#include "race_options.hpp"
#include "scenes/replays/replays.hpp"

namespace pothole::cli {
namespace {

void raceInWindow(const Arguments& arguments) {
    scenes::Content content(arguments.assetFolder());
    storage::Run run = chosenRun(arguments, content.rules, Audience::Window);
    GameWindow window(arguments, content, {arguments.dataFolder(), overridesOf(arguments)});
    window.game().onRaceEnd = [&](const race::RaceState& state) { window.print(resultLine(state)); };
    // The file gets the last race that was finished, or else as much as was driven.
    std::optional<storage::Run> recorded;
    window.game().onRaceStop = [&](const storage::Run& stopped) {
        if (recorded && recorded->state.isOver() && !stopped.state.isOver()) return;
        recorded = stopped;
        if (!stopped.state.isOver()) return;
        window.game().shell.attempt("problem.write",
                                    [&](storage::Notices&) { recordIfAsked(arguments, stopped); });
    };
    window.game().startRace(std::move(run));
    window.play();
    if (recorded) recordIfAsked(arguments, *recorded);
}

void watchInWindow(const Arguments& arguments) {
    const scenes::ReplayFile file = scenes::ReplayFile::read(*arguments.path("FILE"));
    scenes::Content content(arguments.assetFolder());
    GameWindow window(arguments, content, {arguments.dataFolder(), overridesOf(arguments)});
    openReplay(window.game(), [file] { return scenes::ReplayFile(file); });
    window.game().shell.settle();
    window.play();
}

void openScreen(const Arguments& arguments) {
    const auto names = scenes::Game::screenNames();
    const std::size_t screen = arguments.oneOf("SCREEN", names).value_or(0);
    scenes::Content content(arguments.assetFolder());
    GameWindow window(arguments, content, {arguments.dataFolder(), overridesOf(arguments)});
    window.game().open(names[screen]);
    window.play();
}

} // namespace

void openMainMenu(const Arguments& arguments) {
    openScreen(arguments);
}

Command raceCommand() {
    return {"race",
            "Open the window straight into a race",
            "pothole race --mode obstacle --level 3 --car1 gecko",
            raceOptions(),
            raceInWindow,
            raceHelp};
}

Command replayCommand() {
    return {"replay",
            "Open the window on a replay",
            "pothole replay best.json",
            {{"FILE", "", "The replay", {FileAccess::Read, "replay"}, true}},
            watchInWindow};
}

Command openCommand() {
    return {"open",
            "Open the window on one screen",
            "pothole open scores",
            {{"SCREEN", "", base::listOfChoices(scenes::Game::screenNames()), {}, true}},
            openScreen};
}

} // namespace pothole::cli
