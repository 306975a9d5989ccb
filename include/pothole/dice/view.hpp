#pragma once

#include "pothole/dice/table.hpp"

namespace pothole::dice {

enum class Stage {
    Connecting,
    Naming,  ///< A nickname is wanted.
    Joining, ///< One has been sent.
    Waiting, ///< In the lobby.
    Playing,
    Finished,
    Failed,
};

/// What a player knows, from the messages so far.
struct View {
    Stage stage = Stage::Connecting;

    int playersWanted = 0;
    std::optional<Rejection> rejection; ///< Of the last nickname.
    std::string name;
    std::vector<std::string> waiting;

    std::optional<Table> table; ///< From the start on.
    int seat = 0;
    bool refereeRolls = false;
    bool turnIsOpen = false; ///< The table's turn has been announced, and not yet played.
};

/// Takes in one message. Throws Error if it has no place at this stage or breaks the rules, so that whatever
/// shows a View can trust it.
void follow(View& view, const ServerMessage& message);

} // namespace pothole::dice
