#pragma once

#include "arguments.hpp"

namespace pothole::cli {

/// `track --check`. Throws base::Error, once each problem has been printed, if there are any.
void checkTrack(const Arguments& arguments);

} // namespace pothole::cli
