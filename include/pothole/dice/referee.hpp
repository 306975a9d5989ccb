#pragma once

#include "pothole/dice/line_buffer.hpp"
#include "pothole/dice/table.hpp"

#include <chrono>
#include <map>
#include <set>

namespace pothole::dice {

using Clock = std::chrono::steady_clock;

/// Rises in the order of connection, and is never used again.
using ClientId = std::uint64_t;

struct RefereeSettings {
    int players = 2;
    int length = 40;
    std::uint64_t seed = 1;
    bool refereeRolls = false;
    Clock::duration turnTime = std::chrono::seconds(30);
    Clock::duration joinTime = std::chrono::minutes(2);
    std::size_t mostClients = 1000; ///< Fits the usual limit of 1024 open files.
};

struct Delivery {
    ClientId to;
    std::string bytes;
    bool thenClose = false;
};

/// All that a server decides: the lobby, the tables, and whom to drop. It has no socket and reads no clock.
/// Bytes and the time go in, and deliveries come out.
class Referee {
public:
    /// A client may send this many lines at once, and one more for each interval, not counting rolls in turn.
    static constexpr int lineBurst = 200;
    static constexpr std::chrono::milliseconds lineInterval{50};

    explicit Referee(const RefereeSettings& settings) : m_settings(settings) {}

    ClientId connect(Clock::time_point now);
    /// These two ignore a client that is already gone.
    void receive(ClientId id, std::string_view bytes, Clock::time_point now);
    void disconnect(ClientId id, Clock::time_point now);

    /// Rolls for those who stall, and drops those who do not join.
    void enforceDeadlines(Clock::time_point now);
    /// Nothing if only a client can make something happen.
    std::optional<Clock::time_point> nextDeadline() const;

    std::vector<Delivery> takeDeliveries();

    std::size_t clientCount() const { return m_clients.size(); }
    std::size_t tableCount() const { return m_games.size(); }

private:
    using GameId = std::uint64_t;

    struct Client {
        Clock::time_point joinBy;
        Clock::time_point linesPaidUntil;
        LineBuffer input;
        std::string name; ///< Empty until joined.
        std::optional<GameId> game;
        int seat = 0;
    };

    struct Game {
        Table table;
        std::vector<ClientId> players; ///< By seat.
        base::Random random;
        Clock::time_point rollBy;
    };

    void handleLine(ClientId id, std::string_view line, Clock::time_point now);
    void join(ClientId id, const std::string& name, Clock::time_point now);
    bool tryRoll(ClientId id, const Roll& roll, Clock::time_point now);
    std::vector<std::string> waitingNames() const;
    void announceLobby();
    void startGame(Clock::time_point now);
    void announce(GameId gameId, const Table::News& news, Clock::time_point now);
    void send(ClientId id, const ServerMessage& message);
    void complain(ClientId id, Fault fault, std::optional<std::string> detail = std::nullopt);
    void drop(ClientId id, Fault fault, Clock::time_point now);
    void hangUp(ClientId id);

    RefereeSettings m_settings;
    std::map<ClientId, Client> m_clients;
    std::set<ClientId> m_waiting; ///< Sorted, so in the order of their seats to be.
    std::map<GameId, Game> m_games;
    std::vector<Delivery> m_deliveries;
    ClientId m_lastClient = 0;
    GameId m_lastGame = 0;
};

} // namespace pothole::dice
