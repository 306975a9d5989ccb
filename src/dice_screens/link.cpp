#include "link.hpp"

#include "pothole/net/server.hpp"

#include <set>

namespace pothole::scenes::dice_race {
namespace {

std::set<std::uint16_t>& hostedPorts() {
    static std::set<std::uint16_t> ports;
    return ports;
}

/// For Game::loopbackOnly. It dials at once: a thread might get to it after the server had given up the port.
net::ClientOptions dialOwnServer(const net::Address& address) {
    if (address.host != net::thisMachineOnly || !hostedPorts().contains(address.port))
        throw platform::SocketError(platform::SocketFault::NotAllowed, "not a server of this process");
    const auto socket = std::make_shared<platform::Socket>(net::dial(address));
    return {.connect = [socket](const net::Address&) { return std::move(*socket); }};
}

} // namespace

/// A server that is listed in hostedPorts() while it runs.
class Link::Host {
public:
    Host(const net::Address& address, const dice::RefereeSettings& settings) : m_server(address, settings) {
        hostedPorts().insert(port());
    }
    ~Host() { hostedPorts().erase(port()); }
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    std::uint16_t port() const { return m_server.address().port; }

private:
    net::BackgroundServer m_server;
};

Link::Link(SceneContext& context, Venue venue, const Plan& plan)
    : m_context(context), m_venue(venue), m_plan(plan) {
    if (venue == Venue::Join) {
        m_address = net::parseAddress(context.shell.settings().choices.diceAddress).value_or(m_address);
        m_addresses = {m_address.text()};
    }
    connect();
}

Link::~Link() = default;

void Link::connect() {
    m_client.reset();
    try {
        if (m_venue == Venue::Host && !m_host) host();
        m_client = std::make_shared<net::Client>(m_address, base::Random::seeded(m_context.luck.next()),
                                                 m_context.loopbackOnly ? dialOwnServer(m_address)
                                                                        : net::ClientOptions{});
    } catch (const platform::SocketError& error) {
        m_failure = net::failureOf(error, m_address);
    }
}

void Link::host() {
    const bool open = m_plan.openToNetwork && !m_context.loopbackOnly;
    m_address.port = static_cast<std::uint16_t>(m_plan.port);
    m_host = std::make_unique<Host>(
        net::Address{std::string(open ? net::wholeNetwork : net::thisMachineOnly), m_address.port},
        dice::RefereeSettings{m_plan.players, m_plan.length, base::unguessableSeed(), m_plan.refereeRolls});
    m_address.port = m_host->port();
    if (open) {
        for (const std::string& machine : platform::networkAddresses())
            m_addresses.push_back(net::Address{machine, m_address.port}.text());
    }
    if (m_addresses.empty()) m_addresses = {m_address.text()};
}

} // namespace pothole::scenes::dice_race
