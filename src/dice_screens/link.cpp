#include "link.hpp"

#include "pothole/net/server.hpp"

#include <mutex>
#include <set>

namespace pothole::scenes::dice_race {

/// Where this process runs servers. Shared, because a dialling thread may outlive main().
struct HostedPorts {
    std::mutex mutex;
    std::set<std::uint16_t> ports;

    static const std::shared_ptr<HostedPorts>& ofThisProcess() {
        static const auto hosted = std::make_shared<HostedPorts>();
        return hosted;
    }

    /// Refuses any other address. While the lock is held, the server cannot give its port up to a stranger.
    std::unique_lock<std::mutex> require(const net::Address& address) {
        std::unique_lock lock(mutex);
        if (address.host != net::thisMachineOnly || !ports.contains(address.port))
            throw platform::SocketError(platform::SocketFault::NotAllowed, "not a server of this process");
        return lock;
    }
};

namespace {

net::ClientOptions clientOptions(bool loopbackOnly) {
    return {.connect = [loopbackOnly, hosted = HostedPorts::ofThisProcess()](const net::Address& address) {
        const auto lock = loopbackOnly ? hosted->require(address) : std::unique_lock<std::mutex>();
        return net::dial(address);
    }};
}

} // namespace

/// A server that is listed in HostedPorts while it runs.
class Link::Host {
public:
    Host(const net::Address& address, const dice::RefereeSettings& settings) : m_server(address, settings) {
        const std::scoped_lock lock(m_hosted->mutex);
        m_hosted->ports.insert(port());
    }
    ~Host() {
        const std::scoped_lock lock(m_hosted->mutex);
        m_hosted->ports.erase(port());
    }
    Host(const Host&) = delete;
    Host& operator=(const Host&) = delete;

    std::uint16_t port() const { return m_server.address().port; }

private:
    std::shared_ptr<HostedPorts> m_hosted = HostedPorts::ofThisProcess();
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
                                                 clientOptions(m_context.loopbackOnly));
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
