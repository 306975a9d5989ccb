#pragma once

namespace pothole::ui {

inline constexpr float capHeight = 28;

} // namespace pothole::ui
