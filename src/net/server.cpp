#include "pothole/net/server.hpp"

#include "pothole/base/os.hpp"

#include <algorithm>
#include <utility>

namespace pothole::net {
namespace {

using dice::Clock;

// Closing a socket with unread input resets it, and the peer may then lose the last lines sent to it. So the
// server says that it has finished, and gives the peer a moment to close first.
constexpr std::chrono::seconds lingerTime{2};
constexpr std::size_t spareForLingering = 16;

constexpr int mostAcceptedAtOnce = 16;
constexpr std::chrono::milliseconds restWhenOutOfSockets{100};

/// With one socket left over: a newcomer must be accepted to be told that the server is full.
std::size_t connectionsThatFit(const dice::RefereeSettings& settings) {
    const std::size_t wanted = settings.mostClients + spareForLingering;
    return std::max<std::size_t>(base::os::filesToSpare(wanted + 1), 1) - 1;
}

dice::RefereeSettings fittedTo(std::size_t connections, dice::RefereeSettings settings) {
    const std::size_t lingering = std::min(spareForLingering, connections / 2);
    settings.mostClients = std::min(settings.mostClients, connections - lingering);
    return settings;
}

} // namespace

Server::Server(const Address& address, const dice::RefereeSettings& settings)
    : m_listener(address.host, address.port), m_mostConnections(connectionsThatFit(settings)),
      m_referee(fittedTo(m_mostConnections, settings)) {}

void Server::run() {
    try {
        while (serveOnce()) {
        }
    } catch (...) {
        // Nobody may be watching this thread, but the clients must find out.
        m_connections.clear();
        throw;
    }
}

bool Server::serveOnce() {
    std::vector<dice::ClientId> ids;
    std::vector<platform::SocketWatch> watches;
    for (const auto& [id, connection] : m_connections) {
        ids.push_back(id);
        watches.push_back(connection.channel.watch());
    }
    watches.push_back({m_wakeUp.handle()});
    if (!m_acceptAgainAt) watches.push_back({m_listener.handle()});
    platform::waitForSockets(watches, timeToSleep());
    if (watches[ids.size()].readable) return false;

    // Everyone who spoke is answered before any onlooker is told: sending is most of the work.
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (watches[i].readable) readFrom(ids[i]);
        if (watches[i].readable || watches[i].writable) flush(ids[i]);
    }

    const Clock::time_point now = Clock::now();
    m_referee.enforceDeadlines(now);
    deliver();
    std::erase_if(m_connections,
                  [&](const auto& entry) { return entry.second.closeBy && now >= *entry.second.closeBy; });
    if (m_acceptAgainAt ? now >= *m_acceptAgainAt : watches.back().readable) acceptNewcomers();
    return true;
}

std::optional<std::chrono::milliseconds> Server::timeToSleep() const {
    std::optional<Clock::time_point> soonest = m_referee.nextDeadline();
    const auto consider = [&](std::optional<Clock::time_point> time) {
        if (time && (!soonest || *time < *soonest)) soonest = time;
    };
    consider(m_acceptAgainAt);
    for (const auto& [id, connection] : m_connections) consider(connection.closeBy);
    if (!soonest) return std::nullopt;
    return std::chrono::ceil<std::chrono::milliseconds>(*soonest - Clock::now());
}

void Server::acceptNewcomers() {
    m_acceptAgainAt.reset();
    try {
        for (int accepted = 0; accepted < mostAcceptedAtOnce; ++accepted) {
            auto socket = m_listener.accept();
            if (!socket) return;
            m_connections.emplace(m_referee.connect(Clock::now()), Connection{Channel(std::move(*socket))});
            deliver();
            if (m_connections.size() > m_mostConnections) {
                std::erase_if(m_connections,
                              [](const auto& entry) { return entry.second.closeBy.has_value(); });
            }
        }
    } catch (const platform::SocketError&) {
        // The listener stays readable, so watching it now would spin.
        m_acceptAgainAt = Clock::now() + restWhenOutOfSockets;
    }
}

void Server::readFrom(dice::ClientId id) {
    if (!m_connections.contains(id)) return;
    if (const auto bytes = m_connections.at(id).channel.read()) {
        m_referee.receive(id, *bytes, Clock::now());
        queueDeliveries();
    } else {
        forget(id);
    }
}

void Server::flush(dice::ClientId id) {
    if (!m_connections.contains(id)) return;
    Connection& connection = m_connections.at(id);
    if (!connection.channel.flush()) {
        forget(id);
    } else if (connection.closeBy && connection.channel.isFlushed()) {
        connection.channel.finishSending();
    }
}

void Server::queueDeliveries() {
    for (const dice::Delivery& delivery : m_referee.takeDeliveries()) {
        const auto found = m_connections.find(delivery.to);
        if (found == m_connections.end()) continue;
        found->second.channel.queue(delivery.bytes);
        if (delivery.thenClose) found->second.closeBy = Clock::now() + lingerTime;
        m_toFlush.push_back(delivery.to);
    }
}

void Server::deliver() {
    // Sending may find a client gone, which is news in its turn.
    for (queueDeliveries(); !m_toFlush.empty(); queueDeliveries()) {
        for (const dice::ClientId id : std::exchange(m_toFlush, {})) flush(id);
    }
}

void Server::forget(dice::ClientId id) {
    m_connections.erase(id);
    m_referee.disconnect(id, Clock::now());
}

BackgroundServer::BackgroundServer(const Address& address, const dice::RefereeSettings& settings)
    : m_server(address, settings), m_address(m_server.address()),
      m_running(std::async(std::launch::async, [this] { m_server.run(); })) {}

BackgroundServer::~BackgroundServer() {
    m_server.stop();
    m_running.wait();
}

} // namespace pothole::net
