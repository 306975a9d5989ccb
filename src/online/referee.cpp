#include "referee.hpp"

#include "pothole/race/report.hpp"

namespace pothole::online {
namespace {

constexpr int framesUntilBot = race::ticksPerSecond;
constexpr int farthestAhead = 2 * race::ticksPerSecond;
/// For the bots behind the last person, who drive on at once.
constexpr int longestRunOut = 5 * 60 * race::ticksPerSecond;
/// So that no room keeps the others waiting.
constexpr int mostTicksAtOnce = 100;

} // namespace

Referee::Referee(const race::Rules& rules, const race::RaceState& grid, Time zero)
    : m_rules(rules), m_zero(zero), m_people(peopleOf(grid)), m_session(rules, storage::Run{.state = grid}) {}

void Referee::hear(const Stretch& stretch) {
    if (m_lastTick || stretch.keys.empty() || stretch.end() > m_frame + farthestAhead) return;
    Seat& seat = m_seats[stretch.seat];
    KeyLog& log = m_logs[stretch.seat];
    if (stretch.end() > seat.heardUpTo) {
        seat.heardUpTo = stretch.end();
        seat.latest = keysOf(stretch.keys.back());
    }
    const int before = log.size();
    log.add(stretch);
    if (log.size() == before) return;
    seat.framesMissed = 0;
    seat.bot.reset();
}

void Referee::abandon(std::size_t seat) {
    m_seats[seat].framesMissed = framesUntilBot;
}

std::vector<Check> Referee::advanceTo(Time now) {
    std::vector<Check> checks;
    const race::RaceState& state = m_session.state();
    const auto due = std::min<std::int64_t>((now - m_zero) / frameTime, m_frame + mostTicksAtOnce);
    while (!m_lastTick && m_frame < due) {
        stepFrame();
        if (state.tick > 0 && state.tick % ticksPerCheck == 0)
            checks.push_back({state.tick, worldHash(state)});
    }
    if (m_lastTick && !m_lastCheck) runOut();
    return checks;
}

void Referee::settleKeys(std::size_t seat) {
    if (m_logs[seat].size() > m_frame) return;
    Seat& late = m_seats[seat];
    if (++late.framesMissed <= framesUntilBot) {
        m_logs[seat].add(late.latest);
        return;
    }
    if (!late.bot) late.bot.emplace(m_rules, race::Bot{.rank = race::BotRank::Rookie});
    m_logs[seat].add(m_frame < gridTicks ? race::Command{} : late.bot->keys(m_session.state(), seat));
}

void Referee::stepFrame() {
    for (const std::size_t seat : m_people) settleKeys(seat);
    if (m_frame == gridTicks) playLogs(m_session, m_logs);
    if (m_frame++ < gridTicks) return;
    m_session.advance();
    const race::RaceState& state = m_session.state();
    const auto isRacing = [&](std::size_t seat) { return state.isRacing(state.cars[seat]); };
    if (state.isOver() || state.tick == longestRace || std::ranges::none_of(m_people, isRacing))
        m_lastTick = std::min(state.tick + longestRunOut, longestRace);
}

void Referee::runOut() {
    const race::RaceState& state = m_session.state();
    m_session.runTo(std::min(*m_lastTick, state.tick + mostTicksAtOnce));
    if (state.isOver() || state.tick == m_lastTick) m_lastCheck = Check{state.tick, worldHash(state), true};
}

} // namespace pothole::online
