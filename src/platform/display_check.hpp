#pragma once

namespace pothole::platform {

/// Throws base::Error unless a window can be opened. SFML itself aborts, and that cannot be caught.
void requireDisplay();

} // namespace pothole::platform
