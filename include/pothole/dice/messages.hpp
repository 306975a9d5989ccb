#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/dice/track.hpp"

#include <string>
#include <variant>

/// The protocol: one JSON object a line.
namespace pothole::dice {

inline constexpr int protocolVersion = 1;
inline constexpr std::size_t longestNickname = 10;

/// 1 to 10 of a-z, A-Z, 0-9 and _.
bool isNickname(std::string_view name);

enum class Rejection { Taken, Invalid };
constexpr auto enumNames(Rejection /*tag*/) {
    return base::names("taken", "invalid");
}

/// The reasons that this server gives in an `error`. From LineTooLong on, it then closes the connection.
enum class Fault { BadMessage, AlreadyJoined, NotYourTurn, LineTooLong, Flood, JoinTimeout, ServerFull };
constexpr auto enumNames(Fault /*tag*/) {
    return base::names("bad_message", "already_joined", "not_your_turn", "line_too_long", "flood",
                       "join_timeout", "server_full");
}

struct Join {
    static constexpr std::string_view type = "join";
    std::string name; ///< Not checked yet.
};

struct Roll {
    static constexpr std::string_view type = "roll";
    std::optional<int> value; ///< May be left out where the referee rolls.
};

struct Hello {
    static constexpr std::string_view type = "hello";
    int protocol = protocolVersion;
    int players = 0;
};

struct Rejected {
    static constexpr std::string_view type = "rejected";
    Rejection reason = Rejection::Invalid;
};

struct Joined {
    static constexpr std::string_view type = "joined";
    std::string name;
};

struct Lobby {
    static constexpr std::string_view type = "lobby";
    std::vector<std::string> names;
};

struct Start {
    static constexpr std::string_view type = "start";
    int seat = 0; ///< The receiver's.
    std::vector<std::string> names;
    Track track;
    int first = 0;
    bool refereeRolls = false;
};

struct Turn {
    static constexpr std::string_view type = "turn";
    int seat = 0;
};

struct Moved {
    static constexpr std::string_view type = "moved";
    int seat = 0;
    int roll = 0;
    Move move{};
    std::vector<int> positions;
};

struct Left {
    static constexpr std::string_view type = "left";
    int seat = 0;
};

struct Won {
    static constexpr std::string_view type = "won";
    int seat = 0;
    std::string name;
};

/// Both texts are free of control characters once parsed.
struct Complaint {
    static constexpr std::string_view type = "error";
    std::string reason;
    std::optional<std::string> detail;
};

using ClientMessage = std::variant<Join, Roll>;
using ServerMessage = std::variant<Hello, Rejected, Joined, Lobby, Start, Turn, Moved, Left, Won, Complaint>;

/// With the line end.
std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

/// These check every type and range, and throw an Error that names the key and the cause.
ClientMessage parseClientMessage(std::string_view line);
ServerMessage parseServerMessage(std::string_view line);

} // namespace pothole::dice
