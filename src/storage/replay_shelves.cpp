#include "replay_shelves.hpp"

#include "circuit_name.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text.hpp"
#include "run_replay.hpp"
#include "safekeeping.hpp"

#include <map>

namespace pothole::storage {
namespace {

namespace fs = std::filesystem;

/// Whether every race of its kind is on the very same road, so that their times can be compared.
bool hasOneRoad(const replay::Replay& replay) {
    const race::RaceState& start = replay.recording.start;
    return replay.label.tourStage || start.trackName || start.mode == race::Mode::Trial ||
           (start.circuit && start.circuit->number != race::CircuitChoice::random);
}

/// Races of one kind compete for a best. It is made of numbers, and never of a track's name.
std::string kindOf(const replay::Replay& replay) {
    const race::RaceState& start = replay.recording.start;
    if (replay.label.tourStage && !start.circuit) return fmt::format("stage-{}", *replay.label.tourStage);
    std::string road = fmt::format("{}-{}", start.circuit ? "random" : "level", start.level);
    if (hasOneRoad(replay)) road = fmt::format("road-{:016x}", replay.seals.road);
    if (start.circuit && start.circuit->number != race::CircuitChoice::random)
        road = "circuit-" + fileNameOf(*start.circuit);
    const bool isUsualLength = start.isEndless() || start.laps == race::standardLaps;
    return fmt::format("{}-{}{}", base::nameOf(start.mode), road,
                       isUsualLength ? "" : fmt::format("-laps-{}", start.laps));
}

/// The greater is the better: a time where there is one road and a line to reach, and otherwise a score.
std::optional<int> meritOf(const replay::Replay& replay, std::size_t seat) {
    const race::RaceState& start = replay.recording.start;
    if (!std::holds_alternative<race::Person>(start.drivers[seat]) || start.cars[seat].help.steering)
        return std::nullopt;
    if (start.isEndless() || !hasOneRoad(replay)) return replay.claim.cars[seat].score;
    const std::optional<int> finish = finishTickOf(replay, seat);
    return finish ? std::optional(-*finish) : std::nullopt;
}

/// Of the best player among those that `counts` picks by seat.
template <class Counts>
std::optional<int> bestMeritOf(const replay::Replay& replay, Counts counts) {
    const race::RaceState& start = replay.recording.start;
    std::optional<int> best;
    for (std::size_t player = 0; player < start.playerCount(); ++player) {
        if (counts(start.seatOf(player))) best = std::max(best, meritOf(replay, start.seatOf(player)));
    }
    return best;
}

/// Sets aside a best that cannot be compared with, so that nothing is lost with it.
std::optional<int> meritToBeat(const fs::path& file, const replay::Replay& rival, Notices& notices) {
    if (!isStored(file)) return std::nullopt;
    replay::Replay best;
    try {
        best = replay::readReplay(file);
    } catch (const base::Error& error) {
        moveAside(file, "unread", error.what(), notices);
        return std::nullopt;
    }
    if (best.recording.rulesDigest == rival.recording.rulesDigest)
        return bestMeritOf(best, [](std::size_t /*seat*/) { return true; });
    Notices untold; // It stays in the list of bests.
    moveAside(file, "earlier", base::pathText(file), untold);
    return std::nullopt;
}

/// The game's own files on the shelf of recent ones, which are numbered.
std::map<std::int64_t, fs::path> numberedFilesIn(const fs::path& shelf) {
    constexpr std::int64_t highest = 999'999'999;
    std::map<std::int64_t, fs::path> files;
    for (const fs::path& file : base::listFolder(shelf, ".json")) {
        const auto number = base::parseInteger(base::pathText(file.stem()));
        if (number && *number > 0 && *number <= highest) files.emplace(*number, file);
    }
    return files;
}

void addRecent(const fs::path& shelf, std::string_view text) {
    auto files = numberedFilesIn(shelf);
    const std::int64_t number = files.empty() ? 1 : files.rbegin()->first + 1;
    base::writeFileAtomically(shelf / fmt::format("{:06}.json", number), text);
    std::error_code stays; // It goes with the next race, then.
    for (; files.size() >= recentReplaysKept; files.erase(files.begin()))
        fs::remove(files.begin()->second, stays);
}

} // namespace

fs::path folderOf(const DataFolder& folder, Shelf shelf) {
    return shelf == Shelf::Kept ? folder.root / "replays" : folder.root / "replays" / base::nameOf(shelf);
}

std::vector<fs::path> replaysOn(const DataFolder& folder, Shelf shelf) {
    std::vector<std::pair<fs::file_time_type, fs::path>> dated;
    for (fs::path& file : base::listFolder(folderOf(folder, shelf), ".json")) {
        std::error_code unknown;
        if (!is_regular_file(file, unknown)) continue;
        // The recent ones go by their numbers, which no clock can upset.
        const auto time = shelf == Shelf::Recent ? fs::file_time_type() : last_write_time(file, unknown);
        dated.emplace_back(time, std::move(file));
    }
    std::ranges::sort(dated, std::greater{});
    std::vector<fs::path> files(dated.size());
    std::ranges::transform(dated, files.begin(), [](const auto& entry) { return entry.second; });
    return files;
}

void shelveReplay(const DataFolder& folder, const Run& run, Notices& notices) {
    const fs::path recent = folderOf(folder, Shelf::Recent);
    const std::string text = replayJsonOf(run, base::todayAndMinute());
    const replay::Replay replay = replay::parseReplay(text, base::pathText(recent) + ": cannot be written");
    const base::FolderLock lock(folderOf(folder, Shelf::Kept));
    addRecent(recent, text);

    const auto merit = bestMeritOf(replay, [&](std::size_t seat) { return hadOnlyPeople(run, seat); });
    const fs::path best = folderOf(folder, Shelf::Best) / (kindOf(replay) + ".json");
    if (merit && merit > meritToBeat(best, replay, notices)) base::writeFileAtomically(best, text);
}

void shelveAsRecent(const DataFolder& folder, std::string_view text) {
    const base::FolderLock lock(folderOf(folder, Shelf::Kept));
    addRecent(folderOf(folder, Shelf::Recent), text);
}

fs::path keepReplay(const DataFolder& folder, const replay::Replay& replay, std::string_view text) {
    fs::path file = folderOf(folder, Shelf::Kept) /
                    fmt::format("{}-{:08x}.json", kindOf(replay), base::hashBytes(text) >> 32U);
    base::writeFileAtomically(file, text);
    return file;
}

} // namespace pothole::storage
