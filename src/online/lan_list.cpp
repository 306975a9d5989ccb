#include "lan_list.hpp"

#include "datagram_socket.hpp"
#include "enet_transport.hpp"
#include "messages.hpp"
#include "pothole/platform/socket.hpp"

namespace pothole::online {
namespace {

constexpr int portsSearched = 4;
constexpr std::size_t mostGamesListed = 64;
constexpr int mostAnswersAtOnce = 256;
constexpr Time askingInterval = std::chrono::seconds(1);
constexpr int roundsUntilForgotten = 4;

} // namespace

std::vector<Address> wholeLan() {
    std::vector<Address> targets;
    for (const std::string& host : platform::broadcastAddresses()) {
        for (int port = defaultPort; port < defaultPort + portsSearched; ++port)
            targets.push_back({host, static_cast<std::uint16_t>(port)});
    }
    return targets;
}

struct LanList::Parts {
    std::uint64_t rulesDigest;
    std::vector<Address> targets;
    DatagramSocket socket{{std::string(net::wholeNetwork), 0}};
    std::vector<LanGame> games;
    std::vector<int> silentRounds; ///< By game.
    Time askAt{};

    void ask() {
        for (const Address& target : targets) socket.send(target, knock());
        for (auto index = std::ssize(games) - 1; index >= 0; --index) {
            if (++silentRounds[static_cast<std::size_t>(index)] <= roundsUntilForgotten) continue;
            games.erase(games.begin() + index);
            silentRounds.erase(silentRounds.begin() + index);
        }
    }

    void note(const Address& address, const Notice& notice) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(games, address, &LanGame::address) - games.begin());
        if (index == mostGamesListed) return;
        games.resize(std::max(games.size(), index + 1));
        silentRounds.resize(games.size());
        games[index] = {address, notice.hostName, notice.players, notice.isRacing,
                        notice.protocol == protocolVersion && notice.rulesDigest == rulesDigest};
        silentRounds[index] = 0;
    }
};

LanList::LanList(const race::Rules& rules, const std::vector<Address>& targets)
    : m_parts(new Parts{rulesDigest(rules), targets}) {}

LanList::~LanList() = default;

void LanList::update() {
    if (realTime() >= m_parts->askAt) {
        m_parts->askAt = realTime() + askingInterval;
        m_parts->ask();
    }
    for (int count = 0; count < mostAnswersAtOnce; ++count) {
        const auto datagram = m_parts->socket.receive();
        if (!datagram) return;
        if (const auto answer = decodeAnswer(datagram->bytes)) m_parts->note(datagram->from, answer->notice);
    }
}

const std::vector<LanGame>& LanList::games() const {
    return m_parts->games;
}

} // namespace pothole::online
