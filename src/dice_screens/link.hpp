#pragma once

#include "plan.hpp"
#include "pothole/net/client.hpp"

namespace pothole::scenes::dice_race {

/// This player's way into a network race: a client, and for a host the server too. Nothing blocks or throws.
class Link {
public:
    /// Hosts, or aims at the address in the settings, and connects.
    Link(SceneContext& context, Venue venue, const Plan& plan);
    ~Link();
    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// Starts afresh. A server that is running goes on.
    void connect();

    /// Null if there was a failure before it could be made.
    const std::shared_ptr<net::Client>& client() const { return m_client; }
    const std::optional<net::Failure>& failure() const { return m_client ? m_client->failure() : m_failure; }

    /// What players type to come to this table.
    const std::vector<std::string>& addresses() const { return m_addresses; }

private:
    class Host;

    void host();

    SceneContext& m_context;
    Venue m_venue;
    Plan m_plan;
    net::Address m_address;
    std::vector<std::string> m_addresses;
    std::unique_ptr<Host> m_host;
    std::shared_ptr<net::Client> m_client;
    std::optional<net::Failure> m_failure;
};

} // namespace pothole::scenes::dice_race
