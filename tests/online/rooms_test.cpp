#include "meetings.hpp"
#include "pothole/race/standings.hpp"

namespace pothole::online {
namespace {

TEST_CASE("a lobby tells its people apart, only its host chooses, and it starts when all are ready") {
    Meeting meeting(rules(), {});
    Machine& host = enter(meeting, asPlayer(" Lan\n"));
    Machine& guest = enter(meeting, {.players = {{"Lan"}, {"", 5}}});
    REQUIRE(host.client.choose(smallRace(5)));
    REQUIRE(guest.client.choose({.laps = 9}));
    guest.client.start();
    guest.client.setReady(true);
    meeting.runFor(3s);

    const Lobby& lobby = host.client.lobby();
    CHECK(lobby == guest.client.lobby());
    CHECK(host.client.isHost());
    CHECK(!guest.client.isHost());
    CHECK(lobby.stage == Stage::Gathering);
    CHECK(lobby.members.at(0) == Member{1, {{"Lan", 0}}, {}, nearLine.roundTrip});
    CHECK(lobby.members.at(1) == Member{2, {{"Lan 2", 1}, {"P1", 5}}, {}, nearLine.roundTrip, true});
    CHECK(guest.client.plan().courses.at(0).track.value().name == "Oval");

    host.client.setReady(true);
    runToTick(meeting, guest, 1);
    CHECK(guest.race()->names() == std::vector<std::string>{"Lan", "Lan 2", "P1", "", ""});
    CHECK(guest.race()->state().playerSeats == std::vector{1, 2});
    CHECK(host.race()->state().playerSeats == std::vector{0});
    checkFinish(meeting, host);
    checkFinish(meeting, guest);
    CHECK(problemWithReplay(*guest.result()) == "");
    CHECK(problemWithReplay(meeting.results.at(0)) == "");
    meeting.runFor(1s);
    CHECK(lobby.stage == Stage::Gathering);
}

TEST_CASE("eight people race, though the rules know four players, and their replay verifies") {
    Meeting meeting(rules(), {smallRace(2), 8});
    const Machine& first = enter(meeting, {.players = std::vector<Player>(4)});
    const Machine& second = enter(meeting, {.players = std::vector<Player>(4)});
    checkFinish(meeting, first);
    checkFinish(meeting, second);
    CHECK(second.race()->state().playerSeats == std::vector{4, 5, 6, 7});
    CHECK(problemWithReplay(*second.result()) == "");
}

TEST_CASE("a cup keeps its field and its results, while a latecomer watches") {
    Plan cup = smallRace();
    cup.courses.push_back(cup.courses.front());
    cup.courses.back().track.value().name = "Second";
    Meeting meeting(rules(), {cup});
    Machine& host = enter(meeting, asPlayer("Lan"));
    host.client.start();
    runToTick(meeting, host, 500);

    Machine& late = enter(meeting, asPlayer("Minh"));
    runToTick(meeting, late, 700);
    CHECK(late.race()->localSeats().empty());
    CHECK(late.race()->state().tick < host.race()->state().tick);
    late.client.race()->follow(2);
    CHECK(late.race()->state().seatOf(0) == 2);
    checkFinish(meeting, late);
    CHECK(late.watched.rivalCorrections.empty());
    CHECK(problemWithReplay(*late.result()) == "");

    meeting.runFor(5s);
    CHECK(host.client.lobby().stage == Stage::BetweenRaces);
    SUBCASE("its racers are ready") {
        host.client.setReady(true);
        meeting.runFor(1s);
    }
    SUBCASE("they are not, but the break is over") {
        meeting.runFor(56s);
    }
    CHECK(host.race()->state().trackName == "Second");
    checkFinish(meeting, host);
    meeting.runFor(1s);
    const auto& results = late.client.lobby().results;
    REQUIRE(results.size() == 2);
    CHECK(results == host.result()->cup.value().results);
    CHECK(placeOf(meeting.results[1].state, static_cast<std::size_t>(results[1][0])) == 1);

    host.client.start();
    meeting.runFor(1s);
    CHECK(late.race()->localSeats() == std::vector<std::size_t>{1});
    CHECK(late.client.lobby().results.empty());
}

TEST_CASE("rooms are apart, and a wrong code, a full room or a host who leaves each has its reason") {
    Meeting meeting(rules(), {smallRace()});
    Machine& common = enter(meeting, asPlayer("Lan"));
    const Machine& own = enter(meeting, {.players = std::vector<Player>(4), .opensRoom = true});
    std::string code = own.client.lobby().code;
    CHECK(code != common.client.lobby().code);
    code[0] = static_cast<char>(code[0] - 'A' + 'a');
    CHECK(faultOf(enter(meeting, {.players = std::vector<Player>(4), .room = code}).client) == "none");
    CHECK(faultOf(enter(meeting, asPlayer("Ninth", code)).client) == "room_full");
    CHECK(faultOf(enter(meeting, asPlayer("Lost", "AAAA")).client) == "no_such_room");

    common.client.start();
    runToTick(meeting, common, 10);
    CHECK(own.race() == nullptr);
    common.client.callOff();
    meeting.runFor(1s);
    CHECK(common.race()->wasCalledOff());
    CHECK(meeting.results.empty());

    meeting.server.closeDown();
    meeting.runFor(1s);
    CHECK(faultOf(own.client) == "host_left");
}

TEST_CASE("with a number of players set, each so many get a race of their own") {
    Meeting meeting(rules(), {smallRace(), 2});
    std::vector<const Machine*> machines(5);
    for (const Machine*& machine : machines) machine = &meeting.join(asPlayer("Lan"), meeting.newWire());
    meeting.runFor(1s);
    CHECK(meeting.server.roomCount() == 3);
    CHECK(std::ranges::count(machines, nullptr, &Machine::race) == 1);
}

TEST_CASE("revving too early loses the start boost, as it does offline") {
    Meeting meeting(rules(), {smallRace(), 2});
    Machine& early = enter(meeting, asPlayer("Lan"));
    early.revsEarly = true;
    early.driver = race::KeyScript::parse("0:up");
    Machine& timely = meeting.join(asPlayer("Minh"), meeting.newWire(nearLine));
    timely.driver = early.driver;
    runToTick(meeting, timely, 50);
    for (const Machine* machine : {&early, &timely}) {
        std::vector<std::size_t> boosted;
        for (const race::Event& event : machine->watched.events) {
            if (event.kind == race::EventKind::StartBoost && event.seat < 2) boosted.push_back(event.seat);
        }
        CHECK(boosted == std::vector<std::size_t>{1});
    }
}

TEST_CASE("every mode can be raced online") {
    for (const race::Mode mode : base::valuesOf<race::Mode>) {
        INFO(base::nameOf(mode));
        Plan plan = smallRace();
        plan.mode = mode;
        if (mode == race::Mode::Obstacle) plan.courses = {{std::nullopt, 12}};
        Meeting meeting(rules(), {plan, 1});
        Machine& machine = meeting.join(asPlayer("Lan"), meeting.newWire(nearLine));
        if (mode == race::Mode::Obstacle) machine.driver = race::KeyScript::parse("0:up");
        checkFinish(meeting, machine);
        CHECK(problemWithReplay(*machine.result()) == "");
    }
}

} // namespace
} // namespace pothole::online
