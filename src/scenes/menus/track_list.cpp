#include "track_list.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {

TrackReading readTrackFile(const race::Rules& rules, const std::filesystem::path& file) {
    try {
        std::vector<std::string> warnings;
        race::Track track = race::readTrackFor(rules, file, warnings);
        return {std::move(track), warnings.empty() ? "" : warnings.front()};
    } catch (const base::Error& error) {
        return {.problem = error.what()};
    }
}

TrackList::TrackList(const std::filesystem::path& folder, const race::Rules& rules, ui::WorkQueue& queue,
                     std::function<void()> onFocusedRead)
    : m_rules(rules), m_queue(queue), m_onFocusedRead(std::move(onFocusedRead)) {
    for (const auto& path : base::listFolder(folder, ".json"))
        m_files.push_back({path, base::excerpt(base::pathText(path.filename()))});
    readNext();
}

void TrackList::focusOn(std::size_t index) {
    if (std::exchange(m_focus, index) != index) m_focused.reset();
    readNext();
}

TrackReading TrackList::read(std::size_t index) const {
    return readTrackFile(m_rules, m_files[index].path);
}

std::optional<std::size_t> TrackList::nextToRead() const {
    if (!m_files.empty() && !m_focused) return m_focus;
    for (std::size_t away = 1; away < size(); ++away) {
        if (m_focus + away < size() && !m_files[m_focus + away].isRead) return m_focus + away;
        if (away <= m_focus && !m_files[m_focus - away].isRead) return m_focus - away;
    }
    return std::nullopt;
}

void TrackList::readNext() {
    const auto next = nextToRead();
    if (m_isReading || !next) return;
    m_isReading = true;
    const auto take = [this, index = *next](TrackReading reading) {
        m_isReading = false;
        m_files[index].isRead = true;
        if (reading.track) m_files[index].name = base::excerpt(reading.track->name);
        if (index == m_focus) {
            m_focused = std::move(reading);
            m_onFocusedRead();
        }
        readNext();
    };
    m_owner.post(
        m_queue, [path = m_files[*next].path, &rules = m_rules] { return readTrackFile(rules, path); }, take);
}

} // namespace pothole::scenes
