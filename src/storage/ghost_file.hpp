#pragma once

#include "pothole/base/json_fields.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::storage {

/// How a ghost is spelled, in its own file and in a save.
void fields(base::FieldReader& io, Ghost& ghost);
void fields(base::FieldWriter& io, Ghost& ghost);

/// Stores the ghost unless the stage has a faster one on the same road. Hold the lock of the progress file's
/// folder. Throws base::Error.
void keepFasterGhost(const DataFolder& folder, int stage, const Ghost& ghost, Notices& notices);

} // namespace pothole::storage
