#pragma once

#include "key_packets.hpp"
#include "lobby.hpp"
#include "plan.hpp"

#include <variant>

/// A message is one byte, its place in ToServer or ToClient, and then JSON. Only keys are spelled otherwise.
/// `Hello` and `Refusal` stay first and keep their fields, so that any two versions can tell each other
/// apart.
namespace pothole::online {

inline constexpr int protocolVersion = 1;
inline constexpr std::size_t longestToServer = std::size_t{512} * 1024;
inline constexpr std::size_t longestToClient = std::size_t{4096} * 1024;

struct Version {
    int protocol = protocolVersion;
    int rules = race::rulesVersion;
    std::uint64_t digest = 0;

    bool operator==(const Version&) const = default;
};

inline Version versionOf(const race::Rules& rules) {
    return {.digest = rulesDigest(rules)};
}

struct Hello {
    Version version; ///< Nothing more is read if the protocol is another.
    std::vector<Player> players;
    std::string room;
    bool opensRoom = false;
    std::optional<std::uint64_t> ticket; ///< From a Welcome, to come back with.
};

struct Lineup {
    std::vector<Player> players;
};

struct Readiness {
    bool isReady = false;
};

enum class Deed : std::uint8_t { Start, CallOff, SendState };
constexpr auto enumNames(Deed /*tag*/) {
    return base::names("start", "call_off", "send_state");
}

struct Request {
    Deed deed = Deed::Start;
};

using ToServer = std::variant<Hello, OwnKeys, Lineup, Readiness, Plan, Request>;

/// The server's last word.
struct Refusal {
    Fault fault = Fault::SentAway;
};

struct Welcome {
    int memberId = 0;
    std::uint64_t ticket = 0;
};

/// A race begins, or is under way.
struct Start {
    std::uint64_t id = 0; ///< Its low byte marks the race's keys.
    race::RaceState grid;
    std::vector<std::string> names; ///< By seat.
    std::vector<int> yourSeats;
    std::vector<std::vector<int>> results; ///< Of the cup's earlier races.
};

/// The race::worldHash after a tick. The last one ends the race: every log is then complete.
struct Check {
    int tick = 0;
    std::uint64_t hash = 0;
    bool isLast = false;
};

/// For a client whose hash differs.
struct Snapshot {
    race::RaceState state;
};

using ToClient = std::variant<Refusal, LoggedKeys, Welcome, Lobby, Plan, Start, Check, Snapshot>;

/// Whether these bytes claim to be that kind of ToServer.
template <class Message>
bool isKind(std::string_view bytes) {
    return bytes.starts_with(static_cast<char>(ToServer(Message{}).index()));
}

std::string encode(ToServer message);
std::string encode(ToClient message);

/// Whatever these return is safe to use under `rules`. They throw BadMessage.
ToServer decodeToServer(std::string_view bytes, const race::Rules& rules);
ToClient decodeToClient(std::string_view bytes, const race::Rules& rules);

} // namespace pothole::online
