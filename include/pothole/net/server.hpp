#pragma once

#include "pothole/dice/referee.hpp"
#include "pothole/net/address.hpp"
#include "pothole/net/channel.hpp"

#include <future>

namespace pothole::net {

/// Carries bytes between sockets and a referee. One thread serves every table, and sleeps while nothing
/// happens.
class Server {
public:
    /// Listens at once. It takes fewer than `mostClients` if the process may not open that many sockets.
    /// Throws platform::SocketError.
    Server(const Address& address, const dice::RefereeSettings& settings);

    /// With the port that was picked, if 0 was asked for.
    Address address() const { return {m_listener.host(), m_listener.port()}; }

    /// Serves until stop() is called, from any thread.
    void run();
    void stop() const { m_wakeUp.ring(); }

private:
    struct Connection {
        Channel channel;
        std::optional<dice::Clock::time_point> closeBy; ///< Set once the referee has hung up.
    };

    bool serveOnce();
    std::optional<std::chrono::milliseconds> timeToSleep() const;
    void acceptNewcomers();
    void readFrom(dice::ClientId id);
    void flush(dice::ClientId id);
    void queueDeliveries();
    void deliver();
    void forget(dice::ClientId id);

    platform::Listener m_listener;
    platform::WakeUpSocket m_wakeUp;
    std::size_t m_mostConnections;
    dice::Referee m_referee;
    std::map<dice::ClientId, Connection> m_connections;
    std::vector<dice::ClientId> m_toFlush;
    std::optional<dice::Clock::time_point> m_acceptAgainAt;
};

/// A server on a thread of its own, for hosting from inside the game. Destroying it stops it at once, closes
/// every connection and frees the port.
class BackgroundServer {
public:
    /// Throws platform::SocketError.
    BackgroundServer(const Address& address, const dice::RefereeSettings& settings);
    ~BackgroundServer();
    BackgroundServer(const BackgroundServer&) = delete;
    BackgroundServer& operator=(const BackgroundServer&) = delete;

    const Address& address() const { return m_address; }

private:
    Server m_server;
    Address m_address;
    std::future<void> m_running;
};

} // namespace pothole::net
