#include "meeting.hpp"

namespace pothole::online::lab {
namespace {

ServerSettings reportingTo(Meeting& meeting, ServerSettings settings) {
    settings.onRaceEnd = [&meeting](const storage::Run& run) { meeting.results.push_back(run); };
    settings.onDivergence = [&meeting](const storage::Run&) { ++meeting.divergences; };
    return settings;
}

} // namespace

Meeting::Meeting(const race::Rules& rules, ServerSettings settings, std::uint64_t seed)
    : network(seed), server(rules, reportingTo(*this, std::move(settings)), network), m_rules(rules) {}

std::shared_ptr<Wire> Meeting::newWire(LineQuality quality) {
    return std::make_shared<Wire>(Wire{quality, ++m_lastMachine});
}

Machine& Meeting::join(const JoinRequest& request, const std::shared_ptr<Wire>& wire) {
    const Time outOfStep = std::chrono::milliseconds(2) * std::ssize(m_attendants);
    m_attendants.push_back(
        {std::make_unique<Machine>(m_rules, request, network.lineOver(wire)), network.now() + outOfStep});
    return *m_attendants.back().machine;
}

void Meeting::remove(const Machine& machine) {
    std::erase_if(m_attendants,
                  [&](const Attendant& attendant) { return attendant.machine.get() == &machine; });
}

bool Meeting::runUntil(const std::function<bool()>& isDone, Time longest) {
    constexpr Time displayFrame{16'667};
    const Time end = network.now() + longest;
    while (!isDone()) {
        if (m_nextTick > end) return false;
        for (;;) {
            const auto next = std::ranges::min_element(m_attendants, {}, &Attendant::nextFrame);
            if (next == m_attendants.end() || next->nextFrame > m_nextTick) break;
            network.moveTo(next->nextFrame);
            next->machine->playFrame();
            next->nextFrame += displayFrame;
        }
        network.moveTo(m_nextTick);
        server.update(m_nextTick);
        m_nextTick += frameTime;
    }
    return true;
}

void Meeting::runFor(Time time) {
    runUntil([] { return false; }, time);
}

} // namespace pothole::online::lab
