#pragma once

#include "pothole/base/translator.hpp"
#include "pothole/net/address.hpp"
#include "pothole/platform/socket.hpp"

#include <variant>

namespace pothole::net {

/// What can go wrong once the connection stands.
enum class SessionFault { NoAnswer, BadServer, OtherVersion, ServerFull, JoinTimeout, Dropped, ServerGone };
constexpr auto enumNames(SessionFault /*tag*/) {
    return base::names("no_answer", "bad_server", "other_version", "server_full", "join_timeout", "dropped",
                       "server_gone");
}

/// Why hosting or joining did not work.
struct Failure {
    using Cause = std::variant<platform::SocketFault, SessionFault>;

    Cause cause;
    Address address;
    std::string detail; ///< In English, free of control characters, often empty.
};

Failure failureOf(const platform::SocketError& error, const Address& address);

/// A plain sentence for the player.
std::string describe(const Failure& failure, const base::Translator& words);

} // namespace pothole::net
