// Each side is sent what no honest program would send.
#include "meetings.hpp"

namespace pothole::online {
namespace {

/// A connection that says whatever a test wants.
class Stranger {
public:
    explicit Stranger(Meeting& meeting) : m_meeting(meeting), m_line(meeting.network.lineOver(wire).dial()) {}

    void sendBytes(std::string_view bytes) { m_line->send(theServer, bytes, Delivery::Reliable); }

    void say(ToServer message) {
        sendBytes(encode(std::move(message)));
        listen();
    }

    void sayHello(bool opensRoom = true) { say(Hello{versionOf(rules()), {{"Stranger"}}, "", opensRoom}); }

    void listen() {
        m_meeting.runFor(20ms);
        for (const Arrival& arrival : m_line->receive()) {
            if (arrival.kind != Arrival::Kind::Message) continue;
            const ToClient message = decodeToClient(arrival.bytes, rules());
            if (const auto* refusal = std::get_if<Refusal>(&message)) fault = base::nameOf(refusal->fault);
            if (const auto* start = std::get_if<Start>(&message)) race = static_cast<std::uint8_t>(start->id);
        }
    }

    std::shared_ptr<lab::Wire> wire = std::make_shared<lab::Wire>();
    std::string fault = "none";
    std::uint8_t race = 0;

private:
    Meeting& m_meeting;
    std::unique_ptr<Transport> m_line;
};

Plan planWithItems(std::size_t count, int metres) {
    race::Track track{.sections = {{.length = metres}}};
    for (std::size_t index = 0; index < count; ++index)
        track.items.push_back(
            {.kind = race::ItemKind::Oil,
             .at = base::Fixed(metres) * static_cast<int>(index) / static_cast<int>(count)});
    return {.courses = {{.track = track}}};
}

TEST_CASE("garbage, floods and oversized tracks get their sender sent away, while another room races on") {
    Meeting meeting(rules(), {smallRace(), 1});
    const Machine& honest = enter(meeting, asPlayer("Lan"));
    const std::string plan = encode(ToServer(smallRace()));
    const std::vector<std::vector<std::string>> attempts{
        {""},
        {"\x7f"},
        {plan.substr(0, plan.size() / 2)},
        {plan.substr(0, 1) + std::string(100'000, '[')},
        {std::string(longestToServer + 1, '\1')},
        {encode(ToServer(Hello{versionOf(rules()), {{"Again"}}}))},
        {encode(ToServer(Lineup{{{"Car", 99}}}))},
        {encode(ToServer(Lineup{std::vector<Player>(5)}))},
        {encode(ToServer(Plan{.courses = {{race::CircuitChoice{99}}}}))},
        {encode(ToServer(planWithItems(8000, 4000)))},
        {encode(ToServer(planWithItems(400, 200)))},
        std::vector(1000, encode(ToServer(Readiness{}))),
        std::vector(20, encode(ToServer(Request{Deed::SendState}))),
        std::vector(10'000, encode(ToServer(OwnKeys{}))),
    };
    for (const auto& messages : attempts) {
        INFO("attempt ", &messages - attempts.data());
        for (const bool saysHello : {false, true}) {
            Stranger stranger(meeting);
            if (saysHello) stranger.sayHello();
            REQUIRE(stranger.fault == "none");
            for (const std::string& bytes : messages) stranger.sendBytes(bytes);
            stranger.listen();
            const bool isJustAHello = !saysHello && isKind<Hello>(messages.front());
            CHECK(stranger.fault == (isJustAHello ? "none" : "sent_away"));
        }
    }
    checkFinish(meeting, honest);
    CHECK(honest.watched.framesBehind + honest.watched.framesWithoutTick == 0);
    CHECK(meeting.server.connectionCount() == 1);
}

TEST_CASE("an honest host is told of a track that is too much, and is never sent away for choosing fast") {
    Meeting meeting(rules(), {});
    Machine& host = enter(meeting, asPlayer("Lan"));
    CHECK(!host.client.choose(planWithItems(8000, 4000)));
    CHECK(!host.client.choose(planWithItems(400, 200)));
    Plan plan = planWithItems(100, 4000);
    for (int choice = 1; choice <= 400; ++choice) {
        plan.seed = choice;
        REQUIRE(host.client.choose(plan));
        meeting.runFor(10ms);
    }
    meeting.runFor(2s);
    CHECK(faultOf(host.client) == "none");
    CHECK(host.client.plan().seed == 400);
}

TEST_CASE("keys for another's car or for the far future move nothing") {
    Meeting meeting(rules(), {smallRace(), 2});
    Machine& honest = enter(meeting, asPlayer("Lan"));
    honest.driver = race::KeyScript::parse("0:up");
    Stranger stranger(meeting);
    stranger.sayHello(false);
    const std::vector<KeyBits> braking(mostOwnFrames, bitsOf({.brake = true}));
    for (int first = 0; first < 2000; first += mostOwnFrames)
        stranger.say(OwnKeys{stranger.race, 0, {0, 0}, {{1, first, braking}}});
    CHECK(stranger.fault == "none");
    runToTick(meeting, honest, 1);
    stranger.say(OwnKeys{stranger.race, 0, {0, 0}, {{0, gridTicks - 50, braking}}});
    CHECK(stranger.fault == "sent_away");
    runToTick(meeting, honest, 150);
    CHECK(honest.race()->state().cars[0].speed.whole() > 50);
    CHECK(honest.race()->state().cars[1].speed.whole() > 50);
}

TEST_CASE("those who vanish at each stage leave nothing behind") {
    Plan cup = smallRace(2);
    cup.courses.resize(24, cup.courses.front());
    Meeting meeting(rules(), {cup});
    Stranger silent(meeting);
    for (const Time stay : {0ms, 30ms, 500ms, 2000ms, 6000ms, 25'000ms}) {
        const auto wire = meeting.newWire(nearLine);
        Machine& machine = meeting.join({.players = {{"Lan"}}, .opensRoom = true}, wire);
        if (stay > 500ms) machine.client.start();
        meeting.runFor(stay);
        wire->isDown = true;
        meeting.remove(machine);
    }
    CHECK(meeting.server.roomCount() == 3);
    meeting.runFor(70s);
    silent.listen();
    CHECK(silent.fault == "sent_away");
    CHECK(meeting.server.roomCount() == 0);
    CHECK(meeting.server.connectionCount() == 0);
}

TEST_CASE("rooms and connections are bounded") {
    Meeting meeting(rules(), {});
    std::list<Stranger> strangers;
    for (std::size_t count = 0; count <= mostRooms; ++count) strangers.emplace_back(meeting).sayHello();
    CHECK(strangers.front().fault == "none");
    CHECK(strangers.back().fault == "server_full");
    CHECK(meeting.server.roomCount() == mostRooms);
    while (strangers.size() < mostConnections + 10) strangers.emplace_back(meeting);
    strangers.back().listen();
    CHECK(strangers.back().fault == "server_full");
    CHECK(meeting.server.connectionCount() == mostConnections);
}

TEST_CASE("the handshake says which side to update") {
    Meeting meeting(rules(), {});
    const Version own = versionOf(rules());
    const auto answerTo = [&](Version version) {
        Stranger stranger(meeting);
        stranger.say(Hello{version, {{"Lan", 50}}});
        return stranger.fault;
    };
    CHECK(answerTo({own.protocol - 1, own.rules, own.digest}) == "update_game");
    CHECK(answerTo({own.protocol, own.rules - 1, 1}) == "update_game");
    CHECK(answerTo({own.protocol + 1, own.rules, own.digest}) == "update_server");
    CHECK(answerTo({own.protocol, own.rules + 1, 1}) == "update_server");
    CHECK(answerTo({own.protocol, own.rules, 1}) == "other_rules");
}

TEST_CASE("a client refuses a server's forged start") {
    const std::vector<std::function<void(Start&)>> forgeries{
        [](Start& start) { start.grid.cars[1].model.topSpeed = 400; },
        [](Start& start) { start.grid.cars[1].model.name = "../secret"; },
        [](Start& start) { start.grid.cars[1].distance = 100; },
        [](Start& start) { start.grid.trackName = "two\nlines"; },
        [](Start& start) { start.yourSeats = {7}; },
        [](Start& start) { start.names.clear(); },
        [](Start& start) { start.results = {{0, 0, 1}}; },
    };
    for (const auto& forge : forgeries) {
        Meeting meeting(rules(), {smallRace(), 1});
        const auto wire = meeting.newWire();
        wire->tamper = [&](std::string& bytes) {
            ToClient message = decodeToClient(bytes, rules());
            if (auto* start = std::get_if<Start>(&message)) forge(*start);
            bytes = encode(message);
        };
        const Machine& machine = meeting.join(asPlayer("Lan"), wire);
        meeting.runFor(100ms);
        CHECK(faultOf(machine.client) == "bad_server");
        CHECK(machine.race() == nullptr);
    }
}

TEST_CASE("keys survive their spelling, and no part of a packet passes for the whole") {
    auto random = base::Random::seeded(1);
    LoggedKeys packet{200, -70'000};
    for (std::size_t seat = 0; seat < race::maxCars; ++seat) {
        Stretch& stretch = packet.stretches.emplace_back(Stretch{seat, random.between(0, 300'000)});
        for (const std::size_t length : {1U, 7U, 8U, 300U})
            stretch.keys.insert(stretch.keys.end(), length, static_cast<KeyBits>(random.below(32)));
    }
    const std::string bytes = encode(ToClient(packet));
    CHECK(std::get<LoggedKeys>(decodeToClient(bytes, rules())) == packet);
    CHECK_THROWS_AS(decodeToClient(bytes.substr(0, bytes.size() - 1), rules()), BadMessage);
    const OwnKeys own{3, 123'456, {500, 490, 512}, {{2, 510, {1, 1, 9}}}};
    CHECK(std::get<OwnKeys>(decodeToServer(encode(ToServer(own)), rules())) == own);
}

TEST_CASE("names stay one short line of text") {
    CHECK(tidyName("  Nguye\u0302\u0303n\t\x1b[2J\u202e\u202c ") == "Nguyễn[2J");
    CHECK(tidyName("0123456789abcde ghij") == "0123456789abcde");
    CHECK(tidyName("\xff") == "\uFFFD");
}

TEST_CASE("every fault has its words in each language") {
    for (const std::string& language : base::Translator::languages(test::assetFolder())) {
        const auto strings = base::Translator::readStrings(test::assetFolder(), language);
        for (const std::string_view fault : base::namesOf<Fault>)
            CHECK(strings.contains("online.fault." + std::string(fault)));
    }
}

} // namespace
} // namespace pothole::online
