#include "pothole/dice/referee.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"

#include <utility>

namespace pothole::dice {

ClientId Referee::connect(Clock::time_point now) {
    const ClientId id = ++m_lastClient;
    m_clients[id] = {.joinBy = now + m_settings.joinTime, .linesPaidUntil = now};
    if (m_clients.size() > m_settings.mostClients) {
        drop(id, Fault::ServerFull, now);
    } else {
        send(id, Hello{.players = m_settings.players});
    }
    return id;
}

void Referee::receive(ClientId id, std::string_view bytes, Clock::time_point now) {
    if (m_clients.contains(id)) m_clients.at(id).input.append(bytes);
    // Any line may be the client's last.
    while (m_clients.contains(id)) {
        LineBuffer& input = m_clients.at(id).input;
        if (input.isOverlong()) {
            drop(id, Fault::LineTooLong, now);
        } else if (const auto line = input.takeLine()) {
            handleLine(id, *line, now);
        } else {
            return;
        }
    }
}

void Referee::disconnect(ClientId id, Clock::time_point now) {
    if (!m_clients.contains(id)) return;
    const auto game = m_clients.at(id).game;
    const int seat = m_clients.at(id).seat;
    hangUp(id);
    if (m_waiting.erase(id) > 0) announceLobby();
    if (game) announce(*game, m_games.at(*game).table.leave(seat), now);
}

void Referee::enforceDeadlines(Clock::time_point now) {
    // Both loops step on first, since what they do may erase the entry.
    for (auto next = m_clients.begin(); next != m_clients.end();) {
        const auto& [id, client] = *next++;
        if (client.name.empty() && now >= client.joinBy) drop(id, Fault::JoinTimeout, now);
    }
    for (auto next = m_games.begin(); next != m_games.end();) {
        auto& [id, game] = *next++;
        if (now >= game.rollBy) announce(id, game.table.roll(rollDie(game.random)), now);
    }
}

std::optional<Clock::time_point> Referee::nextDeadline() const {
    std::optional<Clock::time_point> soonest;
    const auto consider = [&](Clock::time_point time) { soonest = std::min(soonest.value_or(time), time); };
    for (const auto& [id, client] : m_clients) {
        if (client.name.empty()) consider(client.joinBy);
    }
    for (const auto& [id, game] : m_games) consider(game.rollBy);
    return soonest;
}

std::vector<Delivery> Referee::takeDeliveries() {
    return std::exchange(m_deliveries, {});
}

void Referee::handleLine(ClientId id, std::string_view line, Clock::time_point now) {
    try {
        if (!base::trim(line).empty()) {
            const ClientMessage message = parseClientMessage(line);
            if (const auto* request = std::get_if<Join>(&message)) {
                join(id, request->name, now);
            } else if (tryRoll(id, std::get<Roll>(message), now)) {
                return;
            }
        }
    } catch (const base::Error& error) {
        complain(id, Fault::BadMessage, error.what());
    }
    Clock::time_point& paidUntil = m_clients.at(id).linesPaidUntil;
    paidUntil = std::max(paidUntil, now) + lineInterval;
    if (paidUntil - now > lineBurst * lineInterval) drop(id, Fault::Flood, now);
}

void Referee::join(ClientId id, const std::string& name, Clock::time_point now) {
    const auto hasTheName = [&](const auto& entry) { return entry.second.name == name; };
    if (!m_clients.at(id).name.empty()) {
        complain(id, Fault::AlreadyJoined);
    } else if (!isNickname(name)) {
        send(id, Rejected{Rejection::Invalid});
    } else if (std::ranges::any_of(m_clients, hasTheName)) {
        send(id, Rejected{Rejection::Taken});
    } else {
        m_clients.at(id).name = name;
        m_waiting.insert(id);
        send(id, Joined{name});
        announceLobby();
        if (std::ssize(m_waiting) == m_settings.players) startGame(now);
    }
}

bool Referee::tryRoll(ClientId id, const Roll& roll, Clock::time_point now) {
    const Client& client = m_clients.at(id);
    if (!client.game || m_games.at(*client.game).table.turn() != client.seat) {
        complain(id, Fault::NotYourTurn);
        return false;
    }
    if (!roll.value && !m_settings.refereeRolls) base::fail(R"(message: "value" is missing)");
    Game& game = m_games.at(*client.game);
    announce(*client.game, game.table.roll(m_settings.refereeRolls ? rollDie(game.random) : *roll.value),
             now);
    return true;
}

std::vector<std::string> Referee::waitingNames() const {
    std::vector<std::string> names;
    names.reserve(m_waiting.size());
    for (const ClientId id : m_waiting) names.push_back(m_clients.at(id).name);
    return names;
}

void Referee::announceLobby() {
    const std::string line = encode(Lobby{waitingNames()});
    for (const ClientId id : m_waiting) m_deliveries.push_back({id, line});
}

void Referee::startGame(Clock::time_point now) {
    // A generator for each table, so that what happens at one never changes the dice at another.
    const GameId gameId = ++m_lastGame;
    base::Random random = base::Random::seeded(m_settings.seed, gameId);
    Start start = drawStart(waitingNames(), m_settings.length, random);
    start.refereeRolls = m_settings.refereeRolls;
    m_games.emplace(gameId, Game{Table(start), {m_waiting.begin(), m_waiting.end()}, random});
    for (const ClientId id : std::exchange(m_waiting, {})) {
        m_clients.at(id).game = gameId;
        m_clients.at(id).seat = start.seat;
        send(id, start);
        ++start.seat;
    }
    announce(gameId, {Turn{start.first}}, now);
}

void Referee::announce(GameId gameId, const Table::News& news, Clock::time_point now) {
    Game& game = m_games.at(gameId);
    if (std::holds_alternative<Turn>(news.back())) game.rollBy = now + m_settings.turnTime;
    std::string lines;
    for (const ServerMessage& message : news) lines += encode(message);

    const bool isOver = game.table.isOver();
    for (const ClientId id : game.players) {
        if (!m_clients.contains(id)) continue;
        m_deliveries.push_back({id, lines});
        if (isOver) hangUp(id);
    }
    if (isOver) m_games.erase(gameId);
}

void Referee::send(ClientId id, const ServerMessage& message) {
    m_deliveries.push_back({id, encode(message)});
}

void Referee::complain(ClientId id, Fault fault, std::optional<std::string> detail) {
    send(id, Complaint{std::string(base::nameOf(fault)), std::move(detail)});
}

void Referee::drop(ClientId id, Fault fault, Clock::time_point now) {
    complain(id, fault);
    disconnect(id, now);
}

void Referee::hangUp(ClientId id) {
    m_deliveries.push_back({.to = id, .thenClose = true});
    m_clients.erase(id);
}

} // namespace pothole::dice
