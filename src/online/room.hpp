#pragma once

#include "race_feed.hpp"
#include "server_settings.hpp"

namespace pothole::online {

/// Some machines, what their host has chosen, and the race or cup that they are in.
class Room {
public:
    /// A machine, as only the server knows it.
    struct Guest {
        Member member;
        std::optional<PeerId> peer; ///< None while it is away.
        std::uint32_t machine = 0;
        std::uint64_t ticket = 0;
        std::vector<std::string> askedNames;
        Time lastHeard{};
        RaceFeed feed;
    };

    Room(const race::Rules& rules, const ServerSettings& settings, Transport& transport, std::string code,
         int awaitedPlayers);

    /// While it races, there is also room to watch.
    bool hasPlaceFor(std::size_t players) const;
    void admit(PeerId peer, const Hello& hello, Time now);

    Guest* holderOf(std::uint64_t ticket);
    /// Of those with cars in the race and the same names on the same machine, the one silent for longest.
    Guest* twinOf(const Hello& hello, std::uint32_t machine);
    /// The guest has come back by another connection.
    void reconnect(Guest& guest, PeerId peer, Time now);

    /// Throws BadMessage.
    void hear(PeerId peer, const ToServer& message, Time now);
    void lose(PeerId peer);
    void update(Time now);

    Lobby lobby() const;
    const std::string& code() const { return m_code; }
    bool isRacing() const { return m_stage == Stage::Racing; }
    bool awaitsPlayers() const { return m_awaitedPlayers > 0; }
    bool isEmpty() const { return m_guests.empty(); }
    bool isDeserted() const;

private:
    Guest& guestAt(PeerId peer);
    /// The first who is present.
    const Guest* host() const;
    /// Those who have cars in the cup, or else those for whom the next race has places.
    std::vector<Guest*> racers();
    void setPlayers(Guest& guest, const std::vector<Player>& players);

    void hearKeys(Guest& guest, const OwnKeys& packet, Time now);
    void hearRequest(Guest& guest, Deed deed, Time now);

    bool isTimeToStart(Time now);
    void seatRacers();
    void startRace(Time now);
    void runRace(Time now);
    void endRace(Time now);
    void enter(Stage stage);

    std::uint8_t raceMark() const { return static_cast<std::uint8_t>(m_start.id); }
    void sendRace(Guest& guest);
    void sendEnd(Guest& guest);
    void send(const Guest& guest, ToClient message);
    void sendToAll(ToClient message);

    const race::Rules& m_rules;
    const ServerSettings& m_settings;
    Transport& m_transport;
    std::string m_code;
    int m_awaitedPlayers;
    Plan m_plan;
    Stage m_stage = Stage::Gathering;
    std::vector<Guest> m_guests;
    int m_lastGuestId = 0;

    race::Seed m_seed = 0;
    std::vector<race::Entrant> m_field;
    std::vector<std::vector<int>> m_results;
    Start m_start;
    std::optional<Referee> m_referee; // Stays after its race, for a client that still needs the end.
    bool m_hasDiverged = false;

    bool m_hasChanged = false;
    Time m_lobbySentAt{};
    Time m_keysDueAt{};
    Time m_raceEndedAt{};
    int m_secondsToStart = 0;
    Time m_racerSeenAt{};
};

} // namespace pothole::online
