#include "win_tally.hpp"

#include "cup.hpp"
#include "pothole/race/standings.hpp"

#include <utility>

namespace pothole::career {

void WinTally::count(const storage::Run& run) {
    const race::RaceState& state = run.state;
    const Contest contest{state.mode, state.playerCount(), run.tourStage, run.cup.has_value()};
    if (contest != m_contest) *this = {};
    m_contest = contest;
    ++m_rounds;
    if (state.cars.size() == 1) {
        countLoneRun(state);
        return;
    }
    const auto winner = run.cup ? cupTable(run.cup->results).front().seat : race::winnerOf(state);
    if (!winner) return;
    const auto player = state.playerIn(*winner);
    ++(player ? m_playerWins[*player] : m_rivalWins);
}

void WinTally::countLoneRun(const race::RaceState& state) {
    const bool isStockCircuit = state.circuit && state.circuit->number != race::CircuitChoice::random;
    const Course course{state.level, state.laps, state.circuit, state.trackName,
                        state.isEndless() || isStockCircuit ? 0 : state.seed};
    const int merit = state.isEndless() ? state.cars.front().score.total() : -state.tick;
    if (std::exchange(m_course, course) != course) {
        m_bestMerit = merit;
    } else if (merit > m_bestMerit) {
        m_bestMerit = merit;
        ++m_playerWins[0];
    } else if (merit < m_bestMerit) {
        ++m_rivalWins;
    }
}

} // namespace pothole::career
