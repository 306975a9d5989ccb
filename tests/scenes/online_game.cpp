#include "online_game.hpp"

#include "races.hpp"
#include "scenes/online/entrance.hpp"

namespace pothole::test {

scenes::Hosting SimulatedWorld::host(const online::HostSettings& settings) {
    hosted = settings;
    scenes::Hosting hosting{.address = {.port = settings.port}};
    if (settings.isOpen) hosting.forFriends = {{"192.168.1.20", settings.port}};
    hosting.server =
        std::shared_ptr<online::Server>(&meeting.server, [](online::Server* server) { server->closeDown(); });
    return hosting;
}

online::Line SimulatedWorld::lineTo(const online::Address& address) {
    dialled.push_back(address.text());
    return meeting.network.lineOver(wire);
}

OnlineGame::OnlineGame(const online::Plan& plan, const std::string& language)
    : Fixture(language), world(std::make_shared<SimulatedWorld>(online::ServerSettings{.plan = plan})),
      m_reader(language) {
    shell().settings().player(0).name = "Lan";
    openOnline();
}

void OnlineGame::openOnline() const {
    scenes::openOnlineOver(game(), world);
    shell().settle();
}

online::Plan OnlineGame::sprint() {
    const auto track =
        trackSetup(race::Mode::Pack, R"({"name": "Dash", "sections": [{"length": 500}]})").track;
    return {.courses = {{std::nullopt, 1, track}}, .laps = 1, .seed = 7};
}

online::Plan OnlineGame::shortCup() {
    const auto track =
        trackSetup(race::Mode::Pack, R"({"format": 2, "name": "Oval", "sections": [{"length": 100},
        {"length": 157.08, "turn": 180}, {"length": 100}, {"length": 157.08, "turn": 180}]})")
            .track;
    const online::Course course{std::nullopt, 1, track};
    return {.courses = {course, course}, .laps = 1, .cars = 4, .rivals = race::BotRank::Rookie, .seed = 7};
}

void OnlineGame::play(float seconds) const {
    constexpr int framesPerSecond = 25;
    for (long frames = std::max(1L, std::lround(seconds * framesPerSecond)); frames > 0; --frames) {
        world->meeting.runFor(std::chrono::milliseconds(1000 / framesPerSecond));
        shell().update(1.F / framesPerSecond);
    }
    waitForFiles();
}

void OnlineGame::playUntil(const std::function<bool()>& isDone) const {
    for (int steps = 0; !isDone(); ++steps) {
        if (steps == 600) base::fail("it never happened, on {}, which says: {}", screen(), words());
        play(0.2F);
    }
}

void OnlineGame::playTo(std::string_view screenName) {
    playUntil([&] { return screen() == screenName; });
    play(2);
    proofread();
}

void OnlineGame::proofread() {
    m_reader.read(*this);
    if (!m_reader.faults().empty()) base::fail("{}", m_reader.faults());
}

online::lab::Machine& OnlineGame::addFriend(std::vector<online::Player> players, bool opensRoom) const {
    online::lab::Machine& machine = world->meeting.join(
        {.players = std::move(players), .opensRoom = opensRoom}, world->meeting.newWire({60}));
    playUntil([&] { return machine.client.status() == online::Status::InRoom; });
    return machine;
}

void OnlineGame::joinAt(std::string_view address) const {
    choose("online.join");
    type(address);
    press(Key::Enter);
}

void OnlineGame::joinWithBot() {
    scenes::openLobby(game(), world,
                      {.join = {.players = {{"Lan"}}}, .firstDriver = race::Bot{.rank = race::BotRank::Ace}});
    shell().settle();
    play(2);
}

void OnlineGame::crash() {
    world->wire->isDown = true;
    relaunch();
    world->wire =
        std::make_shared<online::lab::Wire>(online::lab::Wire{world->wire->quality, world->wire->machine});
    openOnline();
}

bool OnlineGame::returnToOnlineMenu(Device device) const {
    for (int tries = 0; tries < 20 && shell().scenes.size() > 2; ++tries) {
        if (screen() == "online-menu") {
            choose("online.leave", device);
        } else if (screen() == "question") {
            chooseItem(1, device);
        } else {
            act(screen() == "online-race" ? Action::Pause : Action::Back, device);
        }
        play(1);
    }
    return screen() == "online";
}

} // namespace pothole::test
