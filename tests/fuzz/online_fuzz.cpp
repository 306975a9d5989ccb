// For libFuzzer. An input is a letter that says whom it is for, and then messages, each after "\xfe\xfe".
// A server, 's', must go on serving. A client, 'c', must go on running. Anything else goes
// to the parsers alone, which is far quicker.
#include "online/knock.hpp"
#include "online/lab/meeting.hpp"

#include <cstdlib>

namespace {

using namespace pothole;
using namespace pothole::online;
using namespace std::chrono_literals;

std::vector<std::string> messagesIn(std::string_view input) {
    constexpr std::string_view separator = "\xfe\xfe";
    constexpr std::size_t most = 300;
    std::vector<std::string> messages;
    for (std::size_t at = input.find(separator); at != std::string_view::npos && messages.size() < most;) {
        const std::size_t start = at + separator.size();
        at = input.find(separator, start);
        messages.emplace_back(input.substr(start, at - start));
    }
    return messages;
}

void feedServer(const std::vector<std::string>& messages, const race::Rules& rules) {
    lab::Meeting meeting(rules, {});
    const auto stranger = meeting.network.lineOver(meeting.newWire()).dial();
    char raceMark = 0;
    for (std::string message : messages) {
        // No fuzzer could guess it.
        if (isKind<OwnKeys>(message) && message.size() > 1) message[1] = raceMark;
        stranger->send(theServer, message, Delivery::Reliable);
        meeting.runFor(messages.size() < 20 ? 900ms : 30ms);
        for (const Arrival& arrival : stranger->receive()) {
            if (arrival.kind != Arrival::Kind::Message) continue;
            // Nothing that a stranger says may make the server send what a client would refuse: this throws
            // then.
            const ToClient reply = decodeToClient(arrival.bytes, rules);
            if (const auto* start = std::get_if<Start>(&reply)) raceMark = static_cast<char>(start->id);
        }
    }
    JoinRequest request = lab::requestOf("Lan");
    request.opensRoom = true;
    const lab::Machine& honest = meeting.join(request, meeting.newWire());
    if (!meeting.runUntil([&] { return honest.client.status() == Status::InRoom; }, 1s)) std::abort();
}

void feedClient(const std::vector<std::string>& messages, const race::Rules& rules) {
    lab::SimulatedNetwork network(1);
    lab::Machine machine(rules, lab::requestOf("Lan"), network.lineOver(std::make_shared<lab::Wire>()));
    const PeerId peer = network.receive().at(0).peer;
    for (const std::string& message : messages) {
        network.send(peer, message, Delivery::Reliable);
        network.moveTo(network.now() + 20ms);
        machine.playFrame();
        if (machine.client.status() == Status::InRoom && machine.client.me() == nullptr) std::abort();
    }
}

void feedParsers(const std::string& message, const race::Rules& rules) {
    decodeAnswer(message);
    for (const bool isToServer : {false, true}) {
        std::string respelled;
        try {
            respelled =
                isToServer ? encode(decodeToServer(message, rules)) : encode(decodeToClient(message, rules));
        } catch (const BadMessage&) {
            continue;
        }
        if (respelled.front() != message.front()) std::abort();
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const race::Rules rules = race::loadRules("assets");
    const std::string_view input(reinterpret_cast<const char*>(data), size);
    const std::vector<std::string> messages = messagesIn(input);
    if (input.starts_with('s')) {
        feedServer(messages, rules);
    } else if (input.starts_with('c')) {
        feedClient(messages, rules);
    } else {
        for (const std::string& message : messages) feedParsers(message, rules);
    }
    return 0;
}
