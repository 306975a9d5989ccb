#pragma once

#include "pothole/dice/messages.hpp"

namespace pothole::dice {

struct Car {
    std::string name;
    int cell = startCell;
    bool present = true; ///< False once its player has left.
};

/// One race. It moves only by the rules, so a client can keep its own copy and check the server with it.
class Table {
public:
    /// What everyone at the table is to be told.
    using News = std::vector<ServerMessage>;

    explicit Table(const Start& start);

    /// Moves the car whose turn it is. The race must not be over.
    News roll(int value);
    News leave(int seat);

    const Track& track() const { return m_track; }
    const std::vector<Car>& cars() const { return m_cars; }
    const Car& car(int seat) const { return m_cars[static_cast<std::size_t>(seat)]; }
    int turn() const { return m_turn; }
    std::optional<int> winner() const;

    /// Won, or left by everyone.
    bool isOver() const;

private:
    Turn passTurn();

    Track m_track;
    std::vector<Car> m_cars;
    int m_turn;
};

/// Draws the track and who goes first.
Start drawStart(std::vector<std::string> names, int length, base::Random& random);

} // namespace pothole::dice
