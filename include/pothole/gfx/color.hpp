#pragma once

#include "pothole/gfx/geometry.hpp"

#include <cstdint>

namespace pothole::gfx {

/// Premultiplied by alpha, so one blend mode does everything: a colour with no alpha adds light.
struct Color {
    float r = 1;
    float g = 1;
    float b = 1;
    float a = 1;

    constexpr Color faded(float opacity) const {
        return {r * opacity, g * opacity, b * opacity, a * opacity};
    }
    constexpr Color glowing(float strength = 1) const {
        return {r * strength, g * strength, b * strength, 0};
    }
    constexpr Color shaded(float light) const { return {r * light, g * light, b * light, a}; }
    friend constexpr Color operator*(Color x, Color y) {
        return {x.r * y.r, x.g * y.g, x.b * y.b, x.a * y.a};
    }
    bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
    return {real(hex >> 16U & 0xffU) / 255, real(hex >> 8U & 0xffU) / 255, real(hex & 0xffU) / 255, 1};
}

constexpr Color mix(Color from, Color to, float share) {
    return {mix(from.r, to.r, share), mix(from.g, to.g, share), mix(from.b, to.b, share),
            mix(from.a, to.a, share)};
}

namespace colors {

inline constexpr Color white{};
inline constexpr Color black = rgb(0x000000);
inline constexpr Color none = white.faded(0);
inline constexpr Color ink = rgb(0x141a26);
inline constexpr Color slate = rgb(0x3a4358);
inline constexpr Color mist = rgb(0xa9b4cc); ///< Labels and whatever else is secondary.
inline constexpr Color paper = rgb(0xfff8ea);
inline constexpr Color gold = rgb(0xffc531); ///< Focus and score.
inline constexpr Color red = rgb(0xef3e36);  ///< HP and player 1.
inline constexpr Color blue = rgb(0x2f8cff); ///< Player 2.
inline constexpr Color cyan = rgb(0x35d4ff); ///< Only for what makes you faster.
inline constexpr Color green = rgb(0x6fd66a);

} // namespace colors
} // namespace pothole::gfx
