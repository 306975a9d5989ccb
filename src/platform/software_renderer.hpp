#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/text.hpp"

namespace pothole::platform {

/// Whether OpenGL of this name runs without a graphics card.
inline bool isSoftwareRenderer(std::string_view name) {
    const std::string lowered = base::lowerAscii(name);
    return std::ranges::any_of(
        base::names("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render"),
        [&](std::string_view mark) { return lowered.find(mark) != std::string::npos; });
}

} // namespace pothole::platform
