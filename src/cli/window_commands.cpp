#include "game_window.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/report.hpp"
#include "race_options.hpp"

namespace pothole::cli {
namespace {

void raceInWindow(const Call& call) {
    scenes::Content content(call.assetFolder());
    storage::Run run = chosenRun(call, content.rules, Audience::Window);
    GameWindow window(call, content, {call.dataFolder(), overridesOf(call)});
    window.game().onRaceEnd = [&](const race::RaceState& state) {
        call.out() << resultLine(state) << std::flush;
    };
    window.game().startRace(std::move(run));
    window.play();
}

void openScreen(const Call& call) {
    const auto names = scenes::Game::screenNames();
    const std::size_t screen = call.oneOf("SCREEN", names).value_or(0);
    scenes::Content content(call.assetFolder());
    GameWindow window(call, content, {call.dataFolder(), overridesOf(call)});
    window.game().open(names[screen]);
    window.play();
}

} // namespace

void openMainMenu(const Call& call) {
    openScreen(call);
}

Command raceCommand() {
    return {"race",
            "Open the window straight into a race",
            "pothole race --mode obstacle --level 3 --car1 gecko",
            raceOptions(),
            raceInWindow,
            raceHelp};
}

Command openCommand() {
    return {"open",
            "Open the window on one screen",
            "pothole open scores",
            {{"SCREEN", "", base::listOfChoices(scenes::Game::screenNames()), true}},
            openScreen};
}

} // namespace pothole::cli
