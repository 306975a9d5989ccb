#pragma once

#include "line_quality.hpp"

#include <map>

namespace pothole::online::lab {

/// One machine's line to the server. It may be changed at any time.
struct Wire {
    LineQuality quality;
    std::uint32_t machine = 0;
    int clockErrorPercent = 0;
    bool isDown = false; ///< After five seconds of that, both ends give up, as ENet's do.
    /// Sees each message for the machine, and may change it.
    std::function<void(std::string&)> tamper;
};

/// A server's transport and its clients', on a clock that moves only when it is told to. It is itself the
/// server's end, and must outlive the others.
class SimulatedNetwork final : public Transport {
public:
    explicit SimulatedNetwork(std::uint64_t seed) : m_random(base::Random::seeded(seed)) {}

    Time now() const { return m_now; }
    void moveTo(Time time) { m_now = time; }

    Line lineOver(const std::shared_ptr<Wire>& wire);

    std::vector<Arrival> receive() override;
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override;
    void flush() override {}
    void close(PeerId peer) override;
    int pingOf(PeerId peer) const override;
    std::uint32_t machineOf(PeerId peer) const override;

private:
    class Pipe;
    struct Connection;
    class ClientEnd;

    base::Random m_random;
    Time m_now{};
    std::map<PeerId, std::shared_ptr<Connection>> m_connections;
    PeerId m_lastId = theServer;
};

} // namespace pothole::online::lab
