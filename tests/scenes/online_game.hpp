#pragma once

#include "online/lab/meeting.hpp"
#include "proofreader.hpp"
#include "scenes/online/visit.hpp"

namespace pothole::test {

/// One server on a simulated network, at every address. The game's line to it has a 150 ms round trip, and
/// loses one packet in twenty.
class SimulatedWorld final : public scenes::Network {
public:
    explicit SimulatedWorld(online::ServerSettings settings)
        : meeting(content().rules, std::move(settings)) {}

    scenes::Hosting host(const online::HostSettings& settings) override;
    online::Line lineTo(const online::Address& address) override;
    std::vector<online::LanGame> lookAround() override { return nearby; }

    online::lab::Meeting meeting;
    std::shared_ptr<online::lab::Wire> wire = meeting.newWire({150, 30, 5, 1});
    std::vector<online::LanGame> nearby;
    std::vector<std::string> dialled;
    std::optional<online::HostSettings> hosted;
};

/// The game on its Online screen, in such a world. Its player is called Lan.
class OnlineGame : public Fixture {
public:
    explicit OnlineGame(const online::Plan& plan = sprint(), const std::string& language = "en");

    /// One lap of a short straight.
    static online::Plan sprint();
    /// Two races of one lap on a short circuit.
    static online::Plan shortCup();

    /// Time passes for the network, the other machines and the game alike.
    void play(float seconds) const;
    /// These throw if it has not happened within two minutes.
    void playUntil(const std::function<bool()>& isDone) const;
    /// It then lets the screen fade in and start to listen, and proofreads it.
    void playTo(std::string_view screenName);
    /// Throws if any words do not fit.
    void proofread();

    /// Another machine, driven by bots. It has been let in.
    online::lab::Machine& addFriend(std::vector<online::Player> players, bool opensRoom = false) const;
    /// Through the menu.
    void joinAt(std::string_view address) const;
    /// With a bot at the keys, and waits until it is in the lobby.
    void joinWithBot();
    /// The game ends without a word to the server, and is started again.
    void crash();
    bool returnToOnlineMenu(Device device) const;

    std::shared_ptr<SimulatedWorld> world;

private:
    void openOnline() const;

    Proofreader m_reader;
};

} // namespace pothole::test
