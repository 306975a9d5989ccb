#include "failure.hpp"

namespace pothole::online {

std::string describe(const Failure& failure, const base::Translator& words) {
    return words(fmt::format("online.fault.{}", base::nameOf(failure.fault)), failure.address.host,
                 failure.address.port);
}

} // namespace pothole::online
