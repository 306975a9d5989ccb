#include "room.hpp"

#include "field.hpp"
#include "pothole/race/standings.hpp"
#include "pothole/storage/new_run.hpp"

#include <utility>

namespace pothole::online {
namespace {

using namespace std::chrono_literals;

constexpr Time timeToLoad = 1s;
constexpr Time keysInterval = 2 * frameTime;
constexpr Time longestBreak = 60s;
constexpr Time timeToComeBack = 60s;
constexpr Time shortestLobbyInterval = 50ms;
constexpr Time pingsInterval = 2s;

std::vector<std::string> namesOf(const std::vector<Player>& players) {
    std::vector<std::string> names(players.size());
    std::ranges::transform(players, names.begin(), &Player::name);
    return names;
}

} // namespace

Room::Room(const race::Rules& rules, const ServerSettings& settings, Transport& transport, std::string code,
           int awaitedPlayers)
    : m_rules(rules), m_settings(settings), m_transport(transport), m_code(std::move(code)),
      m_awaitedPlayers(awaitedPlayers), m_plan(settings.plan), m_start{.id = base::unguessableSeed()} {}

bool Room::hasPlaceFor(std::size_t players) const {
    for (const Guest& guest : m_guests) players += guest.member.players.size();
    return m_guests.size() < mostMembers && (m_stage != Stage::Gathering || players <= m_plan.places());
}

void Room::admit(PeerId peer, const Hello& hello, Time now) {
    Guest& guest =
        m_guests.emplace_back(Guest{.member = {.id = ++m_lastGuestId}, .ticket = base::unguessableSeed()});
    setPlayers(guest, hello.players);
    reconnect(guest, peer, now);
}

Room::Guest* Room::holderOf(std::uint64_t ticket) {
    const auto found = std::ranges::find(m_guests, ticket, &Guest::ticket);
    return found == m_guests.end() ? nullptr : &*found;
}

Room::Guest* Room::twinOf(const Hello& hello, std::uint32_t machine) {
    if (m_stage == Stage::Gathering) return nullptr;
    Guest* twin = nullptr;
    for (Guest* guest : racers()) {
        if (guest->machine != machine || guest->askedNames != namesOf(hello.players)) continue;
        if (twin == nullptr || guest->lastHeard < twin->lastHeard) twin = guest;
    }
    return twin;
}

void Room::reconnect(Guest& guest, PeerId peer, Time now) {
    guest.peer = peer;
    guest.machine = m_transport.machineOf(peer);
    guest.lastHeard = now;
    m_hasChanged = true;
    send(guest, m_plan);
    send(guest, lobby());
    send(guest, Welcome{guest.member.id, guest.ticket});
    if (m_stage == Stage::Gathering && (guest.member.seats.empty() || !m_referee)) return;
    sendRace(guest);
    if (!isRacing()) sendEnd(guest);
}

void Room::hear(PeerId peer, const ToServer& message, Time now) {
    Guest& guest = guestAt(peer);
    guest.lastHeard = now;
    if (const auto* keys = std::get_if<OwnKeys>(&message)) {
        hearKeys(guest, *keys, now);
        return;
    }
    demand(!std::holds_alternative<Hello>(message));
    m_hasChanged = true;
    if (const auto* readiness = std::get_if<Readiness>(&message)) guest.member.isReady = readiness->isReady;
    if (const auto* request = std::get_if<Request>(&message)) hearRequest(guest, request->deed, now);
    if (m_stage != Stage::Gathering) return;
    if (const auto* lineup = std::get_if<Lineup>(&message)) setPlayers(guest, lineup->players);
    if (const auto* plan = std::get_if<Plan>(&message); plan != nullptr && &guest == host()) {
        m_plan = *plan;
        m_referee.reset();
        sendToAll(m_plan);
    }
}

void Room::hearKeys(Guest& guest, const OwnKeys& packet, Time now) {
    if (!isRacing() || packet.race != raceMark()) return;
    guest.feed.hear(packet, *m_referee, now);
    for (const Stretch& stretch : packet.stretches) {
        demand(std::ranges::count(guest.member.seats, static_cast<int>(stretch.seat)) > 0);
        m_referee->hear(stretch);
    }
}

void Room::hearRequest(Guest& guest, Deed deed, Time now) {
    if (deed == Deed::SendState && m_referee) {
        if (!std::exchange(m_hasDiverged, true) && m_settings.onDivergence)
            m_settings.onDivergence(m_referee->run());
        send(guest, guest.feed.backlog(raceMark(), *m_referee));
        send(guest, Snapshot{m_referee->run().state});
    }
    if (&guest != host()) return;
    if (deed == Deed::Start && !isRacing() && !awaitsPlayers()) startRace(now);
    if (deed == Deed::CallOff && m_stage != Stage::Gathering) enter(Stage::Gathering);
}

void Room::lose(PeerId peer) {
    Guest& guest = guestAt(peer);
    guest.peer.reset();
    m_hasChanged = true;
    if (m_stage == Stage::Gathering || guest.member.seats.empty()) {
        m_guests.erase(m_guests.begin() + (&guest - m_guests.data()));
        return;
    }
    for (const int seat : guest.member.seats) m_referee->abandon(static_cast<std::size_t>(seat));
}

void Room::update(Time now) {
    if (isTimeToStart(now)) startRace(now);
    if (isRacing()) runRace(now);
    if (std::ranges::any_of(racers(), [](const Guest* guest) { return guest->peer.has_value(); }))
        m_racerSeenAt = now;
    if (m_stage != Stage::Gathering && now - m_racerSeenAt > timeToComeBack) enter(Stage::Gathering);

    const Time breakLeft = m_stage == Stage::BetweenRaces ? m_raceEndedAt + longestBreak - now : Time{};
    const auto seconds =
        static_cast<int>(std::max(std::chrono::ceil<std::chrono::seconds>(breakLeft), 0s).count());
    if (std::exchange(m_secondsToStart, seconds) != seconds) m_hasChanged = true;

    const Time sinceLobby = now - m_lobbySentAt;
    if (isEmpty() ||
        (m_hasChanged ? sinceLobby < shortestLobbyInterval : isRacing() || sinceLobby < pingsInterval))
        return;
    sendToAll(lobby());
    m_lobbySentAt = now;
    m_hasChanged = false;
}

Lobby Room::lobby() const {
    Lobby lobby{.code = m_code,
                .stage = m_stage,
                .awaitedPlayers = m_awaitedPlayers,
                .secondsToStart = m_secondsToStart,
                .results = m_results};
    if (const Guest* first = host()) lobby.hostId = first->member.id;
    for (const Guest& guest : m_guests) {
        Member& member = lobby.members.emplace_back(guest.member);
        member.isAway = !guest.peer;
        if (guest.peer) member.ping = m_transport.pingOf(*guest.peer);
    }
    return lobby;
}

bool Room::isDeserted() const {
    return host() == nullptr;
}

Room::Guest& Room::guestAt(PeerId peer) {
    return *std::ranges::find(m_guests, std::optional(peer), &Guest::peer);
}

const Room::Guest* Room::host() const {
    const auto first =
        std::ranges::find_if(m_guests, [](const Guest& guest) { return guest.peer.has_value(); });
    return first == m_guests.end() ? nullptr : &*first;
}

std::vector<Room::Guest*> Room::racers() {
    std::vector<Guest*> racers;
    std::size_t placesLeft = m_plan.places();
    for (Guest& guest : m_guests) {
        const std::size_t players = guest.member.players.size();
        if (m_stage == Stage::Gathering ? players > placesLeft : guest.member.seats.empty()) continue;
        placesLeft -= players;
        racers.push_back(&guest);
    }
    return racers;
}

void Room::setPlayers(Guest& guest, const std::vector<Player>& players) {
    std::vector<Player> others;
    if (players.size() != guest.member.players.size()) guest.member.seats.clear();
    guest.member.players.clear();
    for (const Guest& other : m_guests) std::ranges::copy(other.member.players, std::back_inserter(others));
    for (const Player& player : players)
        guest.member.players.push_back(others.emplace_back(toldApart(player, others, m_rules)));
    guest.askedNames = namesOf(players);
}

bool Room::isTimeToStart(Time now) {
    if (isRacing()) return false;
    int present = 0;
    bool areReady = true;
    for (const Guest* guest : racers()) {
        if (!guest->peer) continue;
        present += static_cast<int>(guest->member.players.size());
        areReady = areReady && guest->member.isReady;
    }
    if (awaitsPlayers()) return present >= m_awaitedPlayers;
    return present > 0 &&
           (areReady || (m_stage == Stage::BetweenRaces && now - m_raceEndedAt > longestBreak));
}

void Room::seatRacers() {
    std::vector<Player> people;
    const std::vector<Guest*> seated = racers();
    for (Guest& guest : m_guests) guest.member.seats.clear();
    for (Guest* guest : seated) {
        for (const Player& player : guest->member.players) {
            guest->member.seats.push_back(static_cast<int>(people.size()));
            people.push_back(player);
        }
    }
    const std::optional<race::Track>& track = m_plan.courses.front().track;
    m_seed = m_plan.seed.value_or(track && track->seed ? *track->seed : storage::freshSeed());
    m_field = fieldOf(m_rules, m_plan, people, m_settings, m_seed);
    m_start.names = namesOf(people);
    m_start.names.resize(m_field.size());
    m_results.clear();
}

void Room::startRace(Time now) {
    if (racers().empty()) return;
    if (m_stage == Stage::Gathering) seatRacers();
    race::RaceSetup setup =
        roadOf(m_plan, m_results.size(), (m_seed + std::ssize(m_results)) % (race::maxSeed + 1));
    setup.entrants = m_field;
    ++m_start.id;
    m_start.grid = race::startRace(m_rules, setup);
    m_start.results = m_results;
    m_referee.emplace(m_rules, m_start.grid, now + timeToLoad);
    m_hasDiverged = false;
    m_awaitedPlayers = 0;
    m_racerSeenAt = now;
    enter(Stage::Racing);
    sendToAll(lobby());
    for (Guest& guest : m_guests) sendRace(guest);
}

void Room::runRace(Time now) {
    for (const Check& check : m_referee->advanceTo(now)) sendToAll(check);
    if (m_referee->lastCheck()) {
        endRace(now);
        return;
    }
    if (now < m_keysDueAt) return;
    m_keysDueAt = now - now % keysInterval + keysInterval;
    for (Guest& guest : m_guests) {
        if (!guest.peer) continue;
        if (auto news = guest.feed.news(raceMark(), *m_referee))
            m_transport.send(*guest.peer, encode(ToClient(std::move(*news))), Delivery::Hasty);
    }
}

void Room::endRace(Time now) {
    for (Guest& guest : m_guests) sendEnd(guest);
    if (m_plan.isCup()) {
        std::vector<int>& result = m_results.emplace_back();
        for (const std::size_t seat : standings(m_referee->run().state))
            result.push_back(static_cast<int>(seat));
    }
    m_raceEndedAt = now;
    enter(m_plan.isCup() && m_results.size() < m_plan.courses.size() ? Stage::BetweenRaces
                                                                     : Stage::Gathering);
    if (!isEmpty()) sendToAll(lobby());
    if (m_settings.onRaceEnd) m_settings.onRaceEnd(m_referee->run());
}

void Room::enter(Stage stage) {
    m_stage = stage;
    m_hasChanged = true;
    for (Guest& guest : m_guests) guest.member.isReady = false;
    if (stage != Stage::Gathering) return;
    std::erase_if(m_guests, [](const Guest& guest) { return !guest.peer; });
    if (!m_referee->lastCheck()) m_referee.reset();
}

void Room::sendRace(Guest& guest) {
    m_start.yourSeats = guest.member.seats;
    guest.feed = {};
    send(guest, m_start);
    send(guest, guest.feed.backlog(raceMark(), *m_referee));
}

void Room::sendEnd(Guest& guest) {
    send(guest, guest.feed.backlog(raceMark(), *m_referee));
    send(guest, *m_referee->lastCheck());
}

void Room::send(const Guest& guest, ToClient message) {
    if (guest.peer) m_transport.send(*guest.peer, encode(std::move(message)), Delivery::Reliable);
}

void Room::sendToAll(ToClient message) {
    const std::string bytes = encode(std::move(message));
    for (const Guest& guest : m_guests) {
        if (guest.peer) m_transport.send(*guest.peer, bytes, Delivery::Reliable);
    }
}

} // namespace pothole::online
