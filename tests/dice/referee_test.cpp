#include "referee_rig.hpp"

#include <doctest/doctest.h>

#include <utility>

namespace pothole::dice {

using namespace std::chrono_literals;
using Names = std::vector<std::string>;

TEST_CASE("a nickname that is invalid or taken is asked for again, and case matters") {
    RefereeRig rig({.players = 5});
    const ClientId first = rig.connect();
    const ClientId second = rig.connect();
    rig.join(first, "Lan");
    CHECK(rig.news(first) == "hello joined lobby");
    rig.join(second, "Lan");
    rig.join(second, "much_too_long");
    rig.send(second, "{\"type\":\"join\",\"name\":5}\n");
    CHECK(rig.news(second) == "hello rejected:taken rejected:invalid rejected:invalid");
    rig.join(second, "lan");
    CHECK(rig.last<Lobby>(first).names == Names{"Lan", "lan"});
    rig.join(second, "again");
    CHECK(rig.news(second) == "joined lobby error:already_joined");
}

TEST_CASE("a name is taken at every table, and free again when its owner leaves") {
    RefereeRig rig({.players = 1});
    const ClientId owner = rig.connect();
    const ClientId other = rig.connect();
    rig.join(owner, "Lan");
    rig.join(other, "Lan");
    rig.leave(owner);
    rig.join(other, "Lan");
    CHECK(rig.news(other) == "hello rejected:taken joined lobby start turn");
}

TEST_CASE("the lobby hears of those who leave it") {
    RefereeRig rig({.players = 3});
    const ClientId stays = rig.connect();
    const ClientId goes = rig.connect();
    rig.join(stays, "stays");
    rig.join(goes, "goes");
    rig.leave(goes);
    CHECK(rig.last<Lobby>(stays).names == Names{"stays"});
}

TEST_CASE("the first to register play, seated by when they connected") {
    RefereeRig rig({.players = 2, .length = 33});
    const std::array ids{rig.connect(), rig.connect(), rig.connect()};
    rig.join(ids[2], "c");
    rig.join(ids[0], "a");
    rig.join(ids[1], "b");
    CHECK(rig.last<Start>(ids[0]).names == Names{"a", "c"});
    CHECK(rig.seatOf(ids[0]) == 0);
    CHECK(rig.seatOf(ids[2]) == 1);
    CHECK(rig.last<Start>(ids[0]).track == rig.last<Start>(ids[2]).track);
    CHECK(rig.last<Start>(ids[0]).track.length() == 33);
    CHECK(rig.news(ids[1]) == "hello joined lobby");
}

TEST_CASE("any seat may go first, and the seed decides which") {
    const auto startFor = [](std::uint64_t seed) {
        RefereeRig rig({.players = 4, .seed = seed});
        return rig.last<Start>(rig.fillTable(4).front());
    };
    std::set<int> firsts;
    for (std::uint64_t seed = 0; seed < 30; ++seed) firsts.insert(startFor(seed).first);
    CHECK(firsts == std::set{0, 1, 2, 3});
    CHECK(encode(startFor(5)) == encode(startFor(5)));
}

TEST_CASE("turns go up by seat and wrap until a car finishes, and everyone is told") {
    RefereeRig rig({.players = 3, .length = 99});
    const auto ids = rig.fillTable(3);
    base::Random random = base::Random::seeded(1);
    std::size_t turn = 0;
    for (; turn < 1000; ++turn) {
        const int value = rollDie(random);
        rig.roll(ids[turn % 3], value);
        const auto moved = rig.last<Moved>(ids[0]);
        REQUIRE(moved.seat == rig.seatOf(ids[turn % 3]));
        REQUIRE(moved.roll == value);
        for (const ClientId id : ids)
            REQUIRE(rig.news(id) == (moved.move.cell == 99 ? "moved won closed" : "moved turn"));
        if (moved.move.cell == 99) break;
    }
    CHECK(rig.last<Won>(ids[1]).name == fmt::format("p{}", ids[turn % 3]));
    CHECK(rig.referee.clientCount() == 0);
    CHECK(rig.referee.tableCount() == 0);
    CHECK_FALSE(rig.referee.nextDeadline());
}

TEST_CASE("tables run side by side, each on its own track") {
    RefereeRig rig({.players = 2});
    const auto one = rig.fillTable(2);
    const auto other = rig.fillTable(2);
    rig.roll(other[0], 1);
    CHECK(rig.news(other[1]) == "moved turn");
    CHECK(rig.news(one[0]).empty());
    CHECK(rig.last<Start>(one[0]).track != rig.last<Start>(other[0]).track);
}

TEST_CASE("a roll out of turn or out of range gets an error and changes nothing") {
    RefereeRig rig({.players = 2});
    const auto ids = rig.fillTable(2);
    const ClientId outsider = rig.connect();
    rig.roll(outsider, 3);
    rig.roll(ids[1], 3);
    rig.roll(ids[0], 7);
    rig.send(ids[0], "{\"type\":\"roll\"}\n");
    CHECK(rig.news(outsider) == "hello error:not_your_turn");
    CHECK(rig.news(ids[1]) == "error:not_your_turn");
    CHECK(rig.news(ids[0]) == "error:bad_message error:bad_message");
    rig.roll(ids[0], 2);
    CHECK(rig.last<Moved>(ids[1]).move.landed == 3);
}

TEST_CASE("a player who leaves is skipped, and a table with nobody left closes") {
    RefereeRig rig({.players = 4});
    const auto ids = rig.fillTable(4);
    rig.leave(ids[1]);
    CHECK(rig.news(ids[2]) == "left");
    rig.leave(ids[0]);
    CHECK(rig.news(ids[2]) == "left turn");
    CHECK(rig.last<Turn>(ids[2]).seat == rig.seatOf(ids[2]));
    rig.leave(ids[3]);
    rig.roll(ids[2], 1);
    CHECK(rig.last<Turn>(ids[2]).seat == rig.seatOf(ids[2]));
    rig.leave(ids[2]);
    CHECK(rig.referee.tableCount() == 0);
}

TEST_CASE("a player who stalls is rolled for, and chatter buys no time") {
    RefereeRig rig({.players = 3, .turnTime = 30s});
    const auto ids = rig.fillTable(3);
    rig.pass(29s);
    rig.roll(ids[0], 9);
    rig.leave(ids[2]);
    CHECK(rig.news(ids[1]) == "left");
    CHECK(rig.referee.nextDeadline() == rig.now + 1s);
    rig.pass(1s);
    CHECK(rig.news(ids[1]) == "moved turn");
    CHECK(rig.referee.nextDeadline() == rig.now + 30s);
}

TEST_CASE("where the referee rolls, the client's value counts for nothing") {
    RefereeRig rig({.players = 1, .length = 99, .refereeRolls = true});
    const ClientId id = rig.fillTable(1).front();
    CHECK(rig.last<Start>(id).refereeRolls);
    std::set<int> rolls;
    for (int turn = 0; turn < 8; ++turn) {
        rig.roll(id, 6);
        rolls.insert(rig.last<Moved>(id).roll);
    }
    CHECK(rolls.size() > 1);
    rig.news(id);
    rig.send(id, "{\"type\":\"roll\"}\n");
    CHECK(rig.news(id).starts_with("moved"));
}

TEST_CASE("two minutes to join, and no limit on waiting in the lobby") {
    RefereeRig rig({.players = 2});
    const ClientId silent = rig.connect();
    const ClientId waiting = rig.connect();
    rig.join(waiting, "patient");
    rig.pass(119s);
    rig.join(silent, "");
    CHECK(rig.news(silent) == "hello rejected:invalid");
    rig.pass(1s);
    CHECK(rig.news(silent) == "error:join_timeout closed");
    CHECK(rig.referee.clientCount() == 1);
    CHECK_FALSE(rig.referee.nextDeadline());
}

TEST_CASE("an over-long line drops its sender, whose table plays on") {
    RefereeRig rig({.players = 2});
    const auto ids = rig.fillTable(2);
    rig.send(ids[0], std::string(1025, 'x'));
    CHECK(rig.news(ids[0]) == "error:line_too_long closed");
    CHECK(rig.news(ids[1]) == "left turn");
}

TEST_CASE("a flood drops its sender, but the same lines spread out do not") {
    RefereeRig rig({});
    const ClientId id = rig.connect();
    for (int second = 0; second < 100; ++second) {
        rig.send(id, std::string(20, '\n'));
        rig.pass(1s);
    }
    rig.send(id, std::string(Referee::lineBurst, '\n'));
    CHECK(rig.news(id) == "hello");
    rig.send(id, "\n\n\n");
    CHECK(rig.news(id) == "error:flood closed");
}

TEST_CASE("a roll in turn never counts towards a flood") {
    RefereeRig rig({.players = 1, .length = 99});
    const ClientId id = rig.fillTable(1).front();
    rig.send(id, std::string(Referee::lineBurst - 1, '\n'));
    for (int turn = 0; turn < 5; ++turn) {
        rig.roll(id, 1);
        CHECK(rig.news(id) == "moved turn");
    }
}

TEST_CASE("a full server turns newcomers away until there is room") {
    RefereeRig rig({.players = 2, .mostClients = 2});
    const auto ids = rig.fillTable(2);
    CHECK(rig.news(rig.connect()) == "error:server_full closed");
    rig.leave(ids[1]);
    CHECK(rig.news(rig.connect()) == "hello");
}

TEST_CASE("whatever clients do, nothing is left of them once they have gone") {
    const std::vector<std::string> pieces{encode(Join{"a"}), encode(Join{"b"}), encode(Join{"c"}),
                                          encode(Join{"d"}), encode(Roll{6}),   encode(Roll{1}),
                                          "{\"type\":",      "\xff\n"};
    base::Random random = base::Random::seeded(9);
    for (int players = 1; players <= 3; ++players) {
        RefereeRig rig({.players = players, .length = 21});
        std::array<ClientId, 6> ids{};
        for (int step = 0; step < 3000; ++step) {
            ClientId& id = ids[random.below(ids.size())];
            if (random.below(15) == 0) rig.leave(std::exchange(id, rig.connect()));
            rig.send(id, pieces[random.below(static_cast<std::uint32_t>(pieces.size()))]);
            rig.pass(std::chrono::seconds(random.below(3)));
            rig.news(id);
        }
        for (const ClientId id : ids) rig.leave(id);
        CHECK(rig.referee.clientCount() == 0);
        CHECK(rig.referee.tableCount() == 0);
    }
}

} // namespace pothole::dice
