#pragma once

#include "pothole/race/command.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

struct Position {
    Fixed distance;
    Fixed lane;
};

/// How one car went into this tick.
struct Move {
    std::size_t seat = 0;
    Command keys;
    Position from; ///< Shows afterwards who drove into whom.
    Surface surface{};
};

/// One of two cars that touch.
struct Party {
    Car& car;
    const Move& move;
};

/// One move for each car that is racing as the tick begins.
class Moves {
public:
    Moves(const RaceState& state, const SeatCommands& commands) {
        for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
            const Car& car = state.cars[seat];
            if (!state.isRacing(car)) continue;
            const Command keys = car.repairTicks > 0 ? Command{.brake = true} : commands[seat];
            m_moves[m_count++] = {
                seat, keys, {car.distance, car.side.lane}, state.road.surfaceAt(car.distance)};
        }
    }

    const Move* begin() const { return m_moves.data(); }
    const Move* end() const { return m_moves.data() + m_count; }

    /// Calls `visit` for each two moves. True if it said so for any.
    template <class Visit>
    bool forEachPair(Visit visit) const {
        bool any = false;
        for (const Move* first = begin(); first != end(); ++first) {
            for (const Move* second = first + 1; second != end(); ++second)
                any = visit(*first, *second) || any;
        }
        return any;
    }

private:
    std::array<Move, maxCars> m_moves;
    std::size_t m_count = 0;
};

} // namespace pothole::race
