#include "pothole/base/fixed.hpp"
#include "pothole/base/random.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <type_traits>

namespace pothole::base {
namespace {

/// One entry for each way into a Fixed: whether it takes this kind of number.
template <class Number>
constexpr std::array waysIntoFixed{std::is_constructible_v<Fixed, Number>,
                                   std::is_assignable_v<Fixed&, Number>, requires(Number n){Fixed::fromRaw(n);
} // namespace
, requires(Fixed f, Number n) { f* n; }, requires(Fixed f, Number n) { n* f; },
    requires(Fixed f, Number n) { f / n; }, requires(Fixed f, Number n) { n / f; },
    requires(Fixed f, Number n) { f + n; }, requires(Fixed f, Number n) { f - n; },
    requires(Fixed f, Number n) { f *= n; }, requires(Fixed f, Number n) { f += n; },
    requires(Fixed f, Number n) { f < n; }, requires(Fixed f, Number n) { f == n; },
    requires(Fixed f, Number n) { lerp(f, f, n); },
    requires(Random random, Number n) { random.between(0, n); },
    requires(Random random, Number n) { random.chance(n); },
}; // namespace pothole::base

static_assert(std::ranges::count(waysIntoFixed<int>, false) == 0);
static_assert(std::ranges::count(waysIntoFixed<float>, true) == 0);
static_assert(std::ranges::count(waysIntoFixed<double>, true) == 0);
static_assert(std::ranges::count(waysIntoFixed<long double>, true) == 0);

template <char... Letters>
constexpr std::array spelling{Letters..., '\0'};

template <char... Letters>
concept FixedLiteral =
    requires { typename std::integral_constant<int, operator""_fx(spelling<Letters...>.data()).whole()>; };

static_assert(FixedLiteral<'.', '1', '2', '3', '4', '5', '6'>);
static_assert(!FixedLiteral<'.', '1', '2', '3', '4', '5', '6', '7'>);
static_assert(!FixedLiteral<'1', 'e', '3'>);

} // namespace

TEST_CASE("fixed-point arithmetic is exact in decimals") {
    CHECK((0.1_fx + 0.2_fx == 0.3_fx));
    CHECK((50_fx * 0.9_fx == 45));
    CHECK((1'000.000'5_fx).raw() == 1'000'000'500);
    CHECK((-7_fx / 2 == -3.5_fx));
    CHECK((1_fx / 3_fx).raw() == 333'333);
    CHECK((approach(1, 0, 0.25_fx) == 0.75_fx));
    CHECK((approach(0.1_fx, 0, 0.25_fx) == 0));
}

TEST_CASE("fixed-point numbers are spelled exactly or rounded, never as minus zero") {
    CHECK(toString(100) == "100");
    CHECK(toString(0) == "0");
    CHECK(toString(-0.000001_fx) == "-0.000001");
    CHECK(toString(1.995_fx, 2) == "2.00");
    CHECK(toString(-0.525_fx, 2) == "-0.53");
    CHECK(toString(-0.004_fx, 2) == "0.00");
    CHECK(toString(198.5_fx, 0) == "199");
}

TEST_CASE("the generator gives PCG32's published sequence") {
    Random random = Random::seeded(42, 54);
    for (const std::uint32_t expected : {0xa15c02b7U, 0x7b47f409U, 0xba1d3330U, 0x83d2f293U}) {
        CHECK(random.next() == expected);
    }
}

TEST_CASE("bounded draws cover their range evenly") {
    Random random = Random::seeded(1);
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i) ++counts.at(static_cast<std::size_t>(random.between(1, 6) - 1));
    for (const int count : counts) CHECK(count == doctest::Approx(10'000).epsilon(0.04));
}

TEST_CASE("a weighted draw follows the weights and never takes a weight of zero") {
    Random random = Random::seeded(2);
    const std::array weights{0, 3, 0, 1};
    std::array<int, 4> counts{};
    for (int i = 0; i < 40'000; ++i) ++counts.at(random.weighted(weights));
    CHECK(counts[0] + counts[2] == 0);
    CHECK(counts[1] == doctest::Approx(30'000).epsilon(0.02));
}

} // namespace pothole::base
