#pragma once

#include "pothole/base/text.hpp"
#include "pothole/dice/referee.hpp"

#include <fmt/format.h>

#include <utility>

namespace pothole::dice {

/// A referee with a clock that the test turns, and a record of what each client was sent.
class RefereeRig {
public:
    explicit RefereeRig(const RefereeSettings& settings) : referee(settings) {}

    ClientId connect() { return referee.connect(now); }
    void send(ClientId id, std::string_view bytes) { referee.receive(id, bytes, now); }
    void join(ClientId id, const std::string& name) { send(id, encode(Join{name})); }
    void roll(ClientId id, int value) { send(id, encode(Roll{value})); }
    void leave(ClientId id) { referee.disconnect(id, now); }

    void pass(Clock::duration time) {
        now += time;
        referee.enforceDeadlines(now);
    }

    /// Connects and joins that many, and returns them from the one who goes first on.
    std::vector<ClientId> fillTable(int players) {
        std::vector<ClientId> ids;
        for (int seat = 0; seat < players; ++seat) {
            ids.push_back(connect());
            join(ids.back(), fmt::format("p{}", ids.back()));
        }
        std::ranges::rotate(ids, ids.begin() + last<Start>(ids.front()).first);
        for (const ClientId id : ids) news(id);
        return ids;
    }

    /// The types of the messages since the last call, with each reason, and "closed" for a hang-up.
    std::string news(ClientId id) {
        collect();
        return std::string(base::trim(std::exchange(m_news[id], {})));
    }

    template <class Message>
    Message last(ClientId id) {
        collect();
        std::optional<Message> found;
        for (const ServerMessage& message : m_received[id]) {
            if (const auto* wanted = std::get_if<Message>(&message)) found = *wanted;
        }
        return found.value();
    }

    int seatOf(ClientId id) { return last<Start>(id).seat; }

    Referee referee;
    Clock::time_point now;

private:
    void collect() {
        for (const Delivery& delivery : referee.takeDeliveries()) {
            for (const std::string_view line : base::split(delivery.bytes, '\n')) {
                if (!line.empty()) record(delivery.to, parseServerMessage(line));
            }
            if (delivery.thenClose) m_news[delivery.to] += " closed";
        }
    }

    void record(ClientId id, const ServerMessage& message) {
        std::string& news = m_news[id];
        news += fmt::format(" {}", std::visit([](const auto& known) { return known.type; }, message));
        if (const auto* complaint = std::get_if<Complaint>(&message)) news += ':' + complaint->reason;
        if (const auto* no = std::get_if<Rejected>(&message))
            news += fmt::format(":{}", base::nameOf(no->reason));
        m_received[id].push_back(message);
    }

    std::map<ClientId, std::string> m_news;
    std::map<ClientId, std::vector<ServerMessage>> m_received;
};

} // namespace pothole::dice
