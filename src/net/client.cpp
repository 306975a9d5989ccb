#include "pothole/net/client.hpp"

#include "pothole/base/text.hpp"

#include <thread>

namespace pothole::net {

using dice::Stage;

platform::Socket dial(const Address& address) {
    return platform::Socket::connect(address.host, address.port, std::chrono::seconds(10));
}

Client::Client(Address address, base::Random dice, const ClientOptions& options)
    : m_address(std::move(address)), m_dice(dice), m_patience(options.patience),
      m_answerBy(std::chrono::steady_clock::now() + m_patience) {
    // Detached, because a name look-up cannot be interrupted and std::async would wait for it.
    std::packaged_task<platform::Socket(const Address&)> attempt(options.connect);
    m_connecting = attempt.get_future();
    std::thread(std::move(attempt), m_address).detach();
}

void Client::update() {
    if (m_failure || m_view.stage == Stage::Finished) return;
    if (m_connecting.valid()) finishConnecting();
    if (m_channel) exchangeBytes();
    if (m_failure || m_input.hasLine()) return;

    if (m_input.isOverlong()) {
        fail(SessionFault::BadServer,
             fmt::format("a line is longer than {} bytes", dice::LineBuffer::longestLine));
    } else if (!m_channel && !m_connecting.valid()) {
        failAsClosed();
    } else if (m_answerBy && std::chrono::steady_clock::now() >= *m_answerBy) {
        fail(SessionFault::NoAnswer);
    }
}

std::optional<dice::ServerMessage> Client::next() {
    while (!m_failure && m_view.stage != Stage::Finished && m_input.hasLine()) {
        const std::string line = *m_input.takeLine();
        if (base::trim(line).empty()) continue;
        try {
            dice::ServerMessage message = dice::parseServerMessage(line);
            take(message);
            if (!m_failure) return message;
        } catch (const base::Error& error) {
            fail(SessionFault::BadServer, base::excerpt(error.what(), 160));
        }
    }
    return std::nullopt;
}

bool Client::mayRoll() const {
    return m_view.stage == Stage::Playing && m_view.turnIsOpen && m_view.table->turn() == m_view.seat &&
           !m_hasRolled;
}

std::optional<int> Client::roll() {
    if (!mayRoll()) return std::nullopt;
    const int value = dice::rollDie(m_dice);
    m_hasRolled = true;
    request(dice::Roll{value});
    return m_view.refereeRolls ? std::nullopt : std::optional(value);
}

void Client::join(std::string_view name) {
    if (m_view.stage != Stage::Naming) return;
    m_view.stage = Stage::Joining;
    // Cut, but still too long: the server asks again, where an endless line would get us dropped.
    request(dice::Join{std::string(name.substr(0, dice::longestNickname + 1))});
}

void Client::wait(std::chrono::milliseconds atMost) {
    if (m_connecting.valid()) {
        m_connecting.wait_for(atMost);
    } else if (m_channel && !m_input.hasLine()) {
        std::array watches{m_channel->watch()};
        platform::waitForSockets(watches, atMost);
    }
}

void Client::finishConnecting() {
    if (m_connecting.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
        m_channel.emplace(m_connecting.get());
    } catch (const platform::SocketError& error) {
        fail(error.fault(), error.what());
    }
}

void Client::exchangeBytes() {
    // If sending fails, reading still gets the server's last words and then finds the end.
    m_channel->flush();
    // Reading no further than the caller takes leaves a flood in the server's buffers, not in ours.
    if (m_input.hasLine()) return;
    if (const auto bytes = m_channel->read()) {
        m_input.append(*bytes);
    } else {
        m_channel.reset();
    }
}

void Client::request(const dice::ClientMessage& message) {
    m_answerBy = std::chrono::steady_clock::now() + m_patience;
    if (!m_channel) return;
    m_channel->queue(encode(message));
    m_channel->flush();
}

void Client::take(const dice::ServerMessage& message) {
    const auto* hello = std::get_if<dice::Hello>(&message);
    if (hello && hello->protocol != dice::protocolVersion) {
        fail(SessionFault::OtherVersion, std::to_string(hello->protocol));
        return;
    }
    follow(m_view, message);

    const auto* complaint = std::get_if<dice::Complaint>(&message);
    m_complaint = complaint ? std::optional(complaint->reason) : std::nullopt;
    if (std::holds_alternative<dice::Moved>(message)) m_hasRolled = false;
    const bool answerIsOwed =
        m_view.stage == Stage::Connecting || m_view.stage == Stage::Joining || m_hasRolled;
    if (!answerIsOwed) m_answerBy.reset();
    if (m_view.stage == Stage::Finished) m_channel.reset();
}

void Client::failAsClosed() {
    const auto fault = base::parseEnum<dice::Fault>(m_complaint.value_or(""));
    if (fault == dice::Fault::ServerFull) {
        fail(SessionFault::ServerFull);
    } else if (fault == dice::Fault::JoinTimeout) {
        fail(SessionFault::JoinTimeout);
    } else {
        fail(m_complaint ? SessionFault::Dropped : SessionFault::ServerGone, m_complaint.value_or(""));
    }
}

void Client::fail(Failure::Cause cause, std::string detail) {
    m_failure = {cause, m_address, std::move(detail)};
    m_view.stage = Stage::Failed;
    m_connecting = {};
    m_channel.reset();
}

} // namespace pothole::net
