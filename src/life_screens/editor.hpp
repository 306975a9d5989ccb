#pragma once

#include "dock.hpp"
#include "pattern_files.hpp"

namespace pothole::scenes::sandbox {

/// Everything that the player works with, and the commands that can be given to it.
class Editor {
public:
    /// Starts on a pattern that is already running.
    Editor(SceneContext& context, const gfx::Rect& boardArea);

    std::vector<Command> commands();
    void toggleRunning();
    void turnStamp() { brush.hold(brush.stamp().turned()); }

    Simulation simulation;
    Camera camera;
    Brush brush;
    PatternFiles files;

private:
    void addTimeCommands(std::vector<Command>& all);
    void addEditCommands(std::vector<Command>& all);
    void browseShelf();
    void fillAtRandom();
    void clear();

    SceneContext& m_context;
    std::size_t m_shelfFocus = 0;
};

} // namespace pothole::scenes::sandbox
