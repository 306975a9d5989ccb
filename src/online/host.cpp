#include "host.hpp"

#include "service.hpp"

#include <thread>

namespace pothole::online {

struct Host::Parts {
    Parts(const race::Rules& rules, const Address& address, const Plan& plan)
        : service(rules, address, {.plan = isPlayable(plan, rules) ? plan : Plan{}}) {}

    Service service;
    std::atomic<bool> mustStop = false;
    std::thread thread{[this] { service.run(mustStop); }};
};

Host::Host(const race::Rules& rules, const HostSettings& settings)
    : m_parts(std::make_unique<Parts>(
          rules,
          Address{std::string(settings.isOpen ? net::wholeNetwork : net::thisMachineOnly), settings.port},
          settings.plan)) {}

Host::~Host() {
    m_parts->mustStop = true;
    m_parts->thread.join();
}

Address Host::localAddress() const {
    return {std::string(net::thisMachineOnly), m_parts->service.address().port};
}

std::vector<Address> Host::addressesForFriends() const {
    return m_parts->service.addressesForFriends();
}

} // namespace pothole::online
