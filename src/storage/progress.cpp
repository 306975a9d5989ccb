#include "pothole/storage/progress.hpp"

#include "base/digest_field.hpp"
#include "ghost_file.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/state.hpp"
#include "stored_file.hpp"

namespace pothole::storage {
namespace {

constexpr int progressFormat = 1;
constexpr std::size_t progressSizeLimit = 256 * base::kibibyte;
constexpr int mostStages = 99;

} // namespace

template <class Io>
void fields(Io& io, StageRecord& record) {
    io("stage", record.stage, 1, mostStages);
    io("best_ticks", record.bestTicks, 1, race::maxTicks);
    base::digestField(io, "road", record.road);
    base::digestField(io, "rules", record.rules);
}

template <class Io>
void fields(Io& io, Progress& progress) {
    io.format(progressFormat);
    io("stages_won", progress.stagesWon, base::Count{0, mostStages});
    io("fewest_plane_shots", progress.fewestPlaneShots, 1, 1'000'000'000);
    std::ranges::sort(progress.stagesWon, {}, &StageRecord::stage);
    io.require(std::ranges::adjacent_find(progress.stagesWon, {}, &StageRecord::stage) ==
                   progress.stagesWon.end(),
               "stages_won: a stage is listed twice");
}

namespace {

StoredFile<Progress> storedProgress(const DataFolder& folder) {
    return {folder.progress(), progressFormat, progressSizeLimit};
}

/// Starts from what is on disk now, which another running copy may have added to.
template <class Change>
Progress changeProgress(const DataFolder& folder, Notices& notices, Change change) {
    const base::FolderLock lock(folder.progress().parent_path());
    const auto stored = storedProgress(folder);
    Progress progress = stored.value().value_or(Progress{});
    change(progress);
    if (progress != stored.value()) stored.replace(progress, 2, notices);
    return progress;
}

} // namespace

std::optional<int> Progress::bestTicks(int stage) const {
    const auto record = std::ranges::find(stagesWon, stage, &StageRecord::stage);
    if (record == stagesWon.end()) return std::nullopt;
    return record->bestTicks;
}

Progress loadProgress(const DataFolder& folder, Notices& notices) {
    const auto stored = storedProgress(folder);
    stored.report(notices);
    return stored.value().value_or(Progress{});
}

Progress recordStageWin(const DataFolder& folder, int stage, const Ghost& run, Notices& notices) {
    return changeProgress(folder, notices, [&](Progress& progress) {
        try {
            keepFasterGhost(folder, stage, run, notices);
        } catch (const base::Error& error) {
            notices.emplace_back(error.what()); // The win counts even without its ghost.
        }
        // A time from another road or other rules stands too, so that no release takes a medal away.
        if (const auto best = progress.bestTicks(stage); best && *best <= run.ticks) return;
        auto& won = progress.stagesWon;
        std::erase_if(won, [&](const StageRecord& record) { return record.stage == stage; });
        won.insert(std::ranges::lower_bound(won, stage, {}, &StageRecord::stage),
                   {stage, run.ticks, run.road, run.rules});
    });
}

Progress recordPlaneHunt(const DataFolder& folder, int shots, Notices& notices) {
    return changeProgress(folder, notices, [&](Progress& progress) {
        progress.fewestPlaneShots = std::min(shots, progress.fewestPlaneShots.value_or(shots));
    });
}

} // namespace pothole::storage
