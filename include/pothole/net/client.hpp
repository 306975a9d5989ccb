#pragma once

#include "pothole/dice/line_buffer.hpp"
#include "pothole/dice/match.hpp"
#include "pothole/net/channel.hpp"
#include "pothole/net/failure.hpp"

#include <functional>
#include <future>

namespace pothole::net {

/// Blocks until connected. Throws platform::SocketError.
platform::Socket dial(const Address& address);

struct ClientOptions {
    /// Runs on a thread of its own, and may outlive the client.
    std::function<platform::Socket(const Address&)> connect = dial;
    /// How long the server may take to greet, and to answer a nickname or a roll.
    std::chrono::milliseconds patience = std::chrono::seconds(15);
};

/// One player's connection to a server. Only wait() blocks: not connecting, and not giving up halfway.
/// Nothing throws. A failure ends in Stage::Failed, after all that came before it has been taken.
class Client final : public dice::Match {
public:
    Client(Address address, base::Random dice, const ClientOptions& options = {});

    void update() override;
    std::optional<dice::ServerMessage> next() override;
    const dice::View& view() const override { return m_view; }
    bool mayRoll() const override;
    std::optional<int> roll() override;

    /// Offers a nickname. Does nothing except at Stage::Naming.
    void join(std::string_view name);

    /// True while messages are waiting. The server's turn time runs meanwhile, so a screen should hurry.
    bool isBehind() const { return m_input.hasLine(); }

    const std::optional<Failure>& failure() const { return m_failure; }

    /// For callers without frames: sleeps until update() may have something to do, or the time is up.
    void wait(std::chrono::milliseconds atMost);

private:
    void finishConnecting();
    void exchangeBytes();
    void request(const dice::ClientMessage& message);
    void take(const dice::ServerMessage& message);
    void failAsClosed();
    void fail(Failure::Cause cause, std::string detail = "");

    Address m_address;
    base::Random m_dice;
    std::chrono::milliseconds m_patience;
    std::future<platform::Socket> m_connecting;
    std::optional<Channel> m_channel;
    dice::LineBuffer m_input;
    dice::View m_view;
    bool m_hasRolled = false;
    std::optional<std::chrono::steady_clock::time_point> m_answerBy;
    std::optional<std::string> m_complaint; ///< If the last message was one, it says why the server hung up.
    std::optional<Failure> m_failure;
};

} // namespace pothole::net
