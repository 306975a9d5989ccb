#include "room_screens.hpp"

#include "entrance.hpp"
#include "party.hpp"
#include "scene_kit/dialogs.hpp"

namespace pothole::scenes {

bool isInRoom(const Game& game) {
    const ui::SceneStack& scenes = game.shell.scenes;
    for (std::size_t index = 0; index < scenes.size(); ++index) {
        if (scenes.at(index).name() == lobbyName) return true;
    }
    return false;
}

void leaveRoom(Game& game, const Visit& visit) {
    const auto leave = [&scenes = game.shell.scenes] {
        scenes.popTo(lobbyName);
        scenes.pop();
    };
    const base::Translator& text = game.shell.text;
    if (visit.isInside() && visit.hosting() && visit.client().lobby().members.size() > 1) {
        openQuestion(game, text("online.ask_close"), text("online.leave"), leave);
    } else if (visit.isInside() && visit.stage() != online::Stage::Gathering &&
               !visit.client().me()->seats.empty()) {
        openQuestion(game, text(visit.hosting() ? "online.ask_call_off" : "online.ask_leave"),
                     text("online.leave"), leave);
    } else {
        leave();
    }
}

void askToCallOff(Game& game, Visit& visit) {
    const base::Translator& text = game.shell.text;
    openQuestion(game, text("online.ask_call_off"), text("online.call_off"),
                 [&visit] { visit.client().callOff(); });
}

std::string waitingText(const Game& game, const Visit& visit) {
    const base::Translator& text = game.shell.text;
    const online::Lobby& lobby = visit.client().lobby();
    if (visit.isComingBack()) return text("online.coming_back");
    if (lobby.awaitedPlayers > 0) return text("online.awaits_players", lobby.awaitedPlayers);
    const std::vector<online::Player> awaited = visit.awaitedPlayers();
    if (awaited.empty() || lobby.stage == online::Stage::Racing) return text("online.starting");
    const bool isCounting = lobby.secondsToStart > 0;
    const std::string countdown = text("online.starts_in", lobby.secondsToStart);
    if (!visit.client().me()->isReady) return isCounting ? countdown : text("online.starts_when_ready");
    const std::string whom = awaited.size() > 2 ? text("online.waiting_for_many", awaited.size())
                                                : text("online.waiting_for", namesText(game, awaited));
    return isCounting ? whom + " · " + countdown : whom;
}

} // namespace pothole::scenes
