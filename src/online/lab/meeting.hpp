#pragma once

#include "machine.hpp"
#include "online/server.hpp"
#include "simulated_network.hpp"

namespace pothole::online::lab {

/// A server that ticks a hundred times a second and machines that draw sixty frames, on a simulated network.
class Meeting {
public:
    Meeting(const race::Rules& rules, ServerSettings settings, std::uint64_t seed = 1);

    /// A wire of its own machine.
    std::shared_ptr<Wire> newWire(LineQuality quality = {});
    Machine& join(const JoinRequest& request, const std::shared_ptr<Wire>& wire);
    /// It says goodbye, unless its wire is down.
    void remove(const Machine& machine);

    /// False if that has not come true within the time.
    bool runUntil(const std::function<bool()>& isDone, Time longest = std::chrono::minutes(5));
    void runFor(Time time);

    SimulatedNetwork network;
    std::vector<storage::Run> results; ///< The server's.
    int divergences = 0;
    Server server;

private:
    struct Attendant {
        std::unique_ptr<Machine> machine;
        Time nextFrame;
    };

    const race::Rules& m_rules;
    std::vector<Attendant> m_attendants;
    Time m_nextTick{};
    std::uint32_t m_lastMachine = 0;
};

} // namespace pothole::online::lab
