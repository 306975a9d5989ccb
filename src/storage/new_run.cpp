#include "pothole/storage/new_run.hpp"

#include "pothole/base/dates.hpp"
#include "pothole/base/random.hpp"
#include "pothole/base/text.hpp"

namespace pothole::storage {

race::Seed freshSeed() {
    return base::Random::seeded(base::unguessableSeed()).between(100'000, 999'999);
}

race::Seed dailySeed() {
    std::string digits = base::today();
    std::erase(digits, '-');
    return base::parseInteger(digits).value_or(0);
}

int dailyLevel(race::Seed day, int levelCount) {
    const std::uint64_t mixed = base::scramble(static_cast<std::uint64_t>(day));
    return static_cast<int>(mixed % static_cast<std::uint64_t>(levelCount)) + 1;
}

} // namespace pothole::storage
