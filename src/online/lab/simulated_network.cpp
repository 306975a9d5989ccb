#include "simulated_network.hpp"

#include <deque>

namespace pothole::online::lab {

/// One direction of a connection.
class SimulatedNetwork::Pipe {
public:
    void put(Arrival arrival, Delivery delivery, const Wire& wire, SimulatedNetwork& network) {
        const LineQuality& quality = wire.quality;
        base::Random& random = network.m_random;
        if (delivery == Delivery::Hasty) {
            for (int copies = wire.isDown ? 0 : quality.drawCopies(random); copies > 0; --copies)
                m_hasty.emplace(network.now() + quality.drawDelay(random), arrival);
            return;
        }
        Time due = network.now() + quality.drawDelay(random);
        for (int wait = quality.roundTrip + 4 * quality.jitter; quality.drawCopies(random) == 0; wait *= 2)
            due += std::chrono::milliseconds(wait);
        m_reliable.emplace_back(due, std::move(arrival));
    }

    void take(std::vector<Arrival>& arrivals, const Wire& wire, Time now) {
        if (!wire.isDown) m_upAt = now;
        if (now - m_upAt > std::chrono::seconds(5)) arrivals.push_back({Arrival::Kind::Gone});
        for (; !m_hasty.empty() && m_hasty.begin()->first <= now; m_hasty.erase(m_hasty.begin())) {
            if (!wire.isDown) arrivals.push_back(std::move(m_hasty.begin()->second));
        }
        for (; !wire.isDown && !m_reliable.empty() && m_reliable.front().first <= now; m_reliable.pop_front())
            arrivals.push_back(std::move(m_reliable.front().second));
    }

    void open(const Wire& wire, SimulatedNetwork& network) {
        m_upAt = network.now();
        put({Arrival::Kind::Connected}, Delivery::Reliable, wire, network);
    }

private:
    std::multimap<Time, Arrival> m_hasty;
    std::deque<std::pair<Time, Arrival>> m_reliable;
    Time m_upAt{};
};

struct SimulatedNetwork::Connection {
    std::shared_ptr<Wire> wire;
    Pipe toServer;
    Pipe toClient;
};

class SimulatedNetwork::ClientEnd final : public Transport {
public:
    ClientEnd(SimulatedNetwork& network, std::shared_ptr<Connection> connection)
        : m_network(network), m_connection(std::move(connection)) {}
    ~ClientEnd() override {
        m_connection->toServer.put({Arrival::Kind::Gone}, Delivery::Reliable, wire(), m_network);
    }

    std::vector<Arrival> receive() override {
        std::vector<Arrival> arrivals;
        m_connection->toClient.take(arrivals, wire(), m_network.now());
        for (Arrival& arrival : arrivals) {
            if (arrival.kind == Arrival::Kind::Message && wire().tamper) wire().tamper(arrival.bytes);
        }
        return arrivals;
    }

    void send(PeerId /*peer*/, std::string_view bytes, Delivery delivery) override {
        m_connection->toServer.put({.bytes = std::string(bytes)}, delivery, wire(), m_network);
    }
    void flush() override {}
    void close(PeerId /*peer*/) override {}
    int pingOf(PeerId /*peer*/) const override { return wire().quality.roundTrip; }
    std::uint32_t machineOf(PeerId /*peer*/) const override { return 0; }

private:
    const Wire& wire() const { return *m_connection->wire; }

    SimulatedNetwork& m_network;
    std::shared_ptr<Connection> m_connection;
};

Line SimulatedNetwork::lineOver(const std::shared_ptr<Wire>& wire) {
    const auto dial = [this, wire] {
        const auto& connection = m_connections[++m_lastId] = std::make_shared<Connection>(Connection{wire});
        connection->toServer.open(*wire, *this);
        connection->toClient.open(*wire, *this);
        return std::make_unique<ClientEnd>(*this, connection);
    };
    const Time start = std::chrono::seconds(m_random.between(0, 1'000'000));
    return {dial, [this, wire, start] { return start + m_now * (100 + wire->clockErrorPercent) / 100; }};
}

std::vector<Arrival> SimulatedNetwork::receive() {
    std::vector<Arrival> arrivals;
    std::vector<PeerId> gone;
    for (const auto& [peer, connection] : m_connections) {
        const std::size_t earlier = arrivals.size();
        connection->toServer.take(arrivals, *connection->wire, m_now);
        for (Arrival& arrival : std::span(arrivals).subspan(earlier)) {
            arrival.peer = peer;
            if (arrival.kind == Arrival::Kind::Gone) gone.push_back(peer);
        }
    }
    for (const PeerId peer : gone) close(peer);
    return arrivals;
}

void SimulatedNetwork::send(PeerId peer, std::string_view bytes, Delivery delivery) {
    if (const auto found = m_connections.find(peer); found != m_connections.end())
        found->second->toClient.put({.bytes = std::string(bytes)}, delivery, *found->second->wire, *this);
}

void SimulatedNetwork::close(PeerId peer) {
    if (const auto node = m_connections.extract(peer))
        node.mapped()->toClient.put({Arrival::Kind::Gone}, Delivery::Reliable, *node.mapped()->wire, *this);
}

int SimulatedNetwork::pingOf(PeerId peer) const {
    const auto found = m_connections.find(peer);
    return found == m_connections.end() ? 0 : found->second->wire->quality.roundTrip;
}

std::uint32_t SimulatedNetwork::machineOf(PeerId peer) const {
    const auto found = m_connections.find(peer);
    return found == m_connections.end() ? 0 : found->second->wire->machine;
}

} // namespace pothole::online::lab
