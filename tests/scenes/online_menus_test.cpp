#include "online_game.hpp"
#include "pothole/base/text.hpp"
#include "scenes/online/entrance.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace pothole::test {
namespace {

bool tellsOf(const Fixture& game, online::Fault fault, const online::Address& address) {
    return game.shows(online::describe({fault, address}, game.shell().text));
}

std::vector<storage::RecentServer> serversKeptBy(const Fixture& game) {
    storage::Notices notices;
    return storage::loadRecentServers(game.data(), notices);
}

} // namespace

TEST_CASE("a host is closed to the network until its player opens it, and then shows its address") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(OnlineGame::sprint(), language);
        for (std::size_t row = 0; row < game.labels().size(); ++row) {
            game.moveToItem(row, Device::Keyboard);
            game.proofread();
        }
        game.choose("online.host");
        game.playTo("lobby");
        CHECK_FALSE(game.world->hosted->isOpen);
        CHECK(game.shows("online.invite.closed"));
        CHECK(game.shows("127.0.0.1:7655"));
        game.choose("online.laps");
        const std::string laps = game.item("online.laps").value;
        game.choose("online.open_now");
        game.playTo("lobby");
        CHECK(game.world->hosted->isOpen);
        CHECK(game.shows("192.168.1.20:7655"));
        CHECK(std::to_string(game.world->hosted->plan.laps) == laps);
        game.choose("online.leave");

        game.choose("online.reach");
        game.choose("online.port");
        game.type("70000");
        game.press(Key::Enter);
        REQUIRE(game.screen() == "text");
        game.type("7000");
        game.press(Key::Enter);
        game.choose("online.host");
        game.playTo("lobby");
        CHECK(game.world->hosted->isOpen);
        CHECK(game.shows("192.168.1.20:7000"));
        CHECK(game.shows(game.shell().text("online.invite.router", 7000)));
        CHECK(serversKeptBy(game).empty());
    }
}

TEST_CASE("the lobby shows names, cars, ping and who is ready, and only its host chooses") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game({}, language);
        const online::lab::Machine& host = game.addFriend({{"Nguyễn Minh Anh", 0}, {"漢字", 7}});
        game.joinAt("friend.example");
        game.playTo("lobby");
        CHECK(game.shows("Nguyễn Minh Anh"));
        CHECK(game.shows("??"));
        CHECK(game.shows("car.rhino"));
        CHECK(game.shows(fmt::format(" {} ", host.client.me()->ping)));
        CHECK(game.shows(game.shell().text("online.car_taken", "Comet", "Marlin")));
        for (const char* label : {"online.road", "online.cup", "online.laps", "online.start"})
            CHECK_FALSE(game.item(label).enabled);

        game.choose("online.ready");
        game.playTo("lobby");
        CHECK(host.client.lobby().members.back().isReady);
        CHECK(game.shows(game.shell().text("online.waiting_for", "Nguyễn Minh Anh, ??")));

        game.world->meeting.remove(host);
        game.playTo("online-race");
    }
}

TEST_CASE("the host's road, cup, laps and bots reach the others, with nothing locked") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game({}, language);
        game.folder.write("tracks/mine.json",
                          R"({"name": "Mine", "laps": 2, "sections": [{"length": 300}]})");
        game.choose("online.host");
        game.playTo("lobby");
        const online::Client& guest = game.addFriend({{"Minh", 3}}).client;

        game.choose("online.road");
        game.press(Key::Right);
        game.choose(fmt::format("12  {}", game.shell().text("level.sa_pa")));
        game.playTo("lobby");
        CHECK(guest.plan().courses.at(0).circuit == race::CircuitChoice{12, race::Direction::Reverse});
        CHECK_FALSE(guest.plan().seed);

        game.choose("online.road");
        game.choose("Mine");
        game.playTo("lobby");
        CHECK(guest.plan().courses.at(0).track.value().name == "Mine");
        CHECK(guest.plan().laps == 2);

        game.choose("online.cup");
        game.choose("cup.cloud");
        // Faster than the server answers.
        for (const char* label : {"online.laps", "online.laps", "online.bots", "online.grid"})
            game.choose(label);
        game.playTo("lobby");
        CHECK(game.shows("cup.cloud"));
        CHECK(guest.plan().courses.size() == 4);
        CHECK(guest.plan().laps == 4);
        CHECK(guest.plan().rivals == race::BotRank::Ace);
        CHECK(guest.plan().cars == 2);
    }
}

TEST_CASE("a track that is too large to send is refused, and the choice stays open") {
    OnlineGame game;
    race::Track track{.name = "Vast"};
    track.sections = OnlineGame::sprint().courses.front().track->sections;
    track.sections.front().length = 20'000;
    for (int metres = 100; metres < 19'000; metres += 3)
        track.items.push_back({.kind = race::ItemKind::Pothole, .at = metres});
    REQUIRE(trackJson(track).size() > online::mostTrackBytes);
    game.folder.write("tracks/vast.json", trackJson(track));
    game.choose("online.host");
    game.playTo("lobby");
    game.choose("online.road");
    game.choose("Vast");
    game.play(0.5F);
    CHECK(game.screen() == "levels");
    CHECK(game.shows("online.track_too_big"));
}

TEST_CASE("the cars open on the one that was given, and another's cannot be chosen") {
    OnlineGame game;
    game.addFriend({{"Minh", 0}});
    game.joinAt("10.0.0.2");
    game.playTo("lobby");
    game.choose("online.cars");
    game.playTo("cars");
    CHECK(game.labels()[game.menu().focus()] == "Marlin");
    CHECK_FALSE(game.item("car.comet").enabled);
    CHECK(game.shows("Minh"));
}

TEST_CASE("somebody without a name is asked for one on the way in") {
    OnlineGame game;
    game.shell().settings().player(0).name.clear();
    game.choose("online.host");
    REQUIRE(game.screen() == "text");
    game.type("Hoa");
    game.press(Key::Enter);
    game.playTo("lobby");
    CHECK(game.shows("Hoa"));
}

TEST_CASE("a second player joins on the same machine, and both can be named") {
    OnlineGame game;
    const online::Client& host = game.addFriend({{"Minh", 5}}).client;
    game.joinAt("10.0.0.2");
    game.playTo("lobby");
    game.choose("online.ready");
    game.choose("online.cars");
    game.playTo("cars");
    CHECK_FALSE(host.lobby().members.back().isReady);
    for (const Key key : {Key::A, Key::Up, Key::Space, Key::Enter}) game.press(key);
    game.playTo("lobby");
    game.choose("online.names");
    for (const char* name : {"Hoa", "Tu"}) {
        game.type(name);
        game.press(Key::Enter);
    }
    game.playTo("lobby");
    const std::vector<online::Player>& players = host.lobby().members.back().players;
    REQUIRE(players.size() == 2);
    CHECK(players[0].name == "Hoa");
    CHECK(game.game().rules.models[static_cast<std::size_t>(players[0].model)].name == "elephant");
    CHECK(players[1].name == "Tu");
}

TEST_CASE("games on the network are listed, and the servers that were joined are remembered") {
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(OnlineGame::sprint(), language);
        for (int number = 1; number <= 7; ++number)
            game.world->nearby.push_back({{fmt::format("10.0.0.{}", number), 7655},
                                          number == 7 ? "Minh" : "",
                                          number,
                                          number == 2,
                                          number != 3});
        game.playTo("online");
        CHECK(game.shows("online.other_version"));
        game.choose("Minh", Device::Mouse);
        game.playTo("lobby");
        CHECK(game.world->dialled == std::vector<std::string>{"10.0.0.7:7655"});
        game.press(Key::Escape);
        game.world->nearby.clear();

        game.joinAt("a:b:c");
        game.playTo("text");
        CHECK(game.shows("online.address.wrong"));
        game.type("home.example:7000");
        game.press(Key::Enter);
        game.playTo("lobby");

        game.crash();
        game.moveTo("10.0.0.7:7655");
        game.playTo("online");
        game.press(Key::Delete);
        CHECK(serversKeptBy(game) == std::vector<storage::RecentServer>{{"home.example:7000"}});
        game.choose("home.example:7000");
        CHECK(game.world->dialled.back() == "home.example:7000");
    }
}

TEST_CASE("a room is opened, and joined by its code") {
    OnlineGame game;
    const online::Client& host = game.addFriend({{"Minh"}}, true).client;
    game.choose("online.room");
    game.type(base::lowerAscii(host.lobby().code));
    game.press(Key::Enter);
    game.joinAt("10.0.0.2");
    game.playTo("lobby");
    CHECK(game.shows("Minh"));
    CHECK(serversKeptBy(game).at(0).room == host.lobby().code);
    game.press(Key::Escape);

    game.moveTo("online.room");
    game.press(Key::Right);
    game.choose("10.0.0.2:7655");
    game.playTo("lobby");
    CHECK_FALSE(game.shows("Minh"));
    const std::string code = serversKeptBy(game).at(0).room;
    CHECK(code != host.lobby().code);
    CHECK(game.shows(game.shell().text("online.invite.code", code)));

    // An empty room is gone.
    game.press(Key::Escape);
    game.play(1);
    game.choose("10.0.0.2:7655");
    game.playTo("lobby");
    CHECK(tellsOf(game, online::Fault::NoSuchRoom, {"10.0.0.2", 7655}));
    game.choose("online.room.common");
    game.playTo("lobby");
    CHECK(game.shows("online.ready"));
}

TEST_CASE("each way that joining fails gets its words, another try and a way back") {
    const online::Address address{"10.0.0.2", 7655};
    for (const char* language : {"en", "vi"}) {
        OnlineGame game(OnlineGame::sprint(), language);
        game.world->wire->isDown = true;
        game.joinAt(address.host);
        game.playTo("lobby");
        CHECK(game.shows(game.shell().text("online.connecting", address.text())));
        game.play(13);
        game.proofread();
        CHECK(tellsOf(game, online::Fault::NoAnswer, address));
        CHECK(serversKeptBy(game).empty());

        game.world->wire->isDown = false;
        game.addFriend({{"A"}, {"B"}, {"C"}, {"D"}});
        const online::lab::Machine& others = game.addFriend({{"E"}, {"F"}, {"G"}, {"H"}});
        game.choose("online.retry");
        game.playTo("lobby");
        CHECK(tellsOf(game, online::Fault::RoomFull, address));

        game.world->meeting.remove(others);
        game.play(1);
        game.choose("online.retry");
        game.playTo("lobby");
        REQUIRE(game.shows("online.ready"));
        game.world->meeting.server.closeDown();
        game.playTo("lobby");
        CHECK(tellsOf(game, online::Fault::HostLeft, address));
        game.choose("hint.back");
        CHECK(game.screen() == "online");
    }
}

TEST_CASE("a server with other rules is refused in plain words") {
    const OnlineGame game;
    race::Rules edited = content().rules;
    edited.tuning.pack.closingTicks += 1;
    online::lab::SimulatedNetwork& network = game.world->meeting.network;
    online::Server server(edited, {}, network);
    game.joinAt("10.0.0.2");
    for (int step = 0; step < 300; ++step) {
        network.moveTo(network.now() + online::frameTime);
        server.update(network.now());
        game.advance(0.01F, 100);
    }
    CHECK(tellsOf(game, online::Fault::OtherRules, {"10.0.0.2", 7655}));
}

TEST_CASE("a host is asked before it closes the game on its guests") {
    OnlineGame game;
    game.choose("online.host");
    game.playTo("lobby");
    const online::Client& guest = game.addFriend({{"Minh"}}).client;
    game.play(1);
    game.press(Key::Escape);
    game.playTo("question");
    game.choose("online.leave");
    game.playTo("online");
    CHECK(guest.failure().value().fault == online::Fault::HostLeft);
}

TEST_CASE("on real loopback one window hosts, another finds the port in use, joins, and is told when the "
          "host goes") {
    const Fixture host;
    const Fixture guest;
    const auto network = scenes::realNetwork(content().rules, {});
    const auto runUntil = [&](const std::function<bool()>& isDone) {
        for (int frames = 0; frames < 6000 && !isDone(); ++frames) {
            for (const Fixture* game : {&host, &guest}) game->advance(0.01F, 100);
            std::this_thread::sleep_for(std::chrono::milliseconds(10));
        }
        REQUIRE(isDone());
    };
    const auto go = [&](const Fixture& game, const scenes::Errand& errand) {
        scenes::openLobby(game.game(), network, errand);
        game.shell().settle();
    };
    go(host, {{.players = {{"Lan"}}}, online::HostSettings{.port = 0}});
    runUntil([&] { return host.shows("127.0.0.1:") && host.shows("online.ready"); });
    const std::vector<gfx::TextRecord> texts = host.texts();
    const auto shown = std::ranges::find_if(
        texts, [](const gfx::TextRecord& record) { return record.text.starts_with("127."); });
    const online::Address address = online::parseAddress(shown->text).value();

    go(guest, {{.players = {{"Minh"}}}, online::HostSettings{.port = address.port}});
    guest.advance(0.25F);
    CHECK(tellsOf(guest, online::Fault::PortInUse, address));
    guest.choose("hint.back");

    go(guest, {{address, {{"Minh"}}}});
    runUntil([&] { return host.shows("Minh") && guest.shows("Lan"); });
    host.choose("online.leave");
    host.chooseItem(1, Device::Keyboard);
    runUntil([&] { return tellsOf(guest, online::Fault::HostLeft, address); });
}

TEST_CASE("a game that is kept to loopback neither hosts nor dials from its main menu") {
    const Fixture game;
    game.shell().settings().player(0).name = "Lan";
    game.choose("menu.online");
    game.choose("online.host");
    game.advance(0.25F);
    CHECK(tellsOf(game, online::Fault::CannotListen, {.port = online::defaultPort}));
}

} // namespace pothole::test
