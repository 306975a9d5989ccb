#pragma once

#include "allowance.hpp"
#include "room.hpp"

#include <list>
#include <map>

namespace pothole::online {

inline constexpr std::size_t mostRooms = 64;
inline constexpr std::size_t mostConnections = 512;

/// Lets machines in, and passes what they say to their rooms. It has no thread, socket or clock of its own.
class Server {
public:
    /// The plan of `settings` must be playable.
    Server(const race::Rules& rules, ServerSettings settings, Transport& transport);

    void update(Time now);
    /// Tells everybody that the host has left.
    void closeDown();

    /// If not, nothing needs doing on the beat.
    bool isRacing() const;
    std::size_t roomCount() const { return m_rooms.size(); }
    std::size_t connectionCount() const { return m_connections.size(); }
    /// The room that somebody without a code would come to, if it exists yet.
    const Room* commonRoom() const { return m_commonRoom; }

private:
    struct Connection {
        Time since;
        Allowance allowance;
        std::optional<Hello> hello; ///< Until it is answered.
        Room* room = nullptr;
    };

    void hear(PeerId peer, std::string_view bytes, Time now);
    void answerHello(PeerId peer, Time now);
    /// True if it has been given its old place, or must wait to see whether that is free.
    bool takeBack(PeerId peer, Time now);
    std::variant<Room*, Fault> roomFor(const Hello& hello);
    Room* openRoom(int awaitedPlayers);
    void sendAway(PeerId peer, Fault fault);
    void forget(PeerId peer);

    const race::Rules& m_rules;
    ServerSettings m_settings;
    Transport& m_transport;
    Version m_version;
    std::map<PeerId, Connection> m_connections;
    std::list<Room> m_rooms;
    Room* m_commonRoom = nullptr;
};

} // namespace pothole::online
