#pragma once

#include "arguments.hpp"
#include "online/client.hpp"

namespace pothole::cli {

/// Opens the window on the room's lobby. A name or a car that was not given comes from the settings.
void joinInWindow(const Arguments& arguments, online::JoinRequest request, race::Driver driver);

} // namespace pothole::cli
