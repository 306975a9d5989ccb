#pragma once

#include <algorithm>
#include <optional>
#include <vector>

namespace pothole::view {

/// Who watches a race on this machine. A player's number says which keys and which part of the screen are
/// theirs; a seat is a car's number in the race.
class Players {
public:
    explicit Players(std::vector<std::size_t> seats) : m_seats(std::move(seats)) {}

    /// Player 1 in the first seat, player 2 in the second, and so on.
    static Players inFirstSeats(std::size_t count) {
        std::vector<std::size_t> seats(count);
        for (std::size_t player = 0; player < count; ++player) seats[player] = player;
        return Players(std::move(seats));
    }

    std::size_t count() const { return m_seats.size(); }
    std::size_t seatOf(std::size_t player) const { return m_seats[player]; }

    std::optional<std::size_t> playerIn(std::size_t seat) const {
        const auto found = std::ranges::find(m_seats, seat);
        if (found == m_seats.end()) return std::nullopt;
        return static_cast<std::size_t>(found - m_seats.begin());
    }

private:
    std::vector<std::size_t> m_seats;
};

} // namespace pothole::view
