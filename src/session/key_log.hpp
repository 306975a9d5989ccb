#pragma once

#include "pothole/race/key_script.hpp"

namespace pothole::session {

/// What every seat has pressed, kept as changes of keys. With the race's start it is the whole race.
class KeyLog {
public:
    /// The keys that were held after that many ticks. Ticks come in order.
    void record(int afterTicks, const race::SeatCommands& keys);

    /// It can stand in for the seat's driver.
    const race::KeyScript& scriptOf(std::size_t seat) const { return m_scripts.at(seat); }

private:
    std::array<race::KeyScript, race::maxCars> m_scripts;
};

} // namespace pothole::session
