#include "document.hpp"

#include "draft_file.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text.hpp"
#include "storage/safekeeping.hpp"

namespace pothole::editor {
namespace {

/// Numbered, so that nothing a stranger has typed comes near a path.
std::filesystem::path freeTrackFile(const storage::DataFolder& folder) {
    for (int number = 1;; ++number) {
        const auto file = folder.tracks() / fmt::format("track-{:03}.json", number);
        std::error_code unreadable;
        if (!exists(symlink_status(file, unreadable))) return file;
    }
}

bool wasChangedByOthers(const SourceFile& file) {
    try {
        return storage::isStored(file.path) &&
               base::readTextFile(file.path, race::trackSizeLimit) != base::decodeText(file.text, "");
    } catch (const base::Error&) {
        return true;
    }
}

} // namespace

Document::Document(Draft draft, std::optional<SourceFile> file)
    : m_steps{draft}, m_file(std::move(file)), m_openedText(m_file ? m_file->text : ""),
      m_saved(std::move(draft)) {}

Document Document::of(SourceFile file, const race::Rules& rules, storage::Notices& notices) {
    const std::string source = base::pathText(file.path);
    Draft draft = parseDraft(base::decodeText(file.text, source), source, rules, notices);
    tidyName(draft.track, file.path);
    return Document(std::move(draft), std::move(file));
}

Document Document::open(const std::filesystem::path& file, const race::Rules& rules,
                        storage::Notices& notices) {
    std::string bytes = base::readBinaryFile(file, race::trackSizeLimit);
    return of({absolute(file), std::move(bytes)}, rules, notices);
}

void Document::change(Draft draft) {
    if (draft == m_steps[m_present]) return;
    if (!draft.hasRaceOf(m_steps[m_present]))
        draft.track.medalSeconds = draft.track.reverseMedalSeconds = std::nullopt;
    m_steps.resize(++m_present);
    m_steps.push_back(std::move(draft));
}

Draft Document::finished(const std::optional<Medals>& medals) const {
    Draft copy = draft();
    if (medals && !copy.track.medalSeconds) copy.track.medalSeconds = medals->forward;
    if (medals && !copy.track.reverseMedalSeconds) copy.track.reverseMedalSeconds = medals->reverse;
    return copy;
}

void Document::save(const storage::DataFolder& folder, const std::optional<Medals>& medals,
                    storage::Notices& notices) {
    const bool isAsOpened = !m_openedText.empty() && draft() == m_steps.front();
    std::string text = isAsOpened ? m_openedText : draftJson(finished(medals));
    const base::FolderLock lock(folder.tracks());
    const bool isTaken = m_file && wasChangedByOthers(*m_file);
    const std::filesystem::path path = m_file && !isTaken ? m_file->path : freeTrackFile(folder);
    if (text.size() > race::trackSizeLimit)
        base::fail("{}: the track would be larger than a track file may be", base::pathText(path));
    // Never a file that would not open again.
    if (!isAsOpened) parseUncheckedTrack(text, base::pathText(path));
    base::writeFileAtomically(path, text);
    if (isTaken) {
        notices.push_back(fmt::format("{}: it has changed since it was opened, so this was saved as {}",
                                      base::pathText(m_file->path.filename()),
                                      base::pathText(path.filename())));
    }
    m_file = {path, std::move(text)};
    m_saved = draft();
}

} // namespace pothole::editor
