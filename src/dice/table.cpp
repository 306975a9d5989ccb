#include "pothole/dice/table.hpp"

namespace pothole::dice {

Table::Table(const Start& start) : m_track(start.track), m_turn(start.first) {
    for (const std::string& name : start.names) m_cars.push_back({name});
}

Table::News Table::roll(int value) {
    Car& mover = m_cars[static_cast<std::size_t>(m_turn)];
    Moved moved{m_turn, value, moveCar(m_track, mover.cell, value)};
    mover.cell = moved.move.cell;
    for (const Car& each : m_cars) moved.positions.push_back(each.cell);
    if (winner()) return {moved, Won{m_turn, mover.name}};
    return {moved, passTurn()};
}

Table::News Table::leave(int seat) {
    m_cars[static_cast<std::size_t>(seat)].present = false;
    if (seat != m_turn || isOver()) return {Left{seat}};
    return {Left{seat}, passTurn()};
}

std::optional<int> Table::winner() const {
    return car(m_turn).cell == m_track.length() ? std::optional(m_turn) : std::nullopt;
}

bool Table::isOver() const {
    return winner() || std::ranges::none_of(m_cars, &Car::present);
}

Turn Table::passTurn() {
    do {
        m_turn = (m_turn + 1) % static_cast<int>(m_cars.size());
    } while (!car(m_turn).present);
    return {m_turn};
}

Start drawStart(std::vector<std::string> names, int length, base::Random& random) {
    Start start{.names = std::move(names), .track = randomTrack(length, random)};
    start.first = random.between(0, static_cast<int>(start.names.size()) - 1);
    return start;
}

} // namespace pothole::dice
