#pragma once

#include "pothole/base/json_fields.hpp"
#include "pothole/replay/recording.hpp"

namespace pothole::replay {

/// How a recording that is still going on is spelled in a save.
void fields(base::FieldReader& io, Recording& recording);
void fields(base::FieldWriter& io, Recording& recording);

/// The same in a replay, where it is closed.
void closedRecordingFields(base::FieldReader& io, Recording& recording);
void closedRecordingFields(base::FieldWriter& io, Recording& recording);

} // namespace pothole::replay
