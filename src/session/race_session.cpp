#include "race_session.hpp"

#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"
#include "replay/recorder.hpp"
#include "storage/run_replay.hpp"

namespace pothole::session {
namespace {

/// A corrected guess can move an event by a few ticks. Within this many it is still the same event.
constexpr int sameEventTicks = 20;

/// For the rivals behind the last player.
constexpr int longestWait = 30 * 60 * race::ticksPerSecond;

bool isSameEvent(const race::Event& a, const race::Event& b) {
    return a.seat == b.seat && a.kind == b.kind && a.item == b.item &&
           std::abs(a.tick - b.tick) <= sameEventTicks;
}

} // namespace

RaceSession::RaceSession(const race::Rules& rules, storage::Run run)
    : m_rules(&rules), m_run(std::move(run)), m_seats(m_run.state.cars.size()) {
    if (!hasReplay(m_run)) m_run.replay = replay::startRecording(rules, m_run.state);
    recordChange();
}

RaceSession::RaceSession(const race::Rules& rules, race::RaceState start)
    : m_rules(&rules), m_run{.state = std::move(start)}, m_seats(m_run.state.cars.size()) {}

void RaceSession::seatDriver(std::size_t seat, race::Driver driver) {
    if (m_confirmed) race::seatDriver(*m_confirmed, seat, driver);
    race::seatDriver(m_run.state, seat, std::move(driver));
    recordChange();
}

void RaceSession::revOnGrid(std::size_t seat, bool throttle, int ticks) {
    race::revOnGrid(m_run.state, seat, throttle, ticks);
    recordChange();
}

void RaceSession::recordChange() {
    if (m_run.replay) replay::recordChange(*m_run.replay, confirmedState());
}

storage::Run RaceSession::confirmedRun() const {
    storage::Run run = m_run;
    if (m_confirmed) run.state = *m_confirmed;
    return run;
}

const std::vector<SessionEvent>& RaceSession::advance() {
    m_reports.clear();
    m_newEvents.clear();
    if (confirmedState().isOver()) return m_reports;
    if (hasLateSeats()) {
        advanceOnGuesses();
        return m_reports;
    }
    race::SeatCommands keys;
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        if (m_seats[seat].source) keys[seat] = m_seats[seat].source(m_run.state);
    }
    stepConfirmed(m_run.state, keys);
    return m_reports;
}

void RaceSession::runTo(int lastTick) {
    while (!state().isOver() && state().tick < lastTick) advance();
}

bool RaceSession::havePlayersFinished() const {
    const race::RaceState& confirmed = confirmedState();
    for (std::size_t player = 0; player < confirmed.playerCount(); ++player) {
        if (!confirmed.hasFinished(confirmed.cars[confirmed.seatOf(player)])) return false;
    }
    return confirmed.playerCount() > 0;
}

storage::Run RaceSession::runToTheLine() const {
    RaceSession rest(*m_rules, confirmedRun());
    rest.runTo(std::min(rest.state().tick, race::maxTicks - longestWait) + longestWait);
    return rest.run();
}

bool RaceSession::hasLateSeats() const {
    return std::ranges::any_of(m_seats, &Seat::isLate);
}

/// A seat whose keys are not yet known goes on holding its latest.
race::SeatCommands RaceSession::keysAhead(std::size_t ticksAhead) const {
    race::SeatCommands keys;
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        const auto& known = m_seats[seat].known;
        keys[seat] =
            known.empty() ? m_seats[seat].lastConfirmed : known[std::min(ticksAhead, known.size() - 1)];
    }
    return keys;
}

void RaceSession::stepConfirmed(race::RaceState& state, const race::SeatCommands& peopleKeys) {
    m_keys = askSeats(state, *m_rules, peopleKeys);
    m_stepped.clear();
    stepSeats(state, *m_rules, m_keys, m_stepped);
    if (m_run.replay) recordTick(*m_run.replay, m_keys, state);
    if (m_run.recording) m_run.recording->record(state.tick, state.cars[state.seatOf(0)]);
    for (const race::Event& event : m_stepped) report(event, true);
}

void RaceSession::advanceOnGuesses() {
    if (!m_confirmed) m_confirmed = m_run.state;
    for (Seat& seat : m_seats) {
        if (!seat.isLate) seat.known.push_back(seat.source ? seat.source(m_run.state) : race::Command{});
    }
    ++m_ticksAhead;

    const auto knowsNextTick = [](const Seat& seat) { return !seat.known.empty(); };
    for (; m_ticksAhead > 0 && std::ranges::all_of(m_seats, knowsNextTick) && !m_confirmed->isOver();
         --m_ticksAhead) {
        stepConfirmed(*m_confirmed, keysAhead(0));
        for (Seat& seat : m_seats) {
            seat.lastConfirmed = seat.known.front();
            seat.known.pop_front();
        }
    }
    std::erase_if(m_predicted,
                  [&](const race::Event& event) { return event.tick + sameEventTicks < m_confirmed->tick; });

    m_run.state = *m_confirmed;
    m_stepped.clear();
    for (int ahead = 0; ahead < m_ticksAhead && !m_run.state.isOver(); ++ahead) {
        m_keys = askSeats(m_run.state, *m_rules, keysAhead(static_cast<std::size_t>(ahead)));
        stepSeats(m_run.state, *m_rules, m_keys, m_stepped);
    }
    for (const race::Event& event : m_stepped) report(event, false);
}

void RaceSession::report(const race::Event& event, bool confirmed) {
    const auto earlier = std::ranges::find_if(
        m_predicted, [&](const race::Event& other) { return isSameEvent(event, other); });
    const bool isNew = earlier == m_predicted.end();
    if (isNew) m_newEvents.push_back(event);
    if (isNew || confirmed) m_reports.push_back({event, confirmed, isNew});
    if (isNew && !confirmed) m_predicted.push_back(event);
    if (!isNew && confirmed) m_predicted.erase(earlier);
}

} // namespace pothole::session
