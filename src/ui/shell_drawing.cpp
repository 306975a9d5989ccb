#include "pothole/ui/shell.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::ui {

const gfx::Canvas& Shell::draw() {
    m_canvas.begin(m_window.size());
    if (!isRunning()) return m_canvas;
    if (toasts.showing().empty()) {
        drawScreen();
    } else {
        toasts.avoid(m_canvas, drawScreenNotingObstacles());
        toasts.draw(m_canvas);
    }
    return m_canvas;
}

void Shell::drawScreen() {
    scenes.draw(m_canvas);
    drawHints(m_canvas, *this, scenes.top().hints());
}

std::vector<Obstacle> Shell::drawScreenNotingObstacles() {
    constexpr float hintBarWeight = 1000;
    constexpr float wordsWeight = 30;
    std::vector<Obstacle> obstacles{{hintBarArea(m_canvas, *this, scenes.top().hints()), hintBarWeight}};
    const auto listener = m_canvas.onText;
    m_canvas.onText = [&](const gfx::TextRecord& record) {
        obstacles.push_back({record.box.grown(3), wordsWeight});
        if (listener) listener(record);
    };
    drawScreen();
    m_canvas.onText = listener;
    for (const gfx::Rect& area : scenes.top().keptClear()) obstacles.push_back({area});
    return obstacles;
}

} // namespace pothole::ui
