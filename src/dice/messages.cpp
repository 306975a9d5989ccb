#include "pothole/dice/messages.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/json_fields.hpp"
#include "pothole/base/text.hpp"
#include "pothole/dice/line_buffer.hpp"

#include <limits>

namespace pothole::dice {
namespace {

constexpr int lastSeat = mostPlayers - 1;
constexpr int longestText = static_cast<int>(LineBuffer::longestLine);
constexpr std::size_t longestComplaint = 120;

template <class Io>
void nicknameField(Io& io, std::string& name) {
    io("name", name);
    io.require(isNickname(name), "name: is not a valid nickname");
}

template <class Io>
void nicknamesField(Io& io, std::vector<std::string>& names) {
    io("names", names, base::Count{0, mostPlayers});
    io.require(std::ranges::all_of(names, isNickname), "names: one is not a valid nickname");
}

// Each description serves both reading and writing.

void describe(auto& io, Join& join) {
    io("name", join.name, longestText);
}

void describe(auto& io, Roll& roll) {
    io("value", roll.value, 1, dieFaces);
}

void describe(auto& io, Hello& hello) {
    io("protocol", hello.protocol, 1, std::numeric_limits<int>::max());
    // Another version may mean something else by the rest.
    if (hello.protocol == protocolVersion) io("players", hello.players, 1, mostPlayers);
}

void describe(auto& io, Rejected& rejected) {
    io("reason", rejected.reason);
}

void describe(auto& io, Joined& joined) {
    nicknameField(io, joined.name);
}

void describe(auto& io, Lobby& lobby) {
    nicknamesField(io, lobby.names);
}

void describe(auto& io, Start& start) {
    io("seat", start.seat, 0, lastSeat);
    nicknamesField(io, start.names);
    int length = start.track.length();
    io("length", length, shortestTrack, longestTrack);
    const auto cellCount = static_cast<std::size_t>(length);
    io("cells", start.track.cells, base::Count{cellCount, cellCount}, -largestEffect, largestEffect);
    io("first", start.first, 0, lastSeat);
    io.withDefault("referee_rolls", start.refereeRolls);
    io.require(std::max(start.seat, start.first) < std::ssize(start.names), "a seat has no name");
    io.require(start.track.cells.front() == 0 && start.track.cells.back() == 0,
               "cells: the ends must be plain");
}

void describe(auto& io, Turn& turn) {
    io("seat", turn.seat, 0, lastSeat);
}

void describe(auto& io, Moved& moved) {
    io("seat", moved.seat, 0, lastSeat);
    io("roll", moved.roll, 1, dieFaces);
    io("landed", moved.move.landed, startCell, longestTrack);
    io("cell", moved.move.cell, startCell, longestTrack);
    io("positions", moved.positions, base::Count{1, mostPlayers}, startCell, longestTrack);
}

void describe(auto& io, Left& left) {
    io("seat", left.seat, 0, lastSeat);
}

void describe(auto& io, Won& won) {
    io("seat", won.seat, 0, lastSeat);
    nicknameField(io, won.name);
}

void describe(auto& io, Complaint& complaint) {
    io("reason", complaint.reason, longestText);
    io("detail", complaint.detail, longestText);
}

/// A message as it travels: its type, then its own keys.
template <class Message>
struct Envelope {
    Message message;

    friend void fields(base::FieldReader& io, Envelope& envelope) { describe(io, envelope.message); }

    friend void fields(base::FieldWriter& io, Envelope& envelope) {
        std::string type(Message::type);
        io("type", type);
        describe(io, envelope.message);
    }
};

template <class Message>
Message unpack(const base::JsonValue& json) {
    return base::readFields<Envelope<Message>>(json).message;
}

/// A name that is missing or not text is one more invalid name, and is asked for again.
template <>
Join unpack(const base::JsonValue& json) {
    try {
        return base::readFields<Envelope<Join>>(json).message;
    } catch (const base::Error&) {
        return {};
    }
}

template <class... Messages>
void parseInto(std::variant<Messages...>& message, std::string_view line) {
    using Variant = std::variant<Messages...>;
    constexpr std::array types{Messages::type...};
    constexpr std::array readers{
        +[](const base::JsonValue& json) -> Variant { return unpack<Messages>(json); }...};
    const auto json = base::JsonValue::parse(line, "message");
    message = readers[json["type"].oneOf(types)](json);
}

void makeFitToPrint(Complaint& complaint) {
    complaint.reason = base::excerpt(complaint.reason, longestComplaint);
    if (complaint.detail) complaint.detail = base::excerpt(*complaint.detail, longestComplaint);
}

constexpr auto pack = []<class Message>(Message message) {
    if constexpr (std::same_as<Message, Complaint>) makeFitToPrint(message);
    return base::FieldWriter::write(Envelope<Message>{std::move(message)}, 0);
};

} // namespace

bool isNickname(std::string_view name) {
    const auto allowed = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_';
    };
    return !name.empty() && name.size() <= longestNickname && std::ranges::all_of(name, allowed);
}

std::string encode(const ClientMessage& message) {
    return std::visit(pack, message);
}

std::string encode(const ServerMessage& message) {
    return std::visit(pack, message);
}

ClientMessage parseClientMessage(std::string_view line) {
    ClientMessage message;
    parseInto(message, line);
    return message;
}

ServerMessage parseServerMessage(std::string_view line) {
    ServerMessage message;
    parseInto(message, line);
    if (auto* complaint = std::get_if<Complaint>(&message)) makeFitToPrint(*complaint);
    return message;
}

} // namespace pothole::dice
