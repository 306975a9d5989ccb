#include "predicted_race.hpp"

#include "pothole/race/bot.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/standings.hpp"

#include <utility>

namespace pothole::online {
namespace {

/// It stands still rather than guess further than this.
constexpr int mostFramesGuessed = 150;
/// More than this in one call are catching up, and are not shown.
constexpr int mostFramesShown = 50;
/// So that catching up never freezes the window.
constexpr int mostFramesAtOnce = 400;

/// Time for a key to get through although the two packets that first carry it are lost.
constexpr Time lossMargin = 5 * frameTime;
constexpr Time longestFrameGap = 25 * frameTime;

/// Steering keys are tapped rather than held. So a rival is taken to keep its key for a moment and then its
/// lane, which turns one large correction at each tap into several small ones.
race::Command likelyKeys(const race::RaceState& state, const race::Car& car, race::Command last, int age,
                         const race::Tuning& tuning) {
    constexpr int ticksHeld = 6;
    constexpr int ticksToSettle = 3;
    if (age <= ticksHeld || !state.isRacing(car)) return last;
    const base::Fixed lane = car.side.lane + car.side.speed * ticksToSettle / race::ticksPerSecond;
    return steered(last, steeringFor(car, lane, state.road, tuning));
}

std::optional<storage::Cup> cupOf(const Plan& plan, std::vector<std::vector<int>> results) {
    if (!plan.isCup()) return std::nullopt;
    demand(results.size() < plan.courses.size());
    storage::Cup cup{.results = std::move(results)};
    for (const Course& course : plan.courses) {
        if (const auto& track = course.track) {
            cup.ownCircuits.push_back({static_cast<int>(cup.circuits.size()), track->name,
                                       track->level.value_or(course.level), track->sections, track->items});
        }
        cup.circuits.push_back(course.circuit && !course.track
                                   ? *course.circuit
                                   : race::CircuitChoice{race::CircuitChoice::random});
    }
    return cup;
}

bool isLaterStateOf(const race::RaceState& state, const race::RaceState& grid, const race::Rules& rules) {
    const auto modelOf = &race::Car::model;
    if (state.tick > longestRace || state.mode != grid.mode || state.customFormat != grid.customFormat ||
        state.circuit != grid.circuit || state.playerSeats != grid.playerSeats ||
        !std::ranges::equal(state.cars, grid.cars, {}, modelOf, modelOf) ||
        !(grid.laysFreshRoad() ? isLightEnough(state) : state.road == grid.road) ||
        state.trackName != grid.trackName)
        return false;
    return startRace(rules, setupOf(state, rules)) == grid;
}

} // namespace

PredictedRace::PredictedRace(const race::Rules& rules, Start start, const Plan& plan,
                             std::function<Time()> clock)
    : m_rules(rules), m_start(std::move(start)), m_clock(std::move(clock)), m_people(peopleOf(m_start.grid)),
      m_localSeats(m_start.yourSeats.begin(), m_start.yourSeats.end()), m_shownSeats(m_start.yourSeats),
      m_shown{.cup = cupOf(plan, m_start.results)}, m_stampZero(m_clock()), m_advancedAt(m_stampZero) {
    if (m_shownSeats.empty()) m_shownSeats = {static_cast<int>(m_people.front())};
    startSession(m_start.grid);
    show();
}

void PredictedRace::link(Link link) {
    m_link = std::move(link);
    // The question, or its answer, may have been lost with the last connection.
    if (m_awaitsState) m_link.send(Request{Deed::SendState});
}

void PredictedRace::startSession(race::RaceState state) {
    m_sessionFrame = gridTicks + state.tick;
    m_delivered.fill(m_sessionFrame);
    m_checks = {};
    m_ending.reset();
    m_session.emplace(m_rules, storage::Run{.state = std::move(state)});
    m_session->watchConfirmed([this](const race::RaceState& confirmed) {
        if (confirmed.tick % ticksPerCheck == 0) m_checks.addOwn(confirmed.tick, worldHash(confirmed));
    });
    m_session->guessWith(
        [this](const race::RaceState& guessed, std::size_t seat, race::Command last, int age) {
            return likelyKeys(guessed, guessed.cars[seat], last, age, m_rules.tuning);
        });
    for (const std::size_t seat : m_people) m_session->expectLateKeys(seat);
    for (const std::size_t seat : m_localSeats)
        m_session->setSource(
            seat, [this, seat](const race::RaceState&) { return m_ownKeys[seat].at(m_sessionFrame); });
}

void PredictedRace::hear(const LoggedKeys& packet) {
    if (packet.race != static_cast<std::uint8_t>(id())) return;
    if (packet.lead) m_raceClock.hear(*packet.lead);
    for (const Stretch& stretch : packet.stretches) m_logs[stretch.seat].add(stretch);
}

void PredictedRace::hear(const Check& check) {
    if (!check.isLast) {
        m_checks.addServers(check.tick, check.hash);
        return;
    }
    if (m_lastCheck) return;
    m_lastCheck = check;
    for (const std::size_t seat : m_people) m_logs[seat].fillTo(gridTicks + check.tick, {});
}

void PredictedRace::hear(Snapshot snapshot) {
    if (!std::exchange(m_awaitsState, false)) return;
    demand(isLaterStateOf(snapshot.state, m_start.grid, m_rules));
    demand(!m_lastCheck ||
           (snapshot.state.tick <= m_lastCheck->tick &&
            (snapshot.state.tick < m_lastCheck->tick || worldHash(snapshot.state) == m_lastCheck->hash)));
    ++m_statesReceived;
    startSession(std::move(snapshot.state));
    if (m_sessionFrame > gridTicks) m_frame = std::max(m_frame, m_sessionFrame);
    m_frame = std::min(m_frame, m_sessionFrame + mostFramesGuessed);
    while (m_sessionFrame < m_frame) stepSession();
}

void PredictedRace::update() {
    if (m_checks.hasDiffered() && !m_awaitsState && !m_result) askForState(m_session->confirmedRun());
    if (m_lastCheck && !m_result && !m_awaitsState) workOutResult();
    sendKeysIfDue();
}

void PredictedRace::askForState(storage::Run diverged) {
    if (m_statesReceived == 0) m_diverged = std::move(diverged);
    m_awaitsState = true;
    m_link.send(Request{Deed::SendState});
}

std::optional<storage::Run> PredictedRace::takeDivergedRun() {
    return std::exchange(m_diverged, std::nullopt);
}

void PredictedRace::workOutResult() {
    if (!m_ending) playLogs(m_ending.emplace(m_rules, m_session->confirmedRun()), m_logs);
    const race::RaceState& state = m_ending->state();
    m_ending->runTo(std::min(m_lastCheck->tick, state.tick + mostFramesAtOnce));
    if (!state.isOver() && state.tick < m_lastCheck->tick) return;
    if (worldHash(state) != m_lastCheck->hash) {
        askForState(m_ending->run());
        return;
    }
    m_result = m_ending->run();
    m_result->cup = m_shown.cup;
    if (!m_result->cup) return;
    std::vector<int>& places = m_result->cup->results.emplace_back();
    for (const std::size_t seat : standings(state)) places.push_back(static_cast<int>(seat));
}

int PredictedRace::framesKnown() const {
    int frames = lastFrame;
    for (const std::size_t seat : m_people) frames = std::min(frames, m_logs[seat].size());
    return frames;
}

std::optional<Time> PredictedRace::raceTime() {
    const Time now = m_clock();
    // A slow window reads and sends each key up to a frame late.
    const Time gap = std::min(now - std::exchange(m_advancedAt, now), longestFrameGap);
    m_frameGap += (gap - m_frameGap) / (gap > m_frameGap ? 4 : 64);
    // A spectator stays so far behind that there is nothing to guess.
    const Time margin = m_localSeats.empty()
                            ? -(std::chrono::milliseconds(m_link.ping()) + 2 * lossMargin + m_frameGap)
                            : lossMargin + m_frameGap;
    return m_raceClock.read(now - m_stampZero, margin);
}

void PredictedRace::advance(const std::function<LocalKeys()>& readKeys,
                            const std::function<void()>& afterTick) {
    // Without a clock, a race that is already over is shown at its end.
    const std::optional<Time> time = raceTime();
    if (wasCalledOff() || (!time && !m_lastCheck)) return;
    const int end = m_lastCheck ? gridTicks + m_lastCheck->tick : lastFrame;
    const int due = time ? static_cast<int>(std::clamp<std::int64_t>(*time / frameTime, 0, end)) : end;
    const int goal = std::min(due, framesKnown() + mostFramesGuessed);
    const int last = std::min(goal, m_frame + mostFramesAtOnce);
    m_secondsToCountdown = time && *time < Time{} ? -std::chrono::duration<float>(*time).count() : 0;
    m_tickFraction = 0;

    if (goal - m_frame > mostFramesShown) {
        while (m_frame < std::min(last, goal - 1)) stepFrame();
        m_easing = {};
        show();
    }
    while (m_frame < last) {
        addOwnKeys(readKeys());
        stepFrame();
        if (m_frame <= gridTicks) continue;
        m_easing.follow(m_session->corrections());
        show();
        afterTick();
    }
    m_isBehind = m_frame < due;
    if (time && *time >= Time{})
        m_tickFraction = m_frame == due ? std::chrono::duration<float>(*time % frameTime) / frameTime : 1;
    if (!m_lastCheck) sendKeysIfDue();
}

void PredictedRace::addOwnKeys(const LocalKeys& keys) {
    for (std::size_t player = 0; player < m_localSeats.size(); ++player) {
        KeyLog& own = m_ownKeys[m_localSeats[player]];
        if (own.size() > m_frame) continue;
        if (keys[player] != own.last()) m_keysDueAt = {};
        own.fillTo(m_frame, own.last());
        own.add(keys[player]);
    }
}

void PredictedRace::stepFrame() {
    ++m_frame;
    for (const std::size_t seat : m_localSeats) m_ownKeys[seat].fillTo(m_frame, m_ownKeys[seat].last());
    if (m_frame > gridTicks) {
        stepSession();
        return;
    }
    for (const std::size_t seat : m_people)
        m_keys[seat] = m_logs[seat].at(std::min(m_frame, m_logs[seat].size()) - 1);
    for (const std::size_t seat : m_localSeats) m_keys[seat] = m_ownKeys[seat].last();
}

void PredictedRace::stepSession() {
    for (const std::size_t seat : m_people) {
        const KeyLog& log = m_logs[seat];
        if (m_session->confirmedState().tick == 0) {
            const bool isOwnGuess = log.size() < gridTicks && m_ownKeys[seat].size() > 0;
            setRevTicks(*m_session, seat, (isOwnGuess ? m_ownKeys[seat] : log).revTicks());
        }
        for (int& frame = m_delivered[seat]; frame < std::min(log.size(), m_sessionFrame + 1); ++frame)
            m_session->deliver(seat, log.at(frame));
    }
    m_events.clear();
    for (const session::SessionEvent& report : m_session->advance()) {
        // One's own must come at once. The others' can wait until it is certain that they happened.
        const bool isOwn = std::ranges::count(m_localSeats, report.event.seat) > 0;
        if (isOwn ? report.isNew : report.confirmed) m_events.push_back(report.event);
    }
    m_keys = m_session->keys();
    ++m_sessionFrame;
}

void PredictedRace::show() {
    m_shown.state = m_session->state();
    m_shown.state.playerSeats = m_shownSeats;
    m_shown.state.outcome = m_session->confirmedState().outcome;
    m_easing.applyTo(m_shown.state);
}

void PredictedRace::sendKeysIfDue() {
    const Time now = m_clock();
    if (now < m_keysDueAt) return;
    // Between the races of a cup, this only shows that the machine is still there.
    m_keysDueAt = now + (m_lastCheck || m_isStopped ? 25 * frameTime : frameTime * 3 / 2);
    OwnKeys packet{static_cast<std::uint8_t>(id()),
                   std::min(millisecondsOf(now - m_stampZero), longestStamp)};
    for (const std::size_t seat : m_people) packet.have.push_back(m_logs[seat].size());
    for (const std::size_t seat : m_localSeats) {
        const KeyLog& own = m_ownKeys[seat];
        const int first = std::max(std::min(m_logs[seat].size(), own.size() - 1), own.size() - mostOwnFrames);
        if (first >= 0) packet.stretches.push_back(own.stretch(seat, first, mostOwnFrames, mostOwnFrames));
    }
    m_link.send(std::move(packet));
}

float PredictedRace::secondsToGreen() const {
    return m_secondsToCountdown +
           (static_cast<float>(gridTicks - m_frame) - m_tickFraction) / race::ticksPerSecond;
}

void PredictedRace::follow(std::size_t seat) {
    if (!m_localSeats.empty() || seat >= m_start.grid.cars.size()) return;
    m_shownSeats = {static_cast<int>(seat)};
    m_shown.state.playerSeats = m_shownSeats;
}

race::RaceState PredictedRace::asSeenHere(race::RaceState state) const {
    state.playerSeats = m_shownSeats;
    return state;
}

} // namespace pothole::online
