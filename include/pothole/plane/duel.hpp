#pragma once

#include "pothole/plane/fleet.hpp"
#include "pothole/plane/hunt.hpp"

namespace pothole::plane {

/// The player and the computer take turns, each hunting a plane of the same shape on a map of their own.
/// The computer always gets to answer, so going first is no advantage.
class Duel {
public:
    enum class State { PlayersTurn, ComputersTurn, PlayerWon, ComputerWon, Draw };

    /// A hunter, and the plane that they are after.
    struct Side {
        explicit Side(const Placement& placement) : target(placement), hunt(mapOf(placement)) {}

        Placement target;
        Hunt hunt;
    };

    explicit Duel(base::Random random);

    /// Both do nothing out of turn.
    std::optional<Shot> playerShoots(Cell cell);
    std::optional<Shot> computerShoots();

    State state() const;
    const Side& player() const { return m_player; }
    const Side& computer() const { return m_computer; }

private:
    base::Random m_random;
    Side m_player;
    Side m_computer;
};

} // namespace pothole::plane
