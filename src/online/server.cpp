#include "server.hpp"

#include <tuple>

namespace pothole::online {
namespace {

constexpr Time timeToSayHello = std::chrono::seconds(10);
constexpr std::size_t longestHello = 4096;
/// A machine that has been silent for this long in a race may be the one that is now at the door.
constexpr Time tellingSilence = std::chrono::seconds(1);

Fault faultOfVersion(const Version& client, const Version& server) {
    const auto age = std::tie(client.protocol, client.rules) <=> std::tie(server.protocol, server.rules);
    if (std::is_eq(age)) return Fault::OtherRules;
    return std::is_lt(age) ? Fault::UpdateGame : Fault::UpdateServer;
}

/// Without vowels, it spells no word.
std::string randomCode() {
    constexpr std::string_view letters = "BCDFGHJKLMNPQRSTVXZ";
    auto random = base::Random::seeded(base::unguessableSeed());
    std::string code(roomCodeLetters, ' ');
    for (char& letter : code) letter = letters[random.below(letters.size())];
    return code;
}

} // namespace

Server::Server(const race::Rules& rules, ServerSettings settings, Transport& transport)
    : m_rules(rules), m_settings(std::move(settings)), m_transport(transport), m_version(versionOf(rules)) {}

void Server::update(Time now) {
    for (const Arrival& arrival : m_transport.receive()) {
        switch (arrival.kind) {
        case Arrival::Kind::Connected:
            m_connections.emplace(arrival.peer, Connection{now, Allowance(now)});
            if (m_connections.size() > mostConnections) sendAway(arrival.peer, Fault::ServerFull);
            break;
        case Arrival::Kind::Message: hear(arrival.peer, arrival.bytes, now); break;
        case Arrival::Kind::Gone: forget(arrival.peer); break;
        }
    }

    std::vector<PeerId> atTheDoor;
    for (const auto& [peer, connection] : m_connections) {
        if (connection.room == nullptr) atTheDoor.push_back(peer);
    }
    for (const PeerId peer : atTheDoor) answerHello(peer, now);

    for (Room& room : m_rooms) room.update(now);
    if (m_commonRoom != nullptr &&
        (m_commonRoom->isEmpty() || (m_settings.players > 0 && !m_commonRoom->awaitsPlayers())))
        m_commonRoom = nullptr;
    m_rooms.remove_if([](const Room& room) { return room.isEmpty(); });
    m_transport.flush();
}

void Server::closeDown() {
    while (!m_connections.empty()) sendAway(m_connections.begin()->first, Fault::HostLeft);
    m_transport.flush();
}

bool Server::isRacing() const {
    return std::ranges::any_of(m_rooms, &Room::isRacing);
}

void Server::hear(PeerId peer, std::string_view bytes, Time now) {
    const auto found = m_connections.find(peer);
    if (found == m_connections.end()) return;
    Connection& connection = found->second;
    try {
        demand(connection.allowance.spend(bytes, now));
        if (connection.room != nullptr) {
            connection.room->hear(peer, decodeToServer(bytes, m_rules), now);
            return;
        }
        demand(isKind<Hello>(bytes) && bytes.size() <= longestHello && !connection.hello);
        connection.hello = std::get<Hello>(decodeToServer(bytes, m_rules));
        connection.since = now;
    } catch (const BadMessage&) {
        sendAway(peer, Fault::SentAway);
    }
}

void Server::answerHello(PeerId peer, Time now) {
    Connection& connection = m_connections.at(peer);
    if (!connection.hello) {
        if (now - connection.since > timeToSayHello) sendAway(peer, Fault::SentAway);
        return;
    }
    const Hello& hello = *connection.hello;
    if (hello.version != m_version) {
        sendAway(peer, faultOfVersion(hello.version, m_version));
        return;
    }
    if (takeBack(peer, now)) return;
    const auto found = roomFor(hello);
    if (const auto* fault = std::get_if<Fault>(&found)) {
        sendAway(peer, *fault);
        return;
    }
    connection.room = std::get<Room*>(found);
    connection.room->admit(peer, hello, now);
    // It may have been the last one awaited, and then the next must not get in.
    connection.room->update(now);
}

bool Server::takeBack(PeerId peer, Time now) {
    Connection& connection = m_connections.at(peer);
    const Hello& hello = *connection.hello;
    bool mustWait = false;
    for (Room& room : m_rooms) {
        if (hello.opensRoom || (!hello.room.empty() && hello.room != room.code())) continue;
        Room::Guest* guest =
            hello.ticket ? room.holderOf(*hello.ticket) : room.twinOf(hello, m_transport.machineOf(peer));
        if (guest == nullptr) continue;
        if (!hello.ticket && guest->peer && now - guest->lastHeard < tellingSilence) {
            mustWait = mustWait || now - connection.since < tellingSilence + tellingSilence / 2;
            continue;
        }
        if (guest->peer) {
            m_connections.at(*guest->peer).room = nullptr;
            sendAway(*guest->peer, Fault::ConnectionLost);
        }
        connection.room = &room;
        room.reconnect(*guest, peer, now);
        return true;
    }
    return mustWait;
}

std::variant<Room*, Fault> Server::roomFor(const Hello& hello) {
    Room* room = nullptr;
    if (hello.opensRoom) {
        room = openRoom(0);
    } else if (hello.room.empty()) {
        const bool isOutgrown =
            m_commonRoom != nullptr && m_settings.players > 0 && !m_commonRoom->awaitsPlayers();
        if (m_commonRoom == nullptr || isOutgrown) m_commonRoom = openRoom(m_settings.players);
        room = m_commonRoom;
    } else {
        const auto found = std::ranges::find(m_rooms, hello.room, &Room::code);
        if (found == m_rooms.end()) return Fault::NoSuchRoom;
        room = &*found;
    }
    if (room == nullptr) return Fault::ServerFull;
    if (!room->hasPlaceFor(hello.players.size())) return Fault::RoomFull;
    return room;
}

Room* Server::openRoom(int awaitedPlayers) {
    if (m_rooms.size() >= mostRooms) {
        const auto deserted = std::ranges::find_if(m_rooms, &Room::isDeserted);
        if (deserted == m_rooms.end()) return nullptr;
        if (&*deserted == m_commonRoom) m_commonRoom = nullptr;
        m_rooms.erase(deserted);
    }
    std::string code = randomCode();
    while (std::ranges::count(m_rooms, code, &Room::code) > 0) code = randomCode();
    return &m_rooms.emplace_back(m_rules, m_settings, m_transport, std::move(code), awaitedPlayers);
}

void Server::sendAway(PeerId peer, Fault fault) {
    m_transport.send(peer, encode(ToClient(Refusal{fault})), Delivery::Reliable);
    m_transport.close(peer);
    forget(peer);
}

void Server::forget(PeerId peer) {
    const auto node = m_connections.extract(peer);
    if (node && node.mapped().room != nullptr) node.mapped().room->lose(peer);
}

} // namespace pothole::online
