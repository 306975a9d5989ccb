#include "online_window.hpp"

#include "game_window.hpp"
#include "pothole/race/report.hpp"
#include "race_options.hpp"
#include "scenes/online/entrance.hpp"
#include "scenes/online/party.hpp"
#include "scenes/online/visit.hpp"

namespace pothole::cli {

void joinInWindow(const Arguments& arguments, online::JoinRequest request, race::Driver driver) {
    scenes::Content content(arguments.assetFolder());
    GameWindow window(arguments, content, {arguments.dataFolder(), overridesOf(arguments)});
    scenes::Game& game = window.game();
    game.onRaceEnd = [&](const race::RaceState& state) { window.print(resultLine(state)); };
    game.onRaceStop = [&](const storage::Run& run) {
        game.shell.attempt("problem.write", [&](storage::Notices&) { recordIfAsked(arguments, run); });
    };
    online::Player player = partyOf(game, 1).front();
    if (arguments.has("--name")) player.name = request.players.front().name;
    if (arguments.has("--car1")) player.model = request.players.front().model;
    request.players = {player};
    // No list of games is shown on this way in, so nobody else is asked anything.
    openLobby(game, scenes::realNetwork(game.rules, {}),
              {.join = std::move(request), .firstDriver = std::move(driver)});
    game.shell.settle();
    window.play();
}

} // namespace pothole::cli
