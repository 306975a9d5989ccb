#pragma once

#include "failure.hpp"

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

namespace pothole::online {

/// On a clock that starts anywhere. No two machines' clocks are ever compared.
using Time = std::chrono::microseconds;

Time realTime();

constexpr int millisecondsOf(Time time) {
    return static_cast<int>(std::chrono::floor<std::chrono::milliseconds>(time).count());
}

/// One connection. A number is never used twice. A client's only peer is `theServer`.
using PeerId = std::int64_t;
inline constexpr PeerId theServer = 0;

enum class Delivery : std::uint8_t {
    Reliable, ///< Once, and in order.
    Hasty,    ///< At once or never, in any order, and maybe twice.
};

struct Arrival {
    enum class Kind : std::uint8_t { Connected, Message, Gone };

    Kind kind = Kind::Message;
    PeerId peer = theServer;
    std::string bytes;
    Fault fault = Fault::NoAnswer; ///< Why a server is gone.
};

/// Connections that carry messages: ENet's, or simulated ones. Nothing blocks.
class Transport {
public:
    virtual ~Transport() = default;

    virtual std::vector<Arrival> receive() = 0;
    /// It leaves with the next `flush`. Nothing happens if the peer has gone.
    virtual void send(PeerId peer, std::string_view bytes, Delivery delivery) = 0;
    virtual void flush() = 0;
    /// After what has been sent to it. Nothing more is heard of the peer.
    virtual void close(PeerId peer) = 0;

    /// Milliseconds there and back.
    virtual int pingOf(PeerId peer) const = 0;
    /// The same for all connections from one address.
    virtual std::uint32_t machineOf(PeerId peer) const = 0;
};

/// A client's way to its server. Each dial ends in Connected or Gone.
struct Line {
    std::function<std::unique_ptr<Transport>()> dial;
    std::function<Time()> clock = realTime;
};

} // namespace pothole::online
