#include "score_replays.hpp"

#include "pothole/base/atomic_file.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/field_hasher.hpp"
#include "replay_shelves.hpp"
#include "run_replay.hpp"

#include <set>

namespace pothole::storage {
namespace {

/// The name and the date play no part, since people retype them.
std::filesystem::path replayFileOf(const DataFolder& folder, const ScoreTable& table, const ScoreRow& row) {
    base::FieldHasher race;
    race("seconds", row.seconds);
    race("km", row.km);
    race("car", row.car);
    return folderOf(folder, Shelf::Kept) / "scores" / table.file(folder).stem() /
           fmt::format("level-{}-{}-{:08x}.json", row.level, row.score, race.result() >> 32U);
}

} // namespace

std::optional<std::filesystem::path> replayOfScore(const DataFolder& folder, const ScoreTable& table,
                                                   const ScoreRow& row) {
    std::filesystem::path file = replayFileOf(folder, table, row);
    std::error_code missing;
    return is_regular_file(file, missing) ? std::optional(std::move(file)) : std::nullopt;
}

void updateScoreReplays(const DataFolder& folder, const ScoreTable& table, const Run& run,
                        const ScoreRow& added, const std::vector<ScoreRow>& before,
                        const std::vector<ScoreRow>& after, Notices& notices) {
    std::set<std::filesystem::path> wanted;
    for (const ScoreRow& row : after) wanted.insert(replayFileOf(folder, table, row));
    // Only what this very change has pushed out: a row that cannot be read today may be mended tomorrow.
    for (const ScoreRow& row : before) {
        std::error_code stays;
        const std::filesystem::path file = replayFileOf(folder, table, row);
        if (!wanted.contains(file)) std::filesystem::remove(file, stays);
    }
    const std::filesystem::path file = replayFileOf(folder, table, added);
    try {
        if (hasReplay(run) && wanted.contains(file))
            base::writeFileAtomically(file, replayJsonOf(run, base::todayAndMinute()));
    } catch (const base::Error& error) {
        notices.emplace_back(error.what());
    }
}

} // namespace pothole::storage
