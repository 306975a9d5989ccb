#pragma once

#include "messages.hpp"
#include "stand_in.hpp"

namespace pothole::online {

/// The server's race. It keeps to its own clock and waits for nobody: a seat whose keys are late goes on with
/// its last ones, and after a second a bot drives it.
class Referee {
public:
    /// The countdown begins at `zero`.
    Referee(const race::Rules& rules, const race::RaceState& grid, Time zero);
    Referee(const Referee&) = delete;
    Referee& operator=(const Referee&) = delete;

    /// Keys that are in time become final at once. Those for the far future are ignored.
    void hear(const Stretch& stretch);
    /// A bot takes over without waiting, until the seat's keys come again.
    void abandon(std::size_t seat);

    /// Runs the ticks that are due. Returns the checks that they lead to.
    std::vector<Check> advanceTo(Time now);

    int millisecondsAt(Time now) const { return millisecondsOf(now - m_zero); }
    const std::vector<std::size_t>& people() const { return m_people; }
    const KeyLogs& logs() const { return m_logs; }
    const storage::Run& run() const { return m_session.run(); }
    const std::optional<Check>& lastCheck() const { return m_lastCheck; }

private:
    struct Seat {
        race::Command latest;
        int heardUpTo = 0;
        int framesMissed = 0; ///< In a row.
        std::optional<StandIn> bot;
    };

    void settleKeys(std::size_t seat);
    void stepFrame();
    void runOut();

    const race::Rules& m_rules;
    Time m_zero;
    std::vector<std::size_t> m_people;
    KeyLogs m_logs;
    std::array<Seat, race::maxCars> m_seats;
    session::RaceSession m_session;
    int m_frame = 0;
    std::optional<int> m_lastTick; // Known once no person is racing any more.
    std::optional<Check> m_lastCheck;
};

} // namespace pothole::online
