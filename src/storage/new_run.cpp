#include "pothole/storage/new_run.hpp"

#include "pothole/base/dates.hpp"
#include "pothole/base/text.hpp"

#include <random>

namespace pothole::storage {

race::Seed freshSeed() {
    std::random_device entropy;
    return std::uniform_int_distribution<race::Seed>(100'000, 999'999)(entropy);
}

race::Seed dailySeed() {
    std::string digits = base::today();
    std::erase(digits, '-');
    return base::parseInteger(digits).value_or(0);
}

} // namespace pothole::storage
