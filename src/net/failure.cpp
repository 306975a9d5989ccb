#include "pothole/net/failure.hpp"

namespace pothole::net {

Failure failureOf(const platform::SocketError& error, const Address& address) {
    return {error.fault(), address, error.what()};
}

std::string describe(const Failure& failure, const base::Translator& words) {
    const auto name = std::visit([](auto cause) { return base::nameOf(cause); }, failure.cause);
    return words(fmt::format("dice.failure.{}", name), failure.address.host, failure.address.port,
                 failure.detail);
}

} // namespace pothole::net
