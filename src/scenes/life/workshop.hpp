#pragma once

#include "dock.hpp"
#include "files.hpp"

namespace pothole::scenes::sandbox {

/// Everything that the player works with, and the orders that can be given to it.
class Workshop {
public:
    /// Starts on a pattern that is already running.
    Workshop(Game& game, const gfx::Rect& boardArea);

    std::vector<Order> orders();
    void toggleRunning();
    void turnStamp() { hand.hold(hand.stamp().turned()); }

    Simulation simulation;
    Camera camera;
    Hand hand;
    Files files;

private:
    void addTimeOrders(std::vector<Order>& all);
    void addEditOrders(std::vector<Order>& all);
    void browseShelf();
    void fillAtRandom();
    void clear();

    Game& m_game;
    std::size_t m_shelfFocus = 0;
};

} // namespace pothole::scenes::sandbox
