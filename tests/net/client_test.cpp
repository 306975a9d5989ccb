#include "loopback.hpp"
#include "pothole/net/server.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::net {
namespace {

using dice::Stage;
using platform::SocketFault;

constexpr std::string_view greeting = "{\"type\":\"hello\",\"protocol\":1,\"players\":1}\n";

Failure failureOfClient(Client& client) {
    runUntil(client, Stage::Failed);
    return client.failure().value();
}

/// What becomes of a client whose server says this and hangs up.
Failure failureAfter(std::string_view serverSays) {
    platform::Listener listener(anyFreePort().host, 0);
    Client client({.port = listener.port()}, {});
    RawPeer(listener).send(serverSays);
    return failureOfClient(client);
}

bool causeIs(const Failure& failure, Failure::Cause cause) {
    return failure.cause == cause;
}

} // namespace

TEST_CASE("an address is a host with an optional port") {
    CHECK(parseAddress(" 192.168.1.20 ") == Address{"192.168.1.20", 7654});
    CHECK(parseAddress("Lan-PC.local:65535") == Address{"Lan-PC.local", 65535});
    for (const char* typed : {"", ":7654", "7654", "10.1", "1.2.3.256", "1.2.3.010", "host:", "host:0",
                              "host:65536", "host:x", "a b", "::1", "http://host"}) {
        CAPTURE(typed);
        CHECK_FALSE(parseAddress(typed));
    }
}

TEST_CASE("a client sees the lobby, is asked again for a refused name, and rolls once a turn") {
    const BackgroundServer server(anyFreePort(), {.players = 2});
    Client lan(server.address(), {});
    runUntil(lan, Stage::Naming);
    lan.join("Lan");
    runUntil(lan, [&] { return lan.view().waiting == std::vector<std::string>{"Lan"}; });
    CHECK(lan.view().playersWanted == 2);

    Client other(server.address(), {});
    const auto offer = [&](const std::string& name, Stage outcome) {
        runUntil(other, Stage::Naming);
        other.join(name);
        runUntil(other, outcome);
        return other.view().rejection;
    };
    CHECK(offer("Lan", Stage::Naming) == dice::Rejection::Taken);
    CHECK(offer(std::string(5000, 'x'), Stage::Naming) == dice::Rejection::Invalid);
    CHECK_FALSE(offer("Minh", Stage::Playing));

    for (Client* client : {&lan, &other}) runUntil(*client, [&] { return client->view().turnIsOpen; });
    Client& first = lan.mayRoll() ? lan : other;
    CHECK_FALSE((&first == &lan ? other : lan).roll());
    const int value = first.roll().value();
    CHECK_FALSE(first.roll());
    runUntil(first, [&] { return !first.view().turnIsOpen; });
    const dice::Table& table = *first.view().table;
    CHECK(table.car(first.view().seat).cell == moveCar(table.track(), 1, value).cell);
}

TEST_CASE("a client shows no die of its own where the referee rolls") {
    const BackgroundServer server(anyFreePort(), {.players = 1, .refereeRolls = true});
    Client client(server.address(), {});
    runUntil(client, Stage::Naming);
    client.join("Lan");
    runUntil(client, [&] { return client.mayRoll(); });
    CHECK_FALSE(client.roll());
    CHECK_FALSE(client.mayRoll());
    runUntil(client, [&] { return client.mayRoll(); });
}

TEST_CASE("a look-up that hangs blocks neither the frames nor giving up") {
    std::promise<void> release;
    const auto hang = [released = release.get_future().share()](const Address&) -> platform::Socket {
        released.wait();
        throw platform::SocketError(SocketFault::UnknownHost, "");
    };
    {
        Client givesUp({}, {}, {.connect = hang});
        for (int frame = 0; frame < 100; ++frame) givesUp.update();
        CHECK(givesUp.view().stage == Stage::Connecting);
    }
    Client waits({}, {}, {.connect = hang});
    release.set_value();
    CHECK(causeIs(failureOfClient(waits), SocketFault::UnknownHost));
}

TEST_CASE("a port where nobody listens refuses, and a server that says nothing is given up on") {
    std::optional<platform::Listener> listener(std::in_place, anyFreePort().host, 0);
    const Address address{.port = listener->port()};
    Client ignored(address, {}, {.patience = std::chrono::milliseconds(50)});
    CHECK(causeIs(failureOfClient(ignored), SessionFault::NoAnswer));
    listener.reset();
    Client refused(address, {});
    CHECK(causeIs(failureOfClient(refused), SocketFault::Refused));
}

TEST_CASE("a client tells why the server ended the connection") {
    CHECK(causeIs(failureAfter(greeting), SessionFault::ServerGone));
    CHECK(causeIs(failureAfter(R"({"type":"hel)"), SessionFault::ServerGone));
    CHECK(causeIs(failureAfter(encode(dice::Complaint{"server_full"})), SessionFault::ServerFull));
    CHECK(causeIs(failureAfter(encode(dice::Complaint{"join_timeout"})), SessionFault::JoinTimeout));
    CHECK(causeIs(failureAfter("{\"type\":\"hello\",\"protocol\":2}\n"), SessionFault::OtherVersion));
    const Failure dropped = failureAfter("{\"type\":\"error\",\"reason\":\"go\\u001baway\"}\n");
    CHECK(causeIs(dropped, SessionFault::Dropped));
    CHECK(dropped.detail == "go away");
}

TEST_CASE("a client refuses a server that breaks the protocol, and repeats none of its control characters") {
    for (const std::string& bytes : {std::string("SSH-2.0\x1b[2J\a\r\n"), std::string(5000, 'x'),
                                     std::string(greeting) + encode(dice::Turn{3})}) {
        const Failure failure = failureAfter(bytes);
        CHECK(causeIs(failure, SessionFault::BadServer));
        CHECK(failure.detail.find_first_of("\x1b\a\r\n") == std::string::npos);
    }
}

TEST_CASE("a server that never stops talking cannot hold up a frame") {
    platform::Listener listener(anyFreePort().host, 0);
    Client client({.port = listener.port()}, {});
    RawPeer server(listener);
    std::string chatter(greeting);
    const std::string line = encode(dice::Lobby{{"a"}});
    while (chatter.size() < 5 * Channel::mostRead) chatter += line;
    server.send(chatter);
    runUntil(client, [&] { return client.isBehind(); });
    for (int frame = 0; frame < 10; ++frame) client.update();
    std::size_t taken = 0;
    while (client.next()) taken += line.size();
    CHECK(taken <= Channel::mostRead);
}

TEST_CASE("every failure has a sentence of its own in each language") {
    std::vector<Failure::Cause> causes(base::valuesOf<SocketFault>.begin(),
                                       base::valuesOf<SocketFault>.end());
    causes.insert(causes.end(), base::valuesOf<SessionFault>.begin(), base::valuesOf<SessionFault>.end());
    std::set<std::string> sentences;
    for (const char* language : {"en", "vi"}) {
        const base::Translator words(test::assetFolder(), language);
        for (const Failure::Cause cause : causes) sentences.insert(describe({cause}, words));
    }
    CHECK(sentences.size() == 2 * causes.size());
}

} // namespace pothole::net
