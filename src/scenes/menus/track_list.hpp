#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/ui/work_queue.hpp"

namespace pothole::scenes {

/// What reading a track file gave.
struct TrackReading {
    std::optional<race::Track> track;
    std::string problem; ///< Why it cannot be raced, or what in it was ignored.
};

TrackReading readTrackFile(const race::Rules& rules, const std::filesystem::path& file);

/// The player's track files. All are listed at once under their file names, and then read one by one off the
/// window's thread, outward from the one in focus, for the names inside them.
class TrackList {
public:
    /// `onFocusedRead` is called when `focused()` has arrived.
    TrackList(const std::filesystem::path& folder, const race::Rules& rules, ui::WorkQueue& queue,
              std::function<void()> onFocusedRead);

    std::size_t size() const { return m_files.size(); }
    const std::string& nameOf(std::size_t index) const { return m_files[index].name; }

    void focusOn(std::size_t index);
    /// Null until it has been read. No other track stays in memory.
    const TrackReading* focused() const { return m_focused ? &*m_focused : nullptr; }

    /// The file as it is now. This one waits.
    TrackReading read(std::size_t index) const;

private:
    struct File {
        std::filesystem::path path;
        std::string name;
        bool isRead = false;
    };

    std::optional<std::size_t> nextToRead() const;
    void readNext();

    const race::Rules& m_rules;
    ui::WorkQueue& m_queue;
    std::function<void()> m_onFocusedRead;
    std::vector<File> m_files;
    std::size_t m_focus = 0;
    std::optional<TrackReading> m_focused;
    bool m_isReading = false;
    ui::WorkOwner m_owner;
};

} // namespace pothole::scenes
