#pragma once

#include "address.hpp"
#include "pothole/base/enum_names.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/translator.hpp"

namespace pothole::online {

enum class Fault : std::uint8_t {
    UnknownHost,
    NoAnswer,
    UpdateGame,   ///< The server is newer.
    UpdateServer, ///< The server is older.
    OtherRules,   ///< The same version, but one side's rules have been edited.
    NoSuchRoom,
    RoomFull,
    ServerFull,
    HostLeft,
    ConnectionLost, ///< And coming back did not work.
    SentAway,       ///< The server could not accept what this machine sent.
    BadServer,
    PortInUse,
    CannotListen,
};
constexpr auto enumNames(Fault /*tag*/) {
    return base::names("unknown_host", "no_answer", "update_game", "update_server", "other_rules",
                       "no_such_room", "room_full", "server_full", "host_left", "connection_lost",
                       "sent_away", "bad_server", "port_in_use", "cannot_listen");
}

/// Why hosting or joining did not work, or has ended.
struct Failure {
    Fault fault = Fault::NoAnswer;
    Address address;
};

/// A plain sentence or two for the player.
std::string describe(const Failure& failure, const base::Translator& words);

class ListenError : public base::Error {
public:
    explicit ListenError(Failure why)
        : base::Error(std::string(base::nameOf(why.fault))), failure(std::move(why)) {}

    Failure failure;
};

} // namespace pothole::online
