#include "meetings.hpp"

namespace pothole::online {
namespace {

TEST_CASE("a clock that is 1% wrong stays in step for minutes") {
    for (const int error : {-1, 1}) {
        Meeting meeting(rules(), {smallRace(1), 1});
        const auto wire = meeting.newWire(lab::fairLine);
        wire->clockErrorPercent = error;
        Machine& machine = meeting.join(asPlayer("Lan"), wire);
        machine.driver = race::KeyScript{};
        runToTick(meeting, machine, 12'000);
        CHECK(machine.watched.framesBehind == 0);
        const int ticksGuessed =
            machine.race()->state().tick - machine.race()->session().confirmedState().tick;
        CHECK(ticksGuessed > 10);
        CHECK(ticksGuessed < 30);
        CHECK(millisecondsOf(meeting.network.now()) / 10 == doctest::Approx(12'350).epsilon(0.004));
    }
}

TEST_CASE("a machine whose race differs is sent the state, and both sides keep the replay") {
    Meeting meeting(rules(), {smallRace(), 2});
    const auto wire = meeting.newWire(nearLine);
    int first = 0;
    SUBCASE("in mid race") {
        first = gridTicks + 200;
    }
    SUBCASE("on the grid") {
        first = gridTicks - 20;
    }
    SUBCASE("near the end") {
        first = gridTicks + 1150;
    }
    wire->tamper = [&](std::string& bytes) {
        ToClient message = decodeToClient(bytes, rules());
        auto* const packet = std::get_if<LoggedKeys>(&message);
        if (packet == nullptr) return;
        for (Stretch& stretch : packet->stretches) {
            for (int frame = std::max(first, stretch.first); frame < std::min(first + 30, stretch.end());
                 ++frame)
                stretch.keys[static_cast<std::size_t>(frame - stretch.first)] =
                    bitsOf({.brake = true, .left = true});
        }
        bytes = encode(message);
    };
    Machine& misled = enter(meeting, asPlayer("Lan"), wire);
    const Machine& other = enter(meeting, asPlayer("Minh"));
    checkFinish(meeting, misled);
    checkFinish(meeting, other);
    CHECK(misled.race()->statesReceived() == 1);
    CHECK(other.race()->statesReceived() == 0);
    CHECK(meeting.divergences == 1);
    CHECK(problemWithReplay(*misled.result()) == "");
    CHECK(misled.client.race()->takeDivergedRun().value().replay.value().start.tick == 0);
    CHECK(!misled.client.race()->takeDivergedRun());
}

TEST_CASE("a bot drives for one who has dropped, who then gets the car back") {
    Meeting meeting(rules(), {.plan = {.laps = 1, .cars = 2, .seed = 1}, .players = 2});
    const auto wire = meeting.newWire(nearLine);
    Machine* dropped = &enter(meeting, asPlayer("Lan"), wire);
    dropped->driver = race::KeyScript::parse("0:down");
    const Machine& other = enter(meeting, asPlayer("Minh"));
    runToTick(meeting, other, 100);
    const auto speed = [&] { return other.race()->state().cars[0].speed.whole(); };
    CHECK(speed() == 0);

    wire->isDown = true;
    const auto comeBackAs = [&](const std::string& name, std::uint32_t machine) {
        const auto newWire = meeting.newWire(nearLine);
        newWire->machine = machine;
        Machine& restarted = meeting.join(asPlayer(name), newWire);
        restarted.driver = race::KeyScript::parse("0:down");
        return &restarted;
    };
    SUBCASE("its line returns") {
        meeting.runFor(7s);
        CHECK(speed() > 50);
        CHECK(other.client.lobby().members[0].isAway);
        CHECK(other.client.isHost());
        CHECK(dropped->client.status() == Status::ComingBack);
        const PredictedRace* const race = dropped->race();
        wire->isDown = false;
        meeting.runFor(2s);
        CHECK(dropped->race() == race);
    }
    SUBCASE("it is killed, and started again later") {
        meeting.remove(*dropped);
        const Machine* const stranger = comeBackAs("Lan", 99);
        meeting.runFor(7s);
        CHECK(stranger->client.lobby().code != other.client.lobby().code);
        CHECK(speed() > 50);
        dropped = comeBackAs("Lan", wire->machine);
    }
    SUBCASE("it is killed, and started again at once") {
        meeting.remove(*dropped);
        dropped = comeBackAs("Lan", wire->machine);
    }
    meeting.runFor(6s);
    CHECK(speed() == 0);
    CHECK(!other.client.lobby().members[0].isAway);
    REQUIRE(dropped->race() != nullptr);
    CHECK(dropped->race()->localSeats() == std::vector<std::size_t>{0});
    CHECK(other.watched.framesBehind + other.watched.framesWithoutTick == 0);
    checkFinish(meeting, *dropped);
    CHECK(dropped->result()->replay.value().start.tick == 0);
    CHECK(problemWithReplay(*dropped->result()) == "");
}

TEST_CASE("a line that stays down ends in a plain failure, and its room is closed") {
    Meeting meeting(rules(), {{.laps = 9, .cars = 1}, 1});
    const auto wire = meeting.newWire(nearLine);
    const Machine& machine = enter(meeting, asPlayer("Lan"), wire);
    wire->isDown = true;
    meeting.runFor(70s);
    CHECK(faultOf(machine.client) == "connection_lost");
    CHECK(meeting.server.roomCount() == 0);
    CHECK(faultOf(enter(meeting, asPlayer("Minh"), wire).client) == "no_answer");
}

} // namespace
} // namespace pothole::online
