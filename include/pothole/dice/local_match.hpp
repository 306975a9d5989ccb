#pragma once

#include "pothole/dice/match.hpp"

#include <deque>

namespace pothole::dice {

struct LocalPlayer {
    std::string name; ///< Any text: it never goes on the wire.
    bool isComputer = false;
};

/// People and computer players at one machine, with no network. Its first message is the Start.
class LocalMatch final : public Match {
public:
    /// Throws Error unless there are 1 to 10 players and 21 to 99 cells.
    LocalMatch(std::vector<LocalPlayer> players, int length, base::Random random);

    /// A computer rolls here, once everything before its turn has been taken.
    void update() override;
    std::optional<ServerMessage> next() override;
    const View& view() const override { return m_view; }
    bool mayRoll() const override;
    std::optional<int> roll() override;

private:
    const LocalPlayer* playerToRoll() const;
    int playTurn();

    std::vector<LocalPlayer> m_players;
    base::Random m_random;
    View m_view;
    std::deque<ServerMessage> m_news;
};

} // namespace pothole::dice
