#include "service.hpp"

#include "pothole/platform/socket.hpp"

#include <thread>

namespace pothole::online {

Service::Service(const race::Rules& rules, const Address& address, ServerSettings settings)
    : m_rulesDigest(rulesDigest(rules)), m_listener(listenEnet(address)), m_address(m_listener->address()),
      m_server(rules, std::move(settings), *m_listener) {
    m_listener->notice = [this] { return notice(); };
}

std::vector<Address> Service::addressesForFriends() const {
    if (m_address.host.starts_with("127.")) return {};
    if (m_address.host != net::wholeNetwork) return {m_address};
    std::vector<Address> addresses;
    for (std::string& host : platform::networkAddresses())
        addresses.push_back({std::move(host), m_address.port});
    return addresses;
}

void Service::run(const std::atomic<bool>& mustStop) {
    constexpr Time idleWait = std::chrono::milliseconds(100);
    constexpr Time longestFarewell = std::chrono::milliseconds(150);
    while (!mustStop) {
        m_server.update(realTime());
        // In a race it wakes on the beat, and not for each datagram.
        if (m_server.isRacing()) {
            std::this_thread::sleep_for(frameTime - realTime() % frameTime);
        } else {
            m_listener->wait(idleWait);
        }
    }
    m_server.closeDown();
    for (const Time end = realTime() + longestFarewell; m_listener->hasPeers() && realTime() < end;) {
        m_listener->wait(frameTime);
        m_listener->receive();
    }
}

Notice Service::notice() const {
    Notice notice{protocolVersion, m_rulesDigest};
    if (m_server.commonRoom() == nullptr) return notice;
    const Lobby lobby = m_server.commonRoom()->lobby();
    notice.isRacing = lobby.stage != Stage::Gathering;
    for (const Member& member : lobby.members) {
        notice.players += static_cast<int>(member.players.size());
        if (member.id == lobby.hostId) notice.hostName = member.players.front().name;
    }
    return notice;
}

} // namespace pothole::online
