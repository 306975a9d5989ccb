#pragma once

#include <functional>

namespace pothole::replay {

/// Called every few seconds of a race that is played through. It may throw base::Error to end the work.
using Pulse = std::function<void()>;

} // namespace pothole::replay
