#include "simulation.hpp"

#include "pothole/base/error.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace pothole::scenes::sandbox {
namespace {

constexpr float longestStillPicture = 0.2F;
constexpr float noticeableSeconds = 0.8F;
constexpr life::Generation stepsPerSecond = 64;
/// The exponential speed doubles the generation each second, once it has passed this one.
constexpr life::Generation slowestExponentialRate = 16;
/// Slow frames are made up for by this many steps at once, and no more.
constexpr double mostStepsOwed = 8;

constexpr std::size_t longestHistory = 200;
/// A huge population is mostly repeats, which share their memory, so it counts as no more than this.
constexpr double heaviestPattern = 4e6;
constexpr double heaviestHistory = 8 * heaviestPattern;

} // namespace

void Simulation::update(float seconds) {
    m_stepAge += seconds;
    if (m_running) m_secondsOwed += static_cast<double>(seconds);
    collectStep();
    if (m_stepping) return;
    const life::Generation due = m_running ? takeDueGenerations() : std::exchange(m_stepsAsked, 0);
    if (due == 0) return;
    // The last step lands on the last generation; the one after it is the engine's to refuse.
    const life::Generation left = life::lastGeneration - pattern().generation();
    m_stepping = m_runner.advance(std::clamp<life::Generation>(left, 1, due));
    m_cancelled = false;
    m_stepAge = 0;
}

void Simulation::collectStep() {
    if (!m_stepping) return;
    life::Runner::Status status = m_runner.status();
    if (status.busy) {
        // A pattern that cannot keep up with the speed still moves: it shows how far it has come.
        if (m_running && m_stepAge > longestStillPicture && status.progress > 0) m_runner.cancel();
        return;
    }
    m_stepping = false;
    m_before = std::exchange(m_now.pattern, std::move(status.pattern));
    if (status.error.empty()) return;
    pause();
    throw base::Error(status.error);
}

life::Generation Simulation::takeDueGenerations() {
    const life::Generation perSecond =
        rate().value_or(std::max(slowestExponentialRate, std::bit_floor(pattern().generation())));
    // Strides are powers of two, which HashLife takes in one leap.
    const life::Generation stride = std::max<life::Generation>(1, perSecond / stepsPerSecond);
    const double strideSeconds = static_cast<double>(stride) / static_cast<double>(perSecond);
    const double owed = std::min(m_secondsOwed / strideSeconds, mostStepsOwed);
    const life::Generation strides = std::bit_floor(static_cast<life::Generation>(owed));
    m_secondsOwed = (owed - static_cast<double>(strides)) * strideSeconds;
    return strides * stride;
}

void Simulation::run() {
    m_running = true;
    m_stepsAsked = 0;
    // The first step comes at once, even at one generation a second.
    m_secondsOwed = 1 / static_cast<double>(std::min(rate().value_or(stepsPerSecond), stepsPerSecond));
}

void Simulation::pause() {
    m_running = false;
    m_stepsAsked = 0;
    m_cancelled = true;
    m_runner.cancel();
}

void Simulation::step() {
    if (m_running) pause();
    ++m_stepsAsked;
}

std::optional<float> Simulation::slowProgress() const {
    if (!m_stepping || m_cancelled || m_stepAge < noticeableSeconds) return std::nullopt;
    return static_cast<float>(m_runner.status().progress);
}

void Simulation::setSpeed(std::size_t speed) {
    // Slowing down should not have to wait for a leap begun at the old speed.
    if (speed < m_speed && m_running) m_runner.cancel();
    m_speed = std::min(speed, speedCount - 1);
    m_secondsOwed = 0;
}

std::optional<life::Generation> Simulation::rate() const {
    if (m_speed == ratePowers.size()) return std::nullopt;
    return life::Generation{1} << ratePowers[m_speed];
}

void Simulation::edit(const Pattern& pattern) {
    remember();
    amend(pattern);
    m_unsaved = true;
}

void Simulation::rewind() {
    pause();
    remember();
    amend(m_now.start);
}

void Simulation::show(Snapshot snapshot) {
    m_now = std::move(snapshot);
    m_before = pattern();
    m_runner.replace(pattern());
    m_stepping = false;
}

void Simulation::remember() {
    m_future.clear();
    m_past.push_back(m_now);
    const auto weightOf = [](const Snapshot& snapshot) {
        return std::min(snapshot.pattern.population().approximate(), heaviestPattern);
    };
    double weight = 0;
    for (const Snapshot& snapshot : m_past) weight += weightOf(snapshot);
    for (; weight > heaviestHistory || m_past.size() > longestHistory; m_past.pop_front())
        weight -= weightOf(m_past.front());
}

void Simulation::travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to) {
    if (from.empty()) return;
    pause();
    to.push_back(m_now);
    show(from.back());
    from.pop_back();
    m_unsaved = true;
}

} // namespace pothole::scenes::sandbox
