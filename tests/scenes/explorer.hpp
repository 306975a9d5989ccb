#pragma once

#include "fixture.hpp"

/// Finds the game's screens by trying what each of them offers, so that a new one is tested unasked.
namespace pothole::test {

struct Wait {};

/// A row of the dock beside Life's board, which is a menu but not on the stack.
struct DockOrder {
    std::string_view key;
};

/// A menu item's index, an action, an order, or letting ten seconds pass.
using Move = std::variant<std::size_t, Action, DockOrder, Wait>;

struct Route {
    std::vector<Move> moves; ///< From the main menu of a furnished game.
    std::string stack;       ///< Where they lead, such as "menu/race/pause".
};

/// Provides a track file, a race that is about to end in a high score, and what Dice Race would ask for.
void furnish(const Fixture& fixture);

/// One route for each way from a stack of screens to another.
const std::vector<Route>& everyRoute();
void follow(const Fixture& fixture, const Route& route, Device device);

std::string stackOf(const Fixture& fixture);

/// Does what a player with only this device would. False if that never leads to the main menu.
bool returnToMainMenu(const Fixture& fixture, Device device);

} // namespace pothole::test
