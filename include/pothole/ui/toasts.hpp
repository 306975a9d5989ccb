#pragma once

#include "pothole/gfx/canvas.hpp"

#include <deque>

namespace pothole::ui {

/// Messages that show for a few seconds over any screen, one at a time, and ask for nothing.
class Toasts {
public:
    void tell(std::string message) { add({std::move(message), false}); }
    void warn(std::string message) { add({std::move(message), true}); }

    void update(float seconds);
    void draw(gfx::Canvas& canvas) const;

    /// Empty if there is none.
    std::string_view showing() const;
    /// Those that there has been no time to read.
    std::vector<std::string> unseenProblems() const;

private:
    struct Toast {
        std::string message;
        bool isProblem;
        float age = 0;

        float duration() const;
    };

    void add(Toast toast);

    std::deque<Toast> m_queue;
};

} // namespace pothole::ui
