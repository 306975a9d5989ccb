#include "key_log.hpp"

namespace pothole::online {

KeyBits bitsOf(race::Command keys) {
    return static_cast<KeyBits>((keys.accelerate ? 1U : 0U) | (keys.brake ? 2U : 0U) | (keys.left ? 4U : 0U) |
                                (keys.right ? 8U : 0U) | (keys.turbo ? 16U : 0U));
}

race::Command keysOf(KeyBits bits) {
    return {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, (bits & 8U) != 0, (bits & 16U) != 0};
}

race::Command KeyLog::at(int frame) const {
    return frame >= 0 && frame < size() ? keysOf(m_keys[static_cast<std::size_t>(frame)]) : race::Command{};
}

void KeyLog::fillTo(int frames, race::Command keys) {
    if (frames > size()) m_keys.resize(static_cast<std::size_t>(frames), bitsOf(keys));
}

void KeyLog::add(const Stretch& stretch) {
    if (stretch.first > size() || stretch.end() <= size()) return;
    m_keys.insert(m_keys.end(), stretch.keys.begin() + (size() - stretch.first), stretch.keys.end());
}

Stretch KeyLog::stretch(std::size_t seat, int first, int mostFrames, int mostRuns) const {
    Stretch part{seat, first};
    int runs = 0;
    for (int frame = first; frame < std::min(size(), first + mostFrames); ++frame) {
        const KeyBits keys = m_keys[static_cast<std::size_t>(frame)];
        if (part.keys.empty() || part.keys.back() != keys) ++runs;
        if (runs > mostRuns) break;
        part.keys.push_back(keys);
    }
    return part;
}

int KeyLog::revTicks() const {
    int ticks = 0;
    while (ticks < gridTicks && at(std::min(gridTicks - ticks, size()) - 1).accelerate) ++ticks;
    return ticks;
}

std::vector<std::size_t> peopleOf(const race::RaceState& state) {
    std::vector<std::size_t> seats;
    for (std::size_t seat = 0; seat < state.drivers.size(); ++seat) {
        if (std::holds_alternative<race::Person>(state.drivers[seat])) seats.push_back(seat);
    }
    return seats;
}

void setRevTicks(session::RaceSession& session, std::size_t seat, int ticks) {
    const race::RaceState& state = session.confirmedState();
    if (state.tick > 0 || !state.road.isCircuit() || state.cars[seat].revTicks == ticks) return;
    session.revOnGrid(seat, false, 0);
    session.revOnGrid(seat, true, ticks);
}

void playLogs(session::RaceSession& session, const KeyLogs& logs) {
    for (const std::size_t seat : peopleOf(session.state())) {
        const KeyLog& log = logs[seat];
        setRevTicks(session, seat, log.revTicks());
        session.setSource(seat,
                          [&log](const race::RaceState& state) { return log.at(gridTicks + state.tick); });
    }
}

} // namespace pothole::online
