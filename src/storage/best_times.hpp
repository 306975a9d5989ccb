#pragma once

#include "pothole/storage/saved_race.hpp"

/// The time trial's records: one file for each road, with the best run on it.
namespace pothole::storage {

/// What a time is set on. Two times can be compared only if their terms are the same.
struct TrialTerms {
    std::uint64_t road = 0;  ///< race::Lap::digest
    std::uint64_t rules = 0; ///< race::rulesDigest
    int laps = 0;

    bool operator==(const TrialTerms&) const = default;
};

/// One time trial, and where its record is kept.
struct Trial {
    std::filesystem::path file;
    TrialTerms terms;
};

Trial trialOf(const DataFolder& folder, const race::RaceState& state, const race::Rules& rules);

struct BestTime {
    TrialTerms terms;
    std::string date;
    Ghost ghost; ///< It has the time and the model.

    /// A time that was set under other rules stands only until the next finish.
    bool isBeatenBy(int ticks, const TrialTerms& now) const { return terms != now || ticks < ghost.ticks; }
};

/// Nothing if there is none, or if the road has changed since. A file that cannot be read is named in
/// `notices`.
std::optional<BestTime> loadBestTime(const Trial& trial, Notices& notices);

/// Stores the run if it beats what is on disk now. A record on other terms is first copied aside. Safe
/// against other running copies of the game. Throws base::Error.
void recordBestTime(const Trial& trial, const Ghost& run, Notices& notices);

/// Nothing for a road that has none, or for another number of laps than they were set for.
std::optional<race::MedalTimes> medalTimesOf(const Run& run, const race::Rules& rules);

} // namespace pothole::storage
