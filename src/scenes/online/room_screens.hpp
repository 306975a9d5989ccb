#pragma once

#include "visit.hpp"

/// The screens that stand on the lobby, which owns the Visit and outlives them.
namespace pothole::scenes {

inline constexpr std::string_view lobbyName = "lobby";

/// A finished race as this machine's tables show it.
struct OnlineOutcome {
    storage::Run run;                        ///< Its players are this machine's: none, if it only watched.
    std::vector<std::string> names;          ///< By seat.
    std::string replay;                      ///< The file's text.
    std::optional<race::RaceSetup> nextRoad; ///< Of a cup that goes on.
};

/// These two take the place of everything above the lobby.
void openOnlineRace(Game& game, Visit& visit);
void openOnlineCupTable(Game& game, Visit& visit, const OnlineOutcome& outcome);

void openOnlineRaceMenu(Game& game, Visit& visit);
void openOnlineResults(Game& game, Visit& visit, OnlineOutcome outcome);

/// Asks first where others would suffer by it.
void leaveRoom(Game& game, const Visit& visit);
void askToCallOff(Game& game, Visit& visit);

/// What the next race is waiting for.
std::string waitingText(const Game& game, const Visit& visit);

} // namespace pothole::scenes
