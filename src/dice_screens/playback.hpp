#pragma once

#include "pothole/dice/match.hpp"

#include <deque>
#include <functional>

namespace pothole::scenes::dice_race {

/// Plays a match's moves out in time. The match runs ahead; this is what the player has seen of it.
class Playback {
public:
    /// The parts of a move, in order. The cell's effect takes the last two.
    enum class Phase : std::uint8_t { Tumble, Hop, Jolt, Slide, Rest };

    struct Car {
        float place = dice::startCell; ///< Between cells while it moves.
        float lift = 0;                ///< 0 to 1 in a hop.
        bool present = true;
    };

    /// The match must have started, and must outlive this.
    explicit Playback(dice::Match& match);

    /// Polls the match, and moves on by `seconds`.
    void update(float seconds);

    const std::vector<Car>& cars() const { return m_cars; }
    /// The seat that moves, or is to roll.
    int activeSeat() const;
    std::optional<int> winner() const { return m_winner; }

    /// The move being shown, or else the last one.
    const std::optional<dice::Moved>& move() const { return m_move; }
    std::optional<Phase> phase() const { return m_phase; }
    /// From 0 to 1 through the phase.
    float progress() const { return m_elapsed / duration(); }
    /// Of the cell that the move landed on.
    int effect() const { return m_match.view().table->track().effectOf(m_move->move.landed); }

    bool hasCaughtUp() const { return !m_phase && m_waiting.empty(); }
    int movesBehind() const;

    std::function<void(Phase)> onPhase;
    std::function<void()> onCellReached;
    std::function<void(int seat)> onLeft;
    std::function<void()> onWon;

private:
    Car& car(int seat) { return m_cars[static_cast<std::size_t>(seat)]; }
    void takeMessages();
    void showNext();
    void begin(std::optional<Phase> phase);
    std::optional<Phase> following() const;
    float duration() const;
    void placeCar();

    dice::Match& m_match;
    std::vector<Car> m_cars;
    std::deque<dice::ServerMessage> m_waiting;
    std::optional<dice::Moved> m_move;
    std::optional<Phase> m_phase;
    float m_elapsed = 0;
    float m_from = dice::startCell;
    std::optional<int> m_winner;
};

} // namespace pothole::scenes::dice_race
