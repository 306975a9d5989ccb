#pragma once

#include "failure.hpp"
#include "lobby.hpp"
#include "online_race.hpp"
#include "plan.hpp"

namespace pothole::online {

struct Line;

struct JoinRequest {
    Address address;
    std::vector<Player> players; ///< 1 to race::maxPlayers.
    std::string room;            ///< A code. Without one, the server's common room.
    bool opensRoom = false;      ///< A new room instead, with this machine as its host.
};

enum class Status : std::uint8_t {
    Connecting,
    InRoom,
    ComingBack, ///< The line has dropped, and it is dialling again by itself.
    Failed,
};

/// One machine's part in a room. No call blocks or throws, not even while a name is looked up. Destroy it to
/// leave. Somebody who joins again under the same names, from the same machine, gets their cars back.
class Client {
public:
    Client(const race::Rules& rules, JoinRequest request);
    /// Over another network than the real one.
    Client(const race::Rules& rules, JoinRequest request, Line line);
    ~Client();

    /// Call every frame, on every screen.
    void update();

    Status status() const;
    const std::optional<Failure>& failure() const;

    // These are empty until it has been in the room.
    const Lobby& lobby() const;
    const Plan& plan() const;
    const Member* me() const;
    bool isHost() const;
    /// Milliseconds there and back.
    int ping() const;

    /// The present race, or the last. Another pointer means that another race has begun.
    std::shared_ptr<OnlineRace> race() const;

    /// Other names, cars or help, or more or fewer people. It counts only while the room is gathering.
    void setPlayers(std::vector<Player> players);
    /// A race starts when everybody is ready. Its start makes everybody unready again.
    void setReady(bool isReady);

    // Only the host's calls count.
    /// False, and nothing is sent, unless the plan `isPlayable`. It counts only while the room is gathering.
    bool choose(const Plan& plan);
    /// Without waiting for those who are not ready.
    void start();
    /// Ends the race or the cup without a result.
    void callOff();

private:
    class Parts;
    std::unique_ptr<Parts> m_parts;
};

} // namespace pothole::online
