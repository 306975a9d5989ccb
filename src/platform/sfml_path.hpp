#pragma once

#include "pothole/base/text.hpp"
#include "sfml_version.hpp"

namespace pothole::platform {

/// SFML 3 takes a path as it is. SFML 2 takes bytes, which Windows reads as UTF-8 because the manifest says
/// so.
inline auto sfmlPath(const std::filesystem::path& file) {
#if POTHOLE_SFML_3
    return file;
#else
    return base::pathText(file);
#endif
}

} // namespace pothole::platform
