#pragma once

#include "pothole/ui/shell.hpp"
#include "storage/achievements.hpp"

namespace pothole::scenes {

/// The player's achievements while the game runs. What is added counts at once, and is written off the
/// window's thread. What could not be written goes with the next addition.
class RecordBook {
public:
    /// The shell need not be ready until `load`.
    explicit RecordBook(ui::Shell& shell) : m_shell(shell) {}

    void load();
    const storage::Achievements& all() const { return m_all; }

    /// One toast announces the feats that are new, after any other `news`.
    void add(const storage::Achievements& gained, std::vector<std::string> news = {});
    void award(storage::Feat feat);

private:
    void write(const storage::Achievements& gained);

    ui::Shell& m_shell;
    storage::Achievements m_all;
    /// Only the writing thread touches it.
    std::shared_ptr<storage::Achievements> m_unwritten = std::make_shared<storage::Achievements>();
};

} // namespace pothole::scenes
