#include "pothole/base/random.hpp"

#include <bit>
#include <numeric>
#include <random>

namespace pothole::base {

Random Random::seeded(std::uint64_t seed, std::uint64_t stream) {
    Random random{.state = 0, .increment = (stream << 1U) | 1U};
    random.next();
    random.state += seed;
    random.next();
    return random;
}

std::uint32_t Random::next() {
    const std::uint64_t old = state;
    state = old * 6364136223846793005U + increment;
    const auto shuffled = static_cast<std::uint32_t>(((old >> 18U) ^ old) >> 27U);
    return std::rotr(shuffled, static_cast<int>(old >> 59U));
}

std::uint32_t Random::below(std::uint32_t bound) {
    // Draws under this threshold would favour the low results.
    const std::uint32_t threshold = (0U - bound) % bound;
    std::uint32_t draw = next();
    while (draw < threshold) draw = next();
    return draw % bound;
}

int Random::between(int low, int high) {
    return low + static_cast<int>(below(static_cast<std::uint32_t>(high - low) + 1));
}

Fixed Random::between(Fixed low, Fixed high) {
    return lerp(low, high, Fixed::fromRaw(below(Fixed::scale + 1)));
}

bool Random::chance(Fixed probability) {
    return Fixed::fromRaw(below(Fixed::scale)) < probability;
}

std::size_t Random::weighted(std::span<const int> weights) {
    int draw = between(0, std::accumulate(weights.begin(), weights.end(), 0) - 1);
    std::size_t index = 0;
    while (draw >= weights[index]) draw -= weights[index++];
    return index;
}

std::uint64_t unguessableSeed() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>()(device);
}

std::uint64_t hashBytes(std::span<const char> bytes) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : bytes) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3U;
    return scramble(hash);
}

} // namespace pothole::base
