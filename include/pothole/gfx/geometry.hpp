#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

namespace pothole::gfx {

inline constexpr float pi = std::numbers::pi_v<float>;

struct Vec2 {
    float x = 0;
    float y = 0;

    friend constexpr Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend constexpr Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend constexpr Vec2 operator*(Vec2 a, float k) { return {a.x * k, a.y * k}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    bool operator==(const Vec2&) const = default;

    float length() const { return std::sqrt(x * x + y * y); }

    /// Clockwise on the screen, where y grows downward.
    Vec2 rotated(float radians) const {
        const float c = std::cos(radians);
        const float s = std::sin(radians);
        return {x * c - y * s, x * s + y * c};
    }
};

constexpr float dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    static constexpr Rect around(Vec2 middle, float width, float height) {
        return {middle.x - width / 2, middle.y - height / 2, width, height};
    }

    constexpr float right() const { return x + width; }
    constexpr float bottom() const { return y + height; }
    constexpr Vec2 corner() const { return {x, y}; }
    constexpr Vec2 middle() const { return {x + width / 2, y + height / 2}; }
    constexpr bool isEmpty() const { return width <= 0 || height <= 0; }
    constexpr bool contains(Vec2 point) const {
        return point.x >= x && point.x < right() && point.y >= y && point.y < bottom();
    }
    constexpr Rect moved(Vec2 by) const { return {x + by.x, y + by.y, width, height}; }
    constexpr Rect grown(float by) const { return {x - by, y - by, width + 2 * by, height + 2 * by}; }
    constexpr Rect overlap(const Rect& other) const {
        const float left = std::max(x, other.x);
        const float top = std::max(y, other.y);
        return {left, top, std::min(right(), other.right()) - left, std::min(bottom(), other.bottom()) - top};
    }
    bool operator==(const Rect&) const = default;
};

constexpr float mix(float from, float to, float share) {
    return from + (to - from) * share;
}

constexpr Vec2 mix(Vec2 from, Vec2 to, float share) {
    return from + (to - from) * share;
}

constexpr Rect mix(const Rect& from, const Rect& to, float share) {
    return {mix(from.x, to.x, share), mix(from.y, to.y, share), mix(from.width, to.width, share),
            mix(from.height, to.height, share)};
}

/// 0 at `from`, 1 at `to`, and no further either way.
constexpr float ramp(float value, float from, float to) {
    return std::clamp((value - from) / (to - from), 0.F, 1.F);
}

constexpr float smoothRamp(float value, float from, float to) {
    const float t = ramp(value, from, to);
    return t * t * (3 - 2 * t);
}

/// The share of the way to its goal that something covers in `seconds`, whatever the frame rate.
inline float easeShare(float seconds, float halfLife) {
    return 1 - std::exp2(-seconds / halfLife);
}

template <class Number>
constexpr float real(Number whole) {
    return static_cast<float>(whole);
}

} // namespace pothole::gfx
