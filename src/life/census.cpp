#include "census.hpp"

namespace pothole::life {

Census Census::of(const Leaf& leaf) {
    Census census;
    for (const std::uint64_t word : leaf.words())
        census.population += static_cast<unsigned>(std::popcount(word));
    unsigned liveColumns = 0;
    unsigned liveRows = 0;
    for (std::size_t y = 0; y < leafSide; ++y) {
        liveColumns |= leaf.rows[y];
        liveRows |= (leaf.rows[y] != 0 ? 1U : 0U) << y;
    }
    const auto lowest = [](unsigned bits) { return static_cast<std::uint64_t>(std::countr_zero(bits)); };
    const auto highest = [](unsigned bits) {
        return static_cast<std::uint64_t>(31 - std::countl_zero(bits));
    };
    census.first = {lowest(liveColumns), lowest(liveRows)};
    census.last = {highest(liveColumns), highest(liveRows)};
    return census;
}

Summary Census::summary(Generation generation) const {
    if (population == 0) return {generation};
    return {generation, population, Box{cellAt(first), cellAt(last)}};
}

} // namespace pothole::life
