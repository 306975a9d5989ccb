#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace pothole::base {

/// A number in millionths. Integer arithmetic gives the same result on every compiler, and a decimal
/// scale lets numbers pass through text files unchanged.
///
/// Sums may reach 9e12, but a product or a dividend must stay below 9e6.
class Fixed {
public:
    static constexpr std::int64_t scale = 1'000'000;

    constexpr Fixed() = default;
    constexpr Fixed(int whole) : m_raw(whole * scale) {}

    static constexpr Fixed fromRaw(std::int64_t millionths) {
        Fixed value;
        value.m_raw = millionths;
        return value;
    }

    // Floating point would be cut to a whole number on its way in: Fixed(10) * 0.5 would be 0. Write 0.5_fx.
    Fixed(std::floating_point auto) = delete;
    static Fixed fromRaw(std::floating_point auto) = delete;

    constexpr std::int64_t raw() const { return m_raw; }

    /// The whole part, rounded towards zero.
    constexpr int whole() const { return static_cast<int>(m_raw / scale); }

    constexpr auto operator<=>(const Fixed&) const = default;

    constexpr Fixed operator-() const { return fromRaw(-m_raw); }
    friend constexpr Fixed operator+(Fixed a, Fixed b) { return fromRaw(a.m_raw + b.m_raw); }
    friend constexpr Fixed operator-(Fixed a, Fixed b) { return fromRaw(a.m_raw - b.m_raw); }
    friend constexpr Fixed operator*(Fixed a, Fixed b) { return fromRaw(a.m_raw * b.m_raw / scale); }
    friend constexpr Fixed operator/(Fixed a, Fixed b) { return fromRaw(a.m_raw * scale / b.m_raw); }
    friend constexpr Fixed operator*(Fixed a, int b) { return fromRaw(a.m_raw * b); }
    friend constexpr Fixed operator/(Fixed a, int b) { return fromRaw(a.m_raw / b); }

    constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
    constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
    constexpr Fixed& operator*=(Fixed other) { return *this = *this * other; }

private:
    std::int64_t m_raw = 0;
};

Fixed operator*(Fixed, std::floating_point auto) = delete;
Fixed operator/(Fixed, std::floating_point auto) = delete;

constexpr Fixed abs(Fixed value) {
    return value < 0 ? -value : value;
}

constexpr int sign(Fixed value) {
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// Moves `value` towards `target` by at most `step`.
constexpr Fixed approach(Fixed value, Fixed target, Fixed step) {
    if (abs(target - value) <= step) return target;
    return value < target ? value + step : value - step;
}

constexpr Fixed lerp(Fixed from, Fixed to, Fixed share) {
    return from + (to - from) * share;
}

/// How many whole times `unit` fits in `value`, rounded towards zero.
constexpr int wholeTimes(Fixed value, Fixed unit) {
    return static_cast<int>(value.raw() / unit.raw());
}

/// The nearest multiple of `unit`; halves go away from zero.
constexpr Fixed roundTo(Fixed value, Fixed unit) {
    const std::int64_t half = sign(value) * (unit.raw() / 2);
    return Fixed::fromRaw((value.raw() + half) / unit.raw() * unit.raw());
}

/// The shortest exact spelling: "12", "-0.25".
std::string toString(Fixed value);

/// Rounded to exactly `decimals` places (0 to 6).
std::string toString(Fixed value, int decimals);

inline namespace literals {

/// 0.25_fx, read digit by digit so that no floating point is involved.
consteval Fixed operator""_fx(const char* digits) {
    std::int64_t raw = 0;
    std::int64_t unit = Fixed::scale;
    bool afterPoint = false;
    for (; *digits != '\0'; ++digits) {
        if (*digits == '.') {
            afterPoint = true;
            continue;
        }
        if (*digits == '\'') continue;
        if (afterPoint) unit /= 10;
        if (*digits < '0' || *digits > '9' || unit == 0)
            throw std::logic_error("a _fx literal has only digits, and at most six decimals");
        raw = raw * 10 + (*digits - '0');
    }
    return Fixed::fromRaw(raw * unit);
}

} // namespace literals
} // namespace pothole::base
