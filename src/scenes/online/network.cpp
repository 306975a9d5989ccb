#include "network.hpp"

#include "online/enet_transport.hpp"

namespace pothole::scenes {
namespace {

class RealNetwork final : public Network {
public:
    RealNetwork(const race::Rules& rules, std::vector<online::Address> lan)
        : m_rules(rules), m_lan(std::move(lan)) {}

    Hosting host(const online::HostSettings& settings) override {
        const auto server = std::make_shared<online::Host>(m_rules, settings);
        return {server->localAddress(), server->addressesForFriends(), server};
    }

    online::Line lineTo(const online::Address& address) override {
        return {[address] { return online::dialEnet(address); }};
    }

    std::vector<online::LanGame> lookAround() override {
        if (m_lan.empty()) return {};
        if (!m_list) m_list.emplace(m_rules, m_lan);
        m_list->update();
        return m_list->games();
    }

private:
    const race::Rules& m_rules;
    std::vector<online::Address> m_lan;
    std::optional<online::LanList> m_list;
};

class DeadLine final : public online::Transport {
public:
    std::vector<online::Arrival> receive() override { return {{.kind = online::Arrival::Kind::Gone}}; }
    void send(online::PeerId /*peer*/, std::string_view /*bytes*/, online::Delivery /*delivery*/) override {}
    void flush() override {}
    void close(online::PeerId /*peer*/) override {}
    int pingOf(online::PeerId /*peer*/) const override { return 0; }
    std::uint32_t machineOf(online::PeerId /*peer*/) const override { return 0; }
};

class UnpluggedNetwork final : public Network {
public:
    Hosting host(const online::HostSettings& settings) override {
        throw online::ListenError({online::Fault::CannotListen, {.port = settings.port}});
    }
    online::Line lineTo(const online::Address& /*address*/) override {
        return {[] { return std::make_unique<DeadLine>(); }};
    }
    std::vector<online::LanGame> lookAround() override { return {}; }
};

} // namespace

std::shared_ptr<Network> realNetwork(const race::Rules& rules, std::vector<online::Address> lan) {
    return std::make_shared<RealNetwork>(rules, std::move(lan));
}

std::shared_ptr<Network> unpluggedNetwork() {
    return std::make_shared<UnpluggedNetwork>();
}

} // namespace pothole::scenes
