#pragma once

#include "pothole/storage/saved_race.hpp"

namespace pothole::storage {

/// Moves the slot's file aside, with a notice, if `slot` says that it cannot be read. Throws base::Error.
void setAsideIfUnreadable(const std::filesystem::path& file, const Slot& slot, Notices& notices);

} // namespace pothole::storage
