#include "pothole/plane/duel.hpp"

#include "pothole/plane/likelihood.hpp"

namespace pothole::plane {

Duel::Duel(base::Random random)
    : m_random(random), m_player(randomPlacement(m_random)),
      m_computer(randomPlacement(m_random, m_player.target.shape)) {}

std::optional<Shot> Duel::playerShoots(Cell cell) {
    if (state() != State::PlayersTurn) return std::nullopt;
    return m_player.hunt.shoot(cell);
}

std::optional<Shot> Duel::computerShoots() {
    if (state() != State::ComputersTurn) return std::nullopt;
    return m_computer.hunt.shoot(aim(m_computer.hunt.chart(), m_random));
}

Duel::State Duel::state() const {
    if (m_player.hunt.shots() > m_computer.hunt.shots()) return State::ComputersTurn;
    if (m_player.hunt.isOver()) return m_computer.hunt.isOver() ? State::Draw : State::PlayerWon;
    return m_computer.hunt.isOver() ? State::ComputerWon : State::PlayersTurn;
}

} // namespace pothole::plane
