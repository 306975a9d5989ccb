#include "pothole/dice/local_match.hpp"

#include "pothole/base/error.hpp"

namespace pothole::dice {

LocalMatch::LocalMatch(std::vector<LocalPlayer> players, int length, base::Random random)
    : m_players(std::move(players)), m_random(random),
      m_view{.stage = Stage::Waiting, .playersWanted = static_cast<int>(m_players.size())} {
    if (m_players.empty() || m_players.size() > mostPlayers || length < shortestTrack ||
        length > longestTrack) {
        base::fail("a race takes 1 to {} players and {} to {} cells", mostPlayers, shortestTrack,
                   longestTrack);
    }
    for (const LocalPlayer& player : m_players) m_view.waiting.push_back(player.name);
    const Start start = drawStart(m_view.waiting, length, m_random);
    m_news = {start, Turn{start.first}};
}

void LocalMatch::update() {
    if (playerToRoll() && playerToRoll()->isComputer) playTurn();
}

std::optional<ServerMessage> LocalMatch::next() {
    if (m_news.empty()) return std::nullopt;
    ServerMessage message = std::move(m_news.front());
    m_news.pop_front();
    follow(m_view, message);
    return message;
}

bool LocalMatch::mayRoll() const {
    const LocalPlayer* player = playerToRoll();
    return player != nullptr && !player->isComputer;
}

std::optional<int> LocalMatch::roll() {
    return mayRoll() ? std::optional(playTurn()) : std::nullopt;
}

const LocalPlayer* LocalMatch::playerToRoll() const {
    if (!m_view.turnIsOpen || !m_news.empty()) return nullptr;
    return &m_players[static_cast<std::size_t>(m_view.table->turn())];
}

int LocalMatch::playTurn() {
    const int value = rollDie(m_random);
    // On a copy: the view's own table moves when the news is taken.
    const Table::News news = Table(*m_view.table).roll(value);
    m_news.assign(news.begin(), news.end());
    return value;
}

} // namespace pothole::dice
