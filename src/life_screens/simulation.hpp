#pragma once

#include "pothole/life/runner.hpp"

#include <array>
#include <deque>

/// Life's scene and its parts.
namespace pothole::scenes::sandbox {

using life::Cell;
using life::Pattern;

/// The pattern on the board, its passage through time and its history of edits. No call waits for a step.
class Simulation {
public:
    /// Generations a second, as powers of two. One more speed follows these: the exponential one.
    static constexpr std::array ratePowers{0U, 1U, 2U, 3U, 4U, 5U, 6U, 8U, 10U, 13U, 16U, 20U, 24U, 30U};
    static constexpr std::size_t speedCount = ratePowers.size() + 1;

    explicit Simulation(const Pattern& start) : m_runner(start), m_now{start, start}, m_before(start) {}

    const Pattern& pattern() const { return m_now.pattern; }
    /// What the last step began with. After an edit, the pattern itself.
    const Pattern& before() const { return m_before; }

    /// Collects a finished step and starts the next one that is due. Throws base::Error, and pauses, when
    /// a limit is reached.
    void update(float seconds);

    bool isRunning() const { return m_running; }
    bool isAtRest() const { return !m_running && !m_stepping && m_stepsAsked == 0; }
    void run();
    /// Also cuts short the step under way.
    void pause();
    void step();
    /// From 0 to 1, while a step is taking long enough to be noticed.
    std::optional<float> slowProgress() const;

    std::size_t speed() const { return m_speed; }
    void setSpeed(std::size_t speed);
    /// Generations a second. Nothing at the exponential speed.
    std::optional<life::Generation> rate() const;

    /// One step for undo, and the new place to rewind to.
    void edit(const Pattern& pattern);
    /// Goes on with the last edit, as a stroke does.
    void amend(const Pattern& pattern) { show({pattern, pattern}); }

    bool canRewind() const { return pattern().generation() != m_now.start.generation(); }
    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void rewind();
    void undo() { travel(m_past, m_future); }
    void redo() { travel(m_future, m_past); }

    bool hasUnsavedEdits() const { return m_unsaved && pattern().tree(); }
    void markSaved() { m_unsaved = false; }

private:
    struct Snapshot {
        Pattern pattern;
        Pattern start;
    };

    void collectStep();
    life::Generation takeDueGenerations();
    void show(Snapshot snapshot);
    void remember();
    void travel(std::deque<Snapshot>& from, std::deque<Snapshot>& to);

    life::Runner m_runner;
    Snapshot m_now;
    Pattern m_before;
    std::deque<Snapshot> m_past;
    std::deque<Snapshot> m_future;
    bool m_unsaved = false;

    bool m_running = false;
    std::size_t m_speed = 4;
    double m_secondsOwed = 0;
    life::Generation m_stepsAsked = 0;
    bool m_stepping = false;
    bool m_cancelled = false;
    float m_stepAge = 0;
};

} // namespace pothole::scenes::sandbox
