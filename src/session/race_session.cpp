#include "race_session.hpp"

#include "pothole/race/setup.hpp"
#include "pothole/race/step.hpp"
#include "replay/recorder.hpp"
#include "storage/run_replay.hpp"

#include <utility>

namespace pothole::session {
namespace {

/// A corrected guess can move an event by a few ticks. Within this many it is still the same event.
constexpr int sameEventTicks = 20;

/// For the rivals behind the last player.
constexpr int longestWait = 30 * 60 * race::ticksPerSecond;

/// These are the same event however far it moves.
bool isRare(const race::Event& event) {
    using enum race::EventKind;
    return event.item || event.kind == Lap || event.kind == Finish || event.kind == Turbo;
}

bool isSameEvent(const race::Event& a, const race::Event& b) {
    return a.seat == b.seat && a.kind == b.kind && a.item == b.item &&
           (isRare(a) || std::abs(a.tick - b.tick) <= sameEventTicks);
}

/// For how long an event that was shown on a guess may still come true. After an outage a car reaches the
/// same pothole or line seconds later than was guessed.
int ticksAwaited(const race::Event& event) {
    return isRare(event) && event.kind != race::EventKind::Turbo ? 5 * race::ticksPerSecond : sameEventTicks;
}

} // namespace

RaceSession::RaceSession(const race::Rules& rules, storage::Run run)
    : m_rules(&rules), m_run(std::move(run)), m_seats(m_run.state.cars.size()) {
    if (!hasReplay(m_run)) m_run.replay = replay::startRecording(rules, m_run.state);
    recordChange();
}

RaceSession::RaceSession(const race::Rules& rules, race::RaceState start)
    : m_rules(&rules), m_run{.state = std::move(start)}, m_seats(m_run.state.cars.size()) {}

void RaceSession::deliver(std::size_t seat, race::Command keys) {
    Seat& late = m_seats.at(seat);
    // Such a guess goes by the age of the last keys, which has now changed.
    if (m_guess && !late.source && late.known.size() < m_ahead.size()) m_guessedWrong = true;
    late.known.push_back(keys);
}

void RaceSession::seatDriver(std::size_t seat, race::Driver driver) {
    if (m_confirmed) race::seatDriver(*m_confirmed, seat, driver);
    race::seatDriver(m_run.state, seat, std::move(driver));
    recordChange();
}

void RaceSession::revOnGrid(std::size_t seat, bool throttle, int ticks) {
    if (m_confirmed) race::revOnGrid(*m_confirmed, seat, throttle, ticks);
    race::revOnGrid(m_run.state, seat, throttle, ticks);
    recordChange();
}

void RaceSession::recordChange() {
    m_guessedWrong = true;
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
    m_corrections = {};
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

void RaceSession::reviseGuesses() {
    for (std::size_t number = 0; number < m_seats.size(); ++number) {
        const Seat& seat = m_seats[number];
        race::Command keys = seat.lastConfirmed;
        auto known = seat.known.begin();
        for (race::SeatCommands& guess : m_ahead) {
            if (known != seat.known.end()) {
                keys = *known++;
            } else if (seat.source) {
                break;
            }
            // The newest tick has not been stepped yet.
            if (std::exchange(guess[number], keys) != keys && &guess != &m_ahead.back())
                m_guessedWrong = true;
        }
    }
}

void RaceSession::stepConfirmed(race::RaceState& state, const race::SeatCommands& peopleKeys) {
    m_keys = askSeats(state, *m_rules, peopleKeys);
    m_stepped.clear();
    stepSeats(state, *m_rules, m_keys, m_stepped);
    if (m_run.replay) recordTick(*m_run.replay, m_keys, state);
    if (m_run.recording) m_run.recording->record(state.tick, state.cars[state.seatOf(0)]);
    for (const race::Event& event : m_stepped) report(event, true);
    if (m_watcher) m_watcher(state);
}

void RaceSession::advanceOnGuesses() {
    if (!m_confirmed) m_confirmed = m_run.state;
    race::SeatCommands& newest = m_ahead.emplace_back();
    for (std::size_t number = 0; number < m_seats.size(); ++number) {
        Seat& seat = m_seats[number];
        if (seat.source) newest[number] = seat.source(m_run.state);
        if (!seat.isLate) seat.known.push_back(newest[number]);
    }
    reviseGuesses();

    const auto knowsNextTick = [](const Seat& seat) { return !seat.known.empty(); };
    while (!m_ahead.empty() && std::ranges::all_of(m_seats, knowsNextTick) && !m_confirmed->isOver()) {
        stepConfirmed(*m_confirmed, m_ahead.front());
        noteCorrections(*m_confirmed);
        m_ahead.pop_front();
        for (Seat& seat : m_seats) {
            seat.lastConfirmed = seat.known.front();
            seat.known.pop_front();
        }
    }
    std::erase_if(m_predicted, [&](const race::Event& event) {
        return event.tick + ticksAwaited(event) < m_confirmed->tick;
    });

    m_stepped.clear();
    if (std::exchange(m_guessedWrong, false) || m_ahead.empty() || m_confirmed->isOver()) {
        race::RaceState again = *m_confirmed;
        for (std::size_t ahead = 0; ahead < m_ahead.size(); ++ahead) {
            noteCorrections(again);
            stepOnGuess(again, ahead);
        }
        m_run.state = std::move(again);
    } else {
        stepOnGuess(m_run.state, m_ahead.size() - 1);
    }
    for (const race::Event& event : m_stepped) report(event, false);
}

void RaceSession::stepOnGuess(race::RaceState& state, std::size_t ticksAhead) {
    race::SeatCommands keys = m_ahead[ticksAhead];
    for (std::size_t number = 0; m_guess && number < m_seats.size(); ++number) {
        const Seat& seat = m_seats[number];
        if (seat.source || !seat.isLate || ticksAhead < seat.known.size()) continue;
        keys[number] =
            m_guess(state, number, keys[number], static_cast<int>(ticksAhead - seat.known.size()) + 1);
    }
    m_keys = askSeats(state, *m_rules, keys);
    stepSeats(state, *m_rules, m_keys, m_stepped);
}

void RaceSession::noteCorrections(const race::RaceState& corrected) {
    if (corrected.tick != m_run.state.tick) return;
    for (std::size_t seat = 0; seat < m_seats.size(); ++seat) {
        const race::Car& was = m_run.state.cars[seat];
        const race::Car& is = corrected.cars[seat];
        m_corrections[seat] = {is.distance - was.distance, is.side.lane - was.side.lane};
    }
}

void RaceSession::report(const race::Event& event, bool confirmed) {
    const auto earlier = std::ranges::find_if(
        m_predicted, [&](const race::Event& other) { return isSameEvent(event, other); });
    const bool isNew = earlier == m_predicted.end();
    if (isNew) m_newEvents.push_back(event);
    if (isNew || confirmed) m_reports.push_back({event, confirmed, isNew});
    if (isNew && !confirmed) m_predicted.push_back(event);
    if (!isNew && isRare(event)) earlier->tick = event.tick;
    if (!isNew && confirmed) m_predicted.erase(earlier);
}

} // namespace pothole::session
