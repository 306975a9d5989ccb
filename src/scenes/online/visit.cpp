#include "visit.hpp"

#include "party.hpp"

namespace pothole::scenes {

Visit::Visit(Game& game, std::shared_ptr<Network> network, Errand errand)
    : m_game(game), m_network(std::move(network)), m_errand(std::move(errand)) {
    connect();
}

void Visit::tryAgain() {
    if (failure() && failure()->fault == online::Fault::NoSuchRoom) m_errand.join.room.clear();
    connect();
}

void Visit::openToNetwork() {
    if (!m_errand.host) return;
    m_errand.host->isOpen = true;
    m_errand.host->plan = plan();
    m_client.reset();
    m_hosting.reset();
    connect();
}

void Visit::connect() {
    m_client.reset();
    m_hostingFailure.reset();
    m_membersBefore.clear();
    try {
        if (m_errand.host && !m_hosting) m_hosting = m_network->host(*m_errand.host);
    } catch (const online::ListenError& error) {
        m_hostingFailure = error.failure;
        return;
    }
    if (m_hosting) m_errand.join.address = m_hosting->address;
    m_client = std::make_unique<online::Client>(m_game.rules, m_errand.join,
                                                m_network->lineTo(m_errand.join.address));
}

std::optional<online::Failure> Visit::failure() const {
    return m_client ? m_client->failure() : m_hostingFailure;
}

void Visit::update() {
    if (m_client) m_client->update();
    if (!isInside() || isComingBack() || !client().isHost() || stage() != online::Stage::Gathering)
        m_choice.reset();
    if (!isInside()) return;
    if (std::exchange(m_errand.join.opensRoom, false)) m_errand.join.room = client().lobby().code;
    if (!m_hosting) remember();
    announceChanges();
}

void Visit::remember() {
    const storage::RecentServer server{m_errand.join.address.text(), m_errand.join.room,
                                       static_cast<int>(party().size())};
    if (std::exchange(m_remembered, server) == server) return;
    m_game.shell.attemptLater("problem.write",
                              [folder = m_game.shell.dataFolder(), server](storage::Notices& notices) {
                                  storage::rememberServer(folder, server, notices);
                              });
}

void Visit::announceChanges() {
    ui::Shell& shell = m_game.shell;
    const std::vector<online::Member>& members = client().lobby().members;
    if (members == m_membersBefore) return;
    if (members.size() != m_membersBefore.size() && stage() == online::Stage::Gathering)
        shell.mixer.play(audio::Effect::MenuMove);
    for (const online::Member& member : members) {
        const auto before = std::ranges::find(m_membersBefore, member.id, &online::Member::id);
        if (before == m_membersBefore.end() || before->isAway == member.isAway) continue;
        shell.toasts.tell(shell.text(member.isAway ? "online.dropped" : "online.is_back",
                                     namesText(m_game, member.players)));
    }
    m_membersBefore = members;
}

void Visit::setParty(std::vector<online::Player> party) {
    m_errand.join.players = party;
    client().setPlayers(std::move(party));
}

bool Visit::choose(online::Plan plan) {
    if (!client().choose(plan)) {
        m_game.shell.toasts.warn(m_game.shell.text("online.track_too_big"));
        return false;
    }
    m_choice = std::move(plan);
    return true;
}

std::vector<online::Player> Visit::awaitedPlayers() const {
    std::vector<online::Player> players;
    for (const online::Member& member : client().lobby().members) {
        if (!member.isReady && !member.isAway &&
            (stage() == online::Stage::Gathering || !member.seats.empty()))
            players.insert(players.end(), member.players.begin(), member.players.end());
    }
    return players;
}

} // namespace pothole::scenes
