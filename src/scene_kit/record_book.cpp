#include "record_book.hpp"

#include "base/enum_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pothole::scenes {

void RecordBook::load() {
    m_shell.attempt("problem.read", [this](storage::Notices& notices) {
        m_all = storage::loadAchievements(m_shell.dataFolder(), notices);
    });
}

void RecordBook::add(const storage::Achievements& gained, std::vector<std::string> news) {
    const storage::Achievements before = m_all;
    m_all.add(gained);
    if (m_all == before) return;
    for (const storage::Feat feat : base::valuesOf<storage::Feat>) {
        if (m_all.has(feat) && !before.has(feat))
            news.push_back(m_shell.text("feat.won", nameIn(m_shell.text, "feat", feat)));
    }
    if (!news.empty()) m_shell.toasts.tell(fmt::format("{}", fmt::join(news, " · ")));
    write(gained);
}

void RecordBook::award(storage::Feat feat) {
    if (m_all.has(feat)) return;
    storage::Achievements gained;
    gained.award(feat);
    add(gained);
}

void RecordBook::write(const storage::Achievements& gained) {
    const auto stored = std::make_shared<storage::Achievements>();
    m_shell.attemptLater(
        "problem.write",
        [stored, gained, unwritten = m_unwritten, folder = m_shell.dataFolder()](storage::Notices& notices) {
            unwritten->add(gained);
            *stored = storage::recordAchievements(folder, *unwritten, notices);
            *unwritten = {};
        },
        [this, stored](bool /*written*/) { m_all.catchUpWith(*stored); });
}

} // namespace pothole::scenes
