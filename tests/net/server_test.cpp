#include "loopback.hpp"
#include "pothole/net/server.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::net {
namespace {

using namespace std::chrono_literals;

/// A server with a race under way, which must get to its end whatever happens around it.
struct BusyServer {
    BackgroundServer server{anyFreePort(), {.players = 2, .length = 21}};
    TableOfClients bystanders{server.address(), 2, "fair"};
    RawPeer peer{server.address()};
};

std::string repeated(std::string_view line, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) all += line;
    return all;
}

} // namespace

TEST_CASE_FIXTURE(BusyServer, "a line may come byte by byte, and several lines at once") {
    for (const char byte : std::string("{\"type\":\"join\",\"name\":\"\"}\r\n")) peer.send({&byte, 1});
    CHECK_CONTAINS(peer.readLineWith("rejected"), "invalid");
    peer.send(encode(dice::Join{"fair0"}) + encode(dice::Join{"free"}) + R"({"type":"ro)");
    CHECK_CONTAINS(peer.readLineWith("rejected"), "taken");
    CHECK(peer.readLine() == R"({"type":"joined","name":"free"})");
    CHECK(bystanders.playToEnd());
    peer.send("ll\",\"value\":3}\n");
    CHECK_CONTAINS(peer.readLineWith("error"), "not_your_turn");
}

TEST_CASE_FIXTURE(BusyServer, "garbage gets an error, and its sender may still join") {
    for (const std::string& garbage : {std::string("GET / HTTP/1.1"), std::string("\xff\0\xfe\x1b", 4),
                                       std::string(1000, '['), std::string(R"({"type":"\ud800"})")}) {
        peer.send(garbage + '\n');
        const auto answer = dice::parseServerMessage(peer.readLineWith("error"));
        CHECK(std::get<dice::Complaint>(answer).reason == "bad_message");
    }
    peer.join("sorry");
    CHECK(bystanders.playToEnd());
}

TEST_CASE_FIXTURE(BusyServer, "an endless line gets its sender dropped") {
    peer.send(std::string(200'000, 'x'));
    CHECK(peer.readToEnd().ends_with("{\"type\":\"error\",\"reason\":\"line_too_long\"}\n"));
    CHECK(bystanders.playToEnd());
}

TEST_CASE_FIXTURE(BusyServer, "a flood of rolls out of turn gets its sender dropped") {
    peer.send(repeated(encode(dice::Roll{6}), 5000));
    CHECK(bystanders.playToEnd());
    CHECK(peer.readToEnd().ends_with("{\"type\":\"error\",\"reason\":\"flood\"}\n"));
}

TEST_CASE_FIXTURE(BusyServer, "a client may vanish at any stage, and leaves its name free") {
    SUBCASE("before the greeting") {
        const RawPeer gone(server.address());
    }
    SUBCASE("in the middle of a line") {
        RawPeer(server.address()).send(R"({"type":"join","name":"gone0)");
    }
    SUBCASE("in the lobby") {
        RawPeer(server.address()).join("gone0");
    }
    SUBCASE("with the whole table") {
        const TableOfClients gone(server.address(), 2, "gone");
    }
    SUBCASE("in the race, which the other player finishes alone") {
        peer.join("stays");
        RawPeer(server.address()).join("gone0");
        CHECK(peer.readLineWith("left") == R"({"type":"left","seat":1})");
        base::Random random = base::Random::seeded(1);
        for (int turn = 0; turn < 150; ++turn) peer.send(encode(dice::Roll{dice::rollDie(random)}));
        CHECK(peer.readToEnd().ends_with("{\"type\":\"won\",\"seat\":0,\"name\":\"stays\"}\n"));
    }
    CHECK(bystanders.playToEnd());
    CHECK(TableOfClients(server.address(), 2, "gone").playToEnd());
}

TEST_CASE("a client that never reads is dropped") {
    const BackgroundServer server(anyFreePort(), {.players = 10});
    TableOfClients bystanders(server.address(), 10, "fair");
    RawPeer deaf(server.address());
    deaf.join("never_read");
    // Each visitor to the lobby sends it two more lines.
    int visitors = 0;
    for (bool stillThere = true; stillThere && visitors < 20'000; ++visitors) {
        RawPeer visitor(server.address());
        visitor.join(fmt::format("v{:09}", visitors));
        stillThere = test::contains(visitor.readLineWith("lobby"), "never_read");
    }
    CHECK(visitors < 20'000);
    CHECK(bystanders.playToEnd());
}

TEST_CASE("a full server answers with an error and keeps its tables running") {
    const BackgroundServer server(anyFreePort(), {.players = 2, .mostClients = 2});
    TableOfClients table(server.address(), 2, "fair");
    std::vector<RawPeer> crowd;
    while (crowd.size() < 40) {
        CHECK(crowd.emplace_back(server.address()).readToEnd() ==
              "{\"type\":\"error\",\"reason\":\"server_full\"}\n");
    }
    CHECK(table.playToEnd());
}

TEST_CASE("the server wakes by itself to roll for those who stall, and to drop those who never join") {
    const BackgroundServer impatient(anyFreePort(), {.players = 1, .length = 21, .turnTime = 2ms});
    RawPeer stalls(impatient.address());
    stalls.join("asleep");
    CHECK_CONTAINS(stalls.readToEnd(), R"({"type":"won","seat":0,"name":"asleep"})");

    const BackgroundServer strict(anyFreePort(), {.joinTime = 2ms});
    CHECK_CONTAINS(RawPeer(strict.address()).readToEnd(), "join_timeout");
}

TEST_CASE("a server inside the game stops in the middle of a race, and its port is free at once") {
    std::optional<BackgroundServer> server(std::in_place, anyFreePort(), dice::RefereeSettings{.players = 1});
    const Address address = server->address();
    RawPeer player(address);
    player.join("Lan");
    try {
        const BackgroundServer second(address, {});
        FAIL("two servers share a port");
    } catch (const platform::SocketError& error) {
        CHECK(error.fault() == platform::SocketFault::PortInUse);
    }
    server.reset();
    CHECK_FALSE(test::contains(player.readToEnd(), "won"));
    server.emplace(address, dice::RefereeSettings{.players = 1});
    CHECK(TableOfClients(address, 1, "Lan").playToEnd());
}

} // namespace pothole::net
