#include "enet_transport.hpp"

#include "datagram_socket.hpp"
#include "enet_basics.hpp"
#include "server.hpp"

#include <bit>
#include <cstring>
#include <future>
#include <thread>
#include <utility>

#include <sodium.h>

namespace pothole::online {
namespace {

constexpr std::size_t channelCount = 2; // One for each Delivery.
constexpr enet_uint32 silenceBeforeDrop = 5000;
/// Of all that waits to be sent or acknowledged. Beyond it, the peer with the most is dropped.
constexpr std::size_t mostQueuedBytes = std::size_t{32} * 1024 * 1024;

std::optional<ENetAddress> lookUp(const Address& address) {
    ENetAddress found{0, address.port};
    if (enet_address_set_host(&found, address.host.c_str()) != 0) return std::nullopt;
    return found;
}

/// What the two ends have in common.
template <class Interface>
class EnetEnd : public Interface {
public:
    EnetEnd(const ENetAddress* local, std::size_t peers, std::size_t longestMessage) : m_slots(peers) {
        startEnet();
        m_host.reset(enet_host_create(local, peers, channelCount, 0, 0));
        if (!m_host) return;
        m_host->maximumPacketSize = longestMessage;
        m_host->maximumWaitingData = longestMessage + longestMessage / 2;
        m_host->intercept = [](ENetHost* host, ENetEvent*) {
            const std::string_view datagram(reinterpret_cast<const char*>(host->receivedData),
                                            host->receivedDataLength);
            ++receiver->m_reads;
            return receiver->takes(host->receivedAddress, datagram) ? 1 : 0;
        };
    }

    bool isOpen() const { return m_host != nullptr; }

    std::vector<Arrival> receive() override {
        // ENet stops reading at any datagram that is empty or too long, so it is asked until none is left.
        // But a flood must not keep the races from their ticks.
        constexpr int mostReads = 2048;
        std::vector<Arrival> arrivals = std::exchange(m_dropped, {});
        receiver = this;
        m_reads = 0;
        do {
            ENetEvent event;
            for (int found = enet_host_service(m_host.get(), &event, 0); found > 0;
                 found = enet_host_check_events(m_host.get(), &event))
                note(event, arrivals);
        } while (++m_reads < mostReads && awaitDatagram(Time{}));
        return arrivals;
    }

    void send(PeerId id, std::string_view bytes, Delivery delivery) override {
        ENetPeer* const peer = peerOf(id);
        if (peer == nullptr) return;
        const bool isReliable = delivery == Delivery::Reliable;
        ENetPacket* const packet =
            enet_packet_create(bytes.data(), bytes.size(),
                               isReliable ? ENET_PACKET_FLAG_RELIABLE : ENET_PACKET_FLAG_UNSEQUENCED);
        if (isReliable) countUntilFreed(*packet, slotOf(*peer));
        if (enet_peer_send(peer, isReliable ? 0 : 1, packet) != 0) enet_packet_destroy(packet);
        if (isReliable) dropSlowestIfClogged();
    }

    void flush() override {
        if (m_host) enet_host_flush(m_host.get());
    }

    void close(PeerId id) override {
        ENetPeer* const peer = peerOf(id);
        if (peer == nullptr) return;
        release(*peer);
        enet_peer_disconnect_later(peer, 0);
    }

    int pingOf(PeerId id) const override {
        const ENetPeer* const peer = peerOf(id);
        return peer != nullptr ? static_cast<int>(peer->roundTripTime) : 0;
    }

    std::uint32_t machineOf(PeerId id) const override {
        const ENetPeer* const peer = peerOf(id);
        return peer != nullptr ? peer->address.host : 0;
    }

protected:
    /// Sees each datagram first. True keeps it from ENet.
    virtual bool takes(const ENetAddress& from, std::string_view datagram) = 0;

    bool awaitDatagram(Time longest) const {
        enet_uint32 condition = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
        return enet_socket_wait(m_host->socket, &condition,
                                static_cast<enet_uint32>(millisecondsOf(longest))) == 0 &&
               (condition & ENET_SOCKET_WAIT_RECEIVE) != 0;
    }

    ENetHost& host() const { return *m_host; }
    std::span<ENetPeer> peers() const { return {m_host->peers, m_host->peerCount}; }

private:
    struct Slot {
        std::optional<PeerId> id;
        std::size_t queuedBytes = 0;
    };

    Slot& slotOf(const ENetPeer& peer) { return m_slots[peer.incomingPeerID]; }

    ENetPeer* peerOf(PeerId id) const {
        const auto found = m_peers.find(id);
        return found == m_peers.end() ? nullptr : found->second;
    }

    std::optional<PeerId> release(const ENetPeer& peer) {
        const std::optional<PeerId> id = std::exchange(slotOf(peer).id, std::nullopt);
        if (id) m_peers.erase(*id);
        return id;
    }

    void note(const ENetEvent& event, std::vector<Arrival>& arrivals) {
        Slot& slot = slotOf(*event.peer);
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            const std::string_view bytes(reinterpret_cast<const char*>(event.packet->data),
                                         event.packet->dataLength);
            if (slot.id) arrivals.push_back({Arrival::Kind::Message, *slot.id, std::string(bytes)});
            enet_packet_destroy(event.packet);
            return;
        }
        if (const auto gone = release(*event.peer)) arrivals.push_back({Arrival::Kind::Gone, *gone});
        if (event.type != ENET_EVENT_TYPE_CONNECT) return;
        slot.id = m_nextId++;
        m_peers[*slot.id] = event.peer;
        enet_peer_timeout(event.peer, 0, silenceBeforeDrop, silenceBeforeDrop);
        // ENet would answer jitter by dropping hasty packets itself.
        enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                     ENET_PEER_PACKET_THROTTLE_SCALE, 0);
        arrivals.push_back({Arrival::Kind::Connected, *slot.id});
    }

    static void countUntilFreed(ENetPacket& packet, Slot& slot) {
        slot.queuedBytes += packet.dataLength;
        packet.userData = &slot;
        packet.freeCallback = [](ENetPacket* freed) {
            static_cast<Slot*>(freed->userData)->queuedBytes -= freed->dataLength;
        };
    }

    void dropSlowestIfClogged() {
        std::size_t total = 0;
        for (const Slot& slot : m_slots) total += slot.queuedBytes;
        if (total <= mostQueuedBytes) return;
        ENetPeer& slowest =
            m_host->peers[std::ranges::max_element(m_slots, {}, &Slot::queuedBytes) - m_slots.begin()];
        if (const auto gone = release(slowest)) m_dropped.push_back({Arrival::Kind::Gone, *gone});
        enet_peer_reset(&slowest);
    }

    /// ENet gives its intercept function no pointer of ours.
    static inline thread_local EnetEnd* receiver = nullptr;

    std::vector<Slot> m_slots; // Packets point into it, so it outlives the host.
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> m_host{nullptr, enet_host_destroy};
    std::map<PeerId, ENetPeer*> m_peers;
    std::vector<Arrival> m_dropped;
    PeerId m_nextId = theServer;
    int m_reads = 0;
};

/// Looks the name up, knocks until it has a pass, and connects with that.
class EnetCaller final : public EnetEnd<Transport> {
public:
    explicit EnetCaller(const Address& address)
        : EnetEnd(nullptr, 1, longestToClient), m_server(numericAddress(address)) {
        if (m_server) return;
        // Nothing can end a look-up, so its thread is left to finish by itself.
        std::packaged_task<std::optional<ENetAddress>()> task([address] { return lookUp(address); });
        m_lookUp = task.get_future();
        std::thread(std::move(task)).detach();
    }

    ~EnetCaller() override {
        if (isOpen()) enet_peer_disconnect_now(peers().data(), 0);
    }

    std::vector<Arrival> receive() override {
        constexpr Time knockInterval = std::chrono::milliseconds(250);
        constexpr int mostKnocks = 20;
        const auto gone = [](Fault fault) {
            return std::vector{Arrival{.kind = Arrival::Kind::Gone, .fault = fault}};
        };
        if (!isOpen()) return gone(Fault::NoAnswer);
        if (m_lookUp.valid()) {
            if (m_lookUp.wait_for(Time{}) != std::future_status::ready) return {};
            m_server = m_lookUp.get();
        }
        if (!m_server) return gone(Fault::UnknownHost);

        std::vector<Arrival> arrivals = EnetEnd::receive();
        if (m_pass && !std::exchange(m_hasCalled, true))
            enet_host_connect(&host(), &*m_server, channelCount, *m_pass);
        if (m_pass || realTime() < m_knockAt) return arrivals;
        if (++m_knocks > mostKnocks) return gone(Fault::NoAnswer);
        sendDatagram(host().socket, *m_server, knock());
        m_knockAt = realTime() + knockInterval;
        return arrivals;
    }

private:
    bool takes(const ENetAddress& from, std::string_view datagram) override {
        if (from.host != m_server->host || from.port != m_server->port) return true;
        if (m_hasCalled) return false;
        if (const auto answer = decodeAnswer(datagram)) m_pass = answer->pass;
        return true;
    }

    std::optional<ENetAddress> m_server;
    std::future<std::optional<ENetAddress>> m_lookUp;
    std::optional<std::uint32_t> m_pass;
    Time m_knockAt{};
    int m_knocks = 0;
    bool m_hasCalled = false;
};

class EnetListener final : public EnetEnd<Listener> {
public:
    /// The spare places are for telling a caller that the server is full.
    explicit EnetListener(const ENetAddress& local) : EnetEnd(&local, mostConnections + 16, longestToServer) {
        constexpr int roomForABurst = 4 * 1024 * 1024;
        if (isOpen()) enet_socket_set_option(host().socket, ENET_SOCKOPT_RCVBUF, roomForABurst);
        if (sodium_init() >= 0) crypto_shorthash_keygen(m_secret.data());
    }

    Address address() const override { return addressOf(host().address); }

    void wait(Time longest) override { awaitDatagram(longest); }

    bool hasPeers() const override {
        return std::ranges::any_of(
            peers(), [](const ENetPeer& peer) { return peer.state != ENET_PEER_STATE_DISCONNECTED; });
    }

private:
    bool takes(const ENetAddress& from, std::string_view datagram) override {
        if (datagram.size() < sizeof(ENetProtocolHeader)) return true;
        ENetProtocolHeader header;
        std::memcpy(&header, datagram.data(), sizeof header);
        const unsigned peerAndFlags = ENET_NET_TO_HOST_16(header.peerID);
        if ((peerAndFlags & ENET_PROTOCOL_MAXIMUM_PEER_ID) != ENET_PROTOCOL_MAXIMUM_PEER_ID) return false;

        // It is from nobody that ENet knows: a knock, a call with a pass, or nothing.
        if (datagram == knock()) sendDatagram(host().socket, from, encodeAnswer({passFor(from), notice()}));
        ENetProtocolConnect call;
        if ((peerAndFlags & ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) == 0 ||
            datagram.size() != sizeof header + sizeof call)
            return true;
        std::memcpy(&call, datagram.data() + sizeof header, sizeof call);
        return ENET_NET_TO_HOST_32(call.data) != passFor(from);
    }

    std::uint32_t passFor(const ENetAddress& caller) const {
        const auto who =
            std::bit_cast<std::array<unsigned char, 8>>((std::uint64_t{caller.host} << 16U) | caller.port);
        std::array<unsigned char, crypto_shorthash_BYTES> hash{};
        crypto_shorthash(hash.data(), who.data(), who.size(), m_secret.data());
        return static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(hash));
    }

    std::array<unsigned char, crypto_shorthash_KEYBYTES> m_secret{};
};

} // namespace

Time realTime() {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now().time_since_epoch());
}

std::unique_ptr<Transport> dialEnet(const Address& address) {
    return std::make_unique<EnetCaller>(address);
}

std::unique_ptr<Listener> listenEnet(const Address& address) {
    constexpr std::uint16_t firstFreePort = 1024;
    startEnet();
    const std::optional<ENetAddress> local = lookUp(address);
    if (!local) throw ListenError({Fault::CannotListen, address});
    auto listener = std::make_unique<EnetListener>(*local);
    if (listener->isOpen()) return listener;
    // ENet does not say why. If another port will do, it was the port.
    const bool isThePort =
        address.port >= firstFreePort && DatagramSocket({addressOf(*local).host, 0}).port() != 0;
    throw ListenError({isThePort ? Fault::PortInUse : Fault::CannotListen, address});
}

} // namespace pothole::online
