#include "pothole/storage/autosave.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text.hpp"
#include "safekeeping.hpp"
#include "save_file.hpp"

namespace pothole::storage {
namespace {

/// How much has been driven. The races of a cup are all one run.
std::pair<std::size_t, int> momentOf(const Run& run) {
    return {run.cupRacesDone(), run.state.tick};
}

/// A save that was loaded from a slot has the id of the run, but may be behind its autosave.
bool holdsEarlierMomentOf(const Slot& slot, const Run& run) {
    return slot.saved && slot.saved->run.id == run.id && momentOf(slot.saved->run) <= momentOf(run);
}

bool holdsDriving(const Slot& slot) {
    return slot.saved && momentOf(slot.saved->run) > momentOf({});
}

/// Whether anything would be lost if `run` took the slot.
bool holdsOtherDriving(const Slot& slot, const Run& run) {
    return holdsDriving(slot) && !holdsEarlierMomentOf(slot, run);
}

bool outlasts(const SavedRace& older, const SavedRace& newer) {
    return isLongRace(older.run) && momentOf(older.run) > momentOf(newer.run);
}

void moveSave(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error) base::fail("{}: cannot be written: {}", base::pathText(to), error.message());
}

/// Hold the folder's lock from reading `last` until here.
void replaceLast(const DataFolder& folder, const Slot& last, const Run& run, const race::Rules& rules,
                 Notices& notices) {
    const std::filesystem::path lastFile = folder.slot(autosaveSlot);
    const std::filesystem::path previousFile = folder.slot(previousAutosaveSlot);
    if (!holdsOtherDriving(last, run)) {
        setAsideIfUnreadable(lastFile, last, notices);
        writeSave(lastFile, run);
        return;
    }
    // Written before anything moves, so that a full disk costs no race.
    const std::filesystem::path newFile = labelled(lastFile, "new");
    writeSave(newFile, run);
    const Slot previous = readSlot(folder, previousAutosaveSlot, rules);
    if (!holdsOtherDriving(previous, run) || !outlasts(*previous.saved, *last.saved)) {
        setAsideIfUnreadable(previousFile, previous, notices);
        moveSave(lastFile, previousFile);
    }
    moveSave(newFile, lastFile);
}

} // namespace

void writeAutosave(const DataFolder& folder, const Run& run, const race::Rules& rules, Notices& notices) {
    const base::FolderLock lock(folder.slot(autosaveSlot).parent_path());
    replaceLast(folder, readSlot(folder, autosaveSlot, rules), run, rules, notices);
}

void writeAutosaveIfFree(const DataFolder& folder, const Run& run, const race::Rules& rules,
                         Notices& notices) {
    const base::FolderLock lock(folder.slot(autosaveSlot).parent_path());
    const Slot last = readSlot(folder, autosaveSlot, rules);
    if (!holdsDriving(last)) replaceLast(folder, last, run, rules, notices);
}

void rewindAutosave(const DataFolder& folder, const Run& givenUp, const Run& start, const race::Rules& rules,
                    Notices& notices) {
    const base::FolderLock lock(folder.slot(autosaveSlot).parent_path());
    const Slot last = readSlot(folder, autosaveSlot, rules);
    replaceLast(folder, holdsEarlierMomentOf(last, givenUp) ? Slot{} : last, start, rules, notices);
}

std::optional<SavedRace> autosaveAtRisk(const DataFolder& folder, const Run& run, const race::Rules& rules) {
    if (!slotWrittenAt(folder, autosaveSlot)) return std::nullopt;
    const Slot previous = readSlot(folder, previousAutosaveSlot, rules);
    if (!holdsOtherDriving(previous, run)) return std::nullopt;
    const Slot last = readSlot(folder, autosaveSlot, rules);
    if (!holdsOtherDriving(last, run)) return std::nullopt;
    return outlasts(*previous.saved, *last.saved) ? last.saved : previous.saved;
}

void dropAutosave(const DataFolder& folder, const Run& run, const race::Rules& rules) {
    if (!slotWrittenAt(folder, autosaveSlot) && !slotWrittenAt(folder, previousAutosaveSlot)) return;
    const base::FolderLock lock(folder.slot(autosaveSlot).parent_path());
    for (const int number : {previousAutosaveSlot, autosaveSlot}) {
        if (holdsEarlierMomentOf(readSlot(folder, number, rules), run)) deleteSlot(folder, number);
    }
    if (!slotWrittenAt(folder, autosaveSlot) && slotWrittenAt(folder, previousAutosaveSlot))
        moveSave(folder.slot(previousAutosaveSlot), folder.slot(autosaveSlot));
}

} // namespace pothole::storage
