#pragma once

#include "draft.hpp"
#include "pothole/storage/data_folder.hpp"

namespace pothole::editor {

/// A track file, with what it held when it was last read or written.
struct SourceFile {
    std::filesystem::path path;
    std::string text;
};

struct Medals {
    race::MedalTimes forward;
    race::MedalTimes reverse;
};

/// A draft that is being edited: all that it has been, and its file.
class Document {
public:
    explicit Document(Draft draft, std::optional<SourceFile> file = std::nullopt);

    /// Both throw base::Error.
    static Document of(SourceFile file, const race::Rules& rules, storage::Notices& notices);
    static Document open(const std::filesystem::path& file, const race::Rules& rules,
                         storage::Notices& notices);

    const Draft& draft() const { return m_steps[m_present]; }

    /// One step to undo, unless nothing differs. Medal times go when the race changes.
    void change(Draft draft);
    bool canUndo() const { return m_present > 0; }
    bool canRedo() const { return m_present + 1 < m_steps.size(); }
    void undo() { m_present -= canUndo() ? 1U : 0U; }
    void redo() { m_present += canRedo() ? 1U : 0U; }

    const std::optional<SourceFile>& file() const { return m_file; }
    bool isSaved() const { return m_file && draft() == m_saved; }
    /// The next save makes a new file.
    void leaveFile() { m_file.reset(); }

    /// With these medal times, unless it has its own.
    Draft finished(const std::optional<Medals>& medals) const;

    /// Writes to its file, or to a new one in the folder's tracks if it has none or if someone else has
    /// changed it. A draft that is as it was opened is written as it was read. Throws base::Error.
    void save(const storage::DataFolder& folder, const std::optional<Medals>& medals,
              storage::Notices& notices);

private:
    std::vector<Draft> m_steps;
    std::size_t m_present = 0;
    std::optional<SourceFile> m_file;
    std::string m_openedText; // Of the first step, if that came from a file.
    Draft m_saved;
};

} // namespace pothole::editor
