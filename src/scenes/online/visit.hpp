#pragma once

#include "network.hpp"
#include "online/client.hpp"
#include "pothole/scenes/game.hpp"
#include "storage/recent_servers.hpp"

namespace pothole::scenes {

/// Where to go, and who goes.
struct Errand {
    online::JoinRequest join;
    std::optional<online::HostSettings> host; ///< To start a server first, and join that.
    race::Driver firstDriver;                 ///< A bot or a key script may press player 1's keys.
};

/// This machine's stay in one room, with the server that it runs if it hosts.
class Visit {
public:
    Visit(Game& game, std::shared_ptr<Network> network, Errand errand);

    /// After a failure. If the room has gone, it tries the common one.
    void tryAgain();
    /// Hosts the same plan again, for other machines too.
    void openToNetwork();
    /// Call every frame.
    void update();

    std::optional<online::Failure> failure() const;
    /// It has been let in, and has not failed since. The rest of what it knows of the room needs this.
    bool isInside() const {
        return !failure() && client().me() != nullptr && client().status() != online::Status::Connecting;
    }
    bool isComingBack() const { return client().status() == online::Status::ComingBack; }

    online::Client& client() const { return *m_client; }
    online::Stage stage() const { return client().lobby().stage; }
    const Errand& errand() const { return m_errand; }
    const std::optional<Hosting>& hosting() const { return m_hosting; }
    /// As asked for. The server may have had to change a name or a car.
    const std::vector<online::Player>& party() const { return m_errand.join.players; }
    void setParty(std::vector<online::Player> party);

    /// The host's latest choice, which need not have come back from the server yet.
    const online::Plan& plan() const { return m_choice ? *m_choice : client().plan(); }
    /// False if it cannot be sent, which a toast then says.
    bool choose(online::Plan plan);

    /// Whose readiness the next race waits for.
    std::vector<online::Player> awaitedPlayers() const;

private:
    void connect();
    void remember();
    void announceChanges();

    Game& m_game;
    std::shared_ptr<Network> m_network;
    Errand m_errand;
    std::optional<online::Failure> m_hostingFailure;
    std::optional<Hosting> m_hosting;
    std::unique_ptr<online::Client> m_client; // After the server, so that it leaves first.
    std::optional<online::Plan> m_choice;
    std::optional<storage::RecentServer> m_remembered;
    std::vector<online::Member> m_membersBefore;
};

} // namespace pothole::scenes
