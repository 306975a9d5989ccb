#include "unsaved_work.hpp"

#include "draft_file.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "pothole/storage/saved_race.hpp"

#include <map>

namespace pothole::editor {

/// Both tracks are kept as the text of their files.
struct UnsavedWork {
    std::string draft;
    std::optional<std::string> sourcePath;
    std::string sourceText;
};

template <class Io>
// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(Io& io, UnsavedWork& work) {
    constexpr int longestText = race::trackSizeLimit;
    io.format(1);
    io("track", work.draft, longestText);
    io("file", work.sourcePath, 4096);
    io.sparse("file_held", work.sourceText, "", longestText);
}

namespace {

std::filesystem::path unsavedFolder(const storage::DataFolder& folder) {
    return folder.root / "saves" / "drafts";
}

} // namespace

std::filesystem::path newUnsavedFile(const storage::DataFolder& folder) {
    return unsavedFolder(folder) / (storage::newRunId() + ".json");
}

std::vector<std::filesystem::path> unsavedFiles(const storage::DataFolder& folder) {
    std::multimap<std::filesystem::file_time_type, std::filesystem::path, std::greater<>> byAge;
    for (const auto& file : base::listFolder(unsavedFolder(folder), ".json")) {
        std::error_code unreadable;
        byAge.emplace(last_write_time(file, unreadable), file);
    }
    std::vector<std::filesystem::path> files(byAge.size());
    std::ranges::transform(byAge, files.begin(), [](const auto& entry) { return entry.second; });
    return files;
}

void keepUnsaved(const std::filesystem::path& file, const Draft& draft,
                 const std::optional<SourceFile>& source) {
    UnsavedWork work{draftJson(draft, true)};
    if (source) {
        work.sourcePath = base::pathText(source->path);
        work.sourceText = base::decodeText(source->text, *work.sourcePath);
    }
    base::writeFileAtomically(file, base::FieldWriter::write(work, 1));
}

Document resumeUnsaved(const std::filesystem::path& file, const race::Rules& rules,
                       storage::Notices& notices) {
    const auto work =
        base::readFields<UnsavedWork>(base::JsonValue::readFile(file, 4 * race::trackSizeLimit));
    Draft draft = parseDraft(work.draft, base::pathText(file), rules, notices);
    if (!work.sourcePath) return Document(std::move(draft));
    Document document = Document::of({base::pathFromText(*work.sourcePath), work.sourceText}, rules, notices);
    document.change(std::move(draft));
    return document;
}

void discardFile(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) base::fail("{}: {}", base::pathText(file), error.message());
}

} // namespace pothole::editor
