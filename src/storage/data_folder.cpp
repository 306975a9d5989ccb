#include "pothole/storage/data_folder.hpp"

#include "pothole/base/os.hpp"
#include "pothole/storage/score_table.hpp"

#include <fmt/format.h>

namespace pothole::storage {

DataFolder DataFolder::forThisUser() {
    return {base::os::userDataFolder() / "pothole-rally"};
}

std::filesystem::path DataFolder::slot(int number) const {
    if (number == previousAutosaveSlot) return root / "saves" / "autosave-previous.json";
    return root / "saves" / (number == autosaveSlot ? "autosave.json" : fmt::format("slot-{}.json", number));
}

std::filesystem::path DataFolder::progress() const {
    return root / "saves" / "progress.json";
}

std::filesystem::path DataFolder::settings() const {
    return root / "saves" / "settings.json";
}

std::filesystem::path DataFolder::ghost(int stage) const {
    return root / "saves" / "ghosts" / fmt::format("stage-{}.json", stage);
}

std::filesystem::path DataFolder::scores(race::Mode mode) const {
    return root / "highscores" / fmt::format("{}.txt", base::nameOf(mode));
}

std::filesystem::path DataFolder::scoredRuns(race::Mode mode) const {
    return ScoreTable{mode}.runsFile(*this);
}

std::filesystem::path DataFolder::tracks() const {
    return root / "tracks";
}

std::filesystem::path DataFolder::screenshots() const {
    return root / "screenshots";
}

} // namespace pothole::storage
