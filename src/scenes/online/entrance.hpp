#pragma once

#include "pothole/scenes/game.hpp"

/// The ways into online play.
namespace pothole::scenes {

class Network;
struct Errand;

/// On the real network, or on none if the game is `loopbackOnly`.
void openOnline(Game& game);
void openOnlineOver(Game& game, std::shared_ptr<Network> network);

/// Hosts or joins. The screen stays under all others of the room, and going back from it leaves the room.
void openLobby(Game& game, std::shared_ptr<Network> network, Errand errand);

bool isInRoom(const Game& game);

} // namespace pothole::scenes
