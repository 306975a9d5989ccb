#pragma once

#include "pothole/storage/saved_race.hpp"

/// Two unfinished races are kept without being asked for: the last one, and the one before it.
namespace pothole::storage {

/// Long enough that the player would miss it.
inline bool isLongRace(const Run& run) {
    return run.cupRacesDone() > 0 || run.state.tick >= 60 * race::ticksPerSecond;
}

/// Makes this the last race. If that takes a third place the oldest goes, unless it is long and the other is
/// shorter. Throws base::Error, and has then changed neither race.
void writeAutosave(const DataFolder& folder, const Run& run, const race::Rules& rules, Notices& notices);

/// For a race in which nothing has been driven yet: it is written only where it replaces no driving.
void writeAutosaveIfFree(const DataFolder& folder, const Run& run, const race::Rules& rules,
                         Notices& notices);

/// For a race of a cup that starts again: `start` takes the place of `givenUp` in one write.
void rewindAutosave(const DataFolder& folder, const Run& givenUp, const Run& start, const race::Rules& rules,
                    Notices& notices);

/// The race that `writeAutosave` would drop to make room for this one.
std::optional<SavedRace> autosaveAtRisk(const DataFolder& folder, const Run& run, const race::Rules& rules);

/// Removes this run's earlier moments. The race before is then the last one again. Throws base::Error.
void dropAutosave(const DataFolder& folder, const Run& run, const race::Rules& rules);

} // namespace pothole::storage
