// Real sockets and threads, all on loopback.
#include "meetings.hpp"
#include "online/host.hpp"
#include "online/lab/relay.hpp"
#include "online/lan_list.hpp"

#include <thread>

namespace pothole::online {
namespace {

Address anyLoopbackPort() {
    return {std::string(net::thisMachineOnly), 0};
}

/// The limit only keeps a broken test from hanging.
void keepTrying(const std::function<bool()>& attempt) {
    const Time end = realTime() + 60s;
    while (!attempt() && realTime() < end) std::this_thread::sleep_for(2ms);
    REQUIRE(realTime() < end);
}

void awaitStatus(Client& client, Status status) {
    keepTrying([&] {
        client.update();
        return client.status() == status;
    });
}

TEST_CASE("a host is on loopback until it is opened, is listed, keeps its port, and says when it leaves") {
    std::optional<Host> host(std::in_place, rules(), HostSettings{.port = 0});
    const Address address = host->localAddress();
    CHECK(host->addressesForFriends().empty());
    CHECK_THROWS_WITH_AS(Host(rules(), {.port = address.port}), "port_in_use", ListenError);

    Client client(rules(), {{"localhost", address.port}, {{"Lan"}, {"Minh"}}});
    awaitStatus(client, Status::InRoom);
    CHECK(client.isHost());

    LanList list(rules(), {address});
    keepTrying([&] {
        client.update();
        list.update();
        return !list.games().empty();
    });
    CHECK(list.games() == std::vector{LanGame{address, "Lan", 2}});

    host.reset();
    awaitStatus(client, Status::Failed);
    CHECK(faultOf(client) == "host_left");
}

TEST_CASE("a track too long for one datagram gets through a line that loses them") {
    const Host host(rules(), {.port = 0});
    lab::Relay relay(0, host.localAddress().port, {20, 5, 10, 5});
    Client client(rules(), {relay.address(), {{"Lan"}}});
    Plan plan = smallRace();
    plan.courses.resize(mostCourses, plan.courses.front());
    REQUIRE(client.choose(plan));
    keepTrying([&] {
        relay.update();
        client.update();
        return client.plan().isCup();
    });
    CHECK(trackJson(client.plan().courses.back().track.value()) == trackJson(*plan.courses.back().track));
}

TEST_CASE("an unknown sender gets no more than it sent, and no place without its own pass") {
    // What a real client sends to connect, with the pass that was given to another address.
    const DatagramSocket decoy(anyLoopbackPort());
    const auto caller = dialEnet({anyLoopbackPort().host, decoy.port()});
    std::string call;
    keepTrying([&] {
        caller->receive();
        const auto datagram = decoy.receive();
        if (datagram && datagram->bytes == knock()) decoy.send(datagram->from, encodeAnswer({.pass = 1}));
        if (datagram && datagram->bytes != knock()) call = datagram->bytes;
        return !call.empty();
    });

    const auto listener = listenEnet(anyLoopbackPort());
    std::string longestName;
    for (int letter = 0; letter < 100; ++letter) longestName += "\U0001F697";
    listener->notice = [&] { return Notice{1'000'000, ~std::uint64_t{0}, 64, true, longestName}; };
    const DatagramSocket stranger(anyLoopbackPort());
    auto random = base::Random::seeded(1);
    for (int count = 0; count < 200; ++count) {
        std::string garbage(random.below(1400) + 1, '\xff');
        for (char& byte : std::span(garbage).subspan(random.below(2)))
            byte = static_cast<char>(random.next());
        stranger.send(listener->address(), count % 20 == 0 ? call : garbage);
        CHECK(listener->receive().empty());
    }
    stranger.send(listener->address(), knock().substr(0, 100));
    stranger.send(listener->address(), knock());
    std::optional<DatagramSocket::Datagram> reply;
    keepTrying([&] {
        listener->receive();
        reply = stranger.receive();
        return reply.has_value();
    });
    CHECK(reply->bytes.size() < knock().size());
    CHECK(!stranger.receive());
    CHECK(!listener->hasPeers());

    // The same call with the right pass, in network byte order, is let in.
    const std::uint32_t pass = decodeAnswer(reply->bytes).value().pass;
    for (unsigned byte = 0; byte < 4; ++byte)
        call[call.size() - 1 - byte] = static_cast<char>(pass >> (8 * byte));
    stranger.send(listener->address(), call);
    keepTrying([&] { return listener->receive().empty() && listener->hasPeers(); });
}

TEST_CASE("empty and oversized datagrams do not hold up those behind them") {
    const auto listener = listenEnet(anyLoopbackPort());
    int knocksHeard = 0;
    listener->notice = [&] { return Notice{.players = ++knocksHeard}; };
    const DatagramSocket stranger(anyLoopbackPort());
    for (std::size_t count = 0; count < 20; ++count)
        stranger.send(listener->address(), std::string(count % 2 * 5000, 'x'));
    stranger.send(listener->address(), knock());
    for (int ticks = 0; ticks < 3 && knocksHeard == 0; ++ticks) {
        listener->wait(10s);
        listener->receive();
    }
    CHECK(knocksHeard == 1);
}

TEST_CASE("a peer that takes nothing is dropped before its queue fills the memory") {
    const auto listener = listenEnet(anyLoopbackPort());
    const auto caller = dialEnet(listener->address());
    std::vector<Arrival> arrivals;
    keepTrying([&] {
        caller->receive();
        arrivals = listener->receive();
        return !arrivals.empty();
    });
    const std::string message(longestToServer, ' ');
    for (int count = 0; count < 60; ++count)
        listener->send(arrivals.front().peer, message, Delivery::Reliable);
    CHECK(listener->hasPeers());
    for (int count = 0; count < 10; ++count)
        listener->send(arrivals.front().peer, message, Delivery::Reliable);
    CHECK(!listener->hasPeers());
    CHECK(listener->receive().at(0).kind == Arrival::Kind::Gone);
}

} // namespace
} // namespace pothole::online
