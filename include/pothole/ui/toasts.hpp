#pragma once

#include "pothole/gfx/canvas.hpp"

#include <deque>
#include <optional>

namespace pothole::ui {

/// Something on screen, and how much it matters that a toast does not cover it.
struct Obstacle {
    gfx::Rect area;
    float weight = 1;
};

/// Messages that show for a few seconds over any screen, one at a time, and ask for nothing.
class Toasts {
public:
    void tell(std::string message) { add({std::move(message), false}); }
    void warn(std::string message) { add({std::move(message), true}); }

    void update(float seconds);
    /// Finds the toast the lowest place where it covers nothing, or else the place where it covers least.
    void avoid(gfx::Canvas& canvas, const std::vector<Obstacle>& obstacles);
    void draw(gfx::Canvas& canvas) const;

    /// Empty if there is none.
    std::string_view showing() const;
    /// Where it stands, once it has been placed.
    std::optional<gfx::Rect> area() const;
    /// Those that there has been no time to read.
    std::vector<std::string> unseenProblems() const;

private:
    struct Toast {
        std::string message;
        bool isProblem;
        float age = 0;
        std::optional<gfx::Rect> area;

        float duration() const;
    };

    void add(Toast toast);

    std::deque<Toast> m_queue;
};

} // namespace pothole::ui
