#pragma once

#include "pothole/storage/saved_race.hpp"

namespace pothole::storage {

/// Whether the run has a recording that leads to its present.
bool hasReplay(const Run& run);

/// The replay file of such a run.
std::string replayJsonOf(const Run& run, std::string date = "");

} // namespace pothole::storage
