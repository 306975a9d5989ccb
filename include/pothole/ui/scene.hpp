#pragma once

#include "pothole/gfx/canvas.hpp"
#include "pothole/ui/action.hpp"

#include <optional>

namespace pothole::ui {

/// One entry of the bar that shows the keys. Clicking it does the action.
struct Hint {
    std::optional<Action> action; ///< None stands for the four directions.
    std::string label;
};

/// One screen. Only the top one of the stack gets input and time.
class Scene {
public:
    Scene() = default;
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    /// For logs and tests; never translated.
    virtual std::string_view name() const = 0;

    /// Sees each event first. True keeps it from becoming an action.
    virtual bool onRawInput(const platform::InputEvent& /*event*/) { return false; }
    virtual void onAction(const ActionEvent& event) = 0;
    /// False lets a right click mean Back.
    virtual bool onPointer(const PointerEvent& /*event*/) { return false; }

    /// It has come to the top, newly or again.
    virtual void onShow() {}
    /// The window has lost focus, or a pad has been pulled out.
    virtual void onInterruption() {}
    /// The window is closing. False keeps it open, which a scene may do only once in a row.
    virtual bool onQuit() { return true; }

    virtual void update(float /*seconds*/) {}
    virtual void draw(gfx::Canvas& canvas) = 0;
    virtual std::vector<Hint> hints() { return {}; }

    /// If not, the scene below is drawn first.
    virtual bool isOpaque() const { return true; }
    /// If not, it is drawn only around input.
    virtual bool isAnimating() const { return true; }
    /// For a game with other people, who do not wait for this window to have focus.
    virtual bool runsUnfocused() const { return false; }

    /// If so, the mouse pointer goes soon after it stops moving.
    virtual bool hidesRestingPointer() const { return false; }

    /// What a toast should leave uncovered, besides all words.
    virtual std::vector<gfx::Rect> keptClear() { return {}; }
};

} // namespace pothole::ui
