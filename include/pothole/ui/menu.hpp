#pragma once

#include "pothole/ui/widgets.hpp"

namespace pothole::ui {

struct MenuItem {
    std::string label;
    gfx::Rect area;
    std::function<void()> select;
    /// Makes left and right change `value`, by -1 or 1, in place of moving the focus.
    std::function<void(int)> adjust;
    std::string value;
    bool enabled = true;
    bool scrolls = false; ///< Within the menu's viewport.
};

/// The item that the focus moves to in a direction, wrapping round at the ends.
std::size_t neighbourOf(std::span<const MenuItem> items, std::size_t from, Action direction);

/// Evenly spaced places, down a column or along a row.
struct Spacing {
    gfx::Rect first;
    gfx::Vec2 step;

    gfx::Rect operator[](std::size_t index) const { return first.moved(step * gfx::real(index)); }
};

/// Where `index` lands after a step through `count` choices that go round.
constexpr std::size_t cycled(std::size_t index, int step, std::size_t count) {
    return (index + (step < 0 ? count - 1 : 1)) % count;
}

/// A screen with one focus, which keys, pad and mouse all move. A subclass describes its items afresh each
/// time it is asked, so one layout serves drawing and hit-testing, and nothing goes stale.
class Menu : public Scene {
public:
    explicit Menu(Shell& shell) : m_shell(shell) {}

    virtual std::vector<MenuItem> items() = 0;
    std::size_t focus() const { return m_focus; }

    /// Where an item is on the stage now, if it has not scrolled out of sight.
    std::optional<gfx::Rect> shownArea(const MenuItem& item) const;

    void onAction(const ActionEvent& event) override;
    bool onPointer(const PointerEvent& event) override;
    void update(float seconds) override;
    void draw(gfx::Canvas& canvas) override;
    std::vector<Hint> hints() override;
    std::vector<gfx::Rect> keptClear() override;

protected:
    Shell& shell() const { return m_shell; }

    template <class... Values>
    std::string text(std::string_view key, const Values&... values) const {
        return m_shell.text(key, values...);
    }

    void setFocus(std::size_t index) { m_focus = index; }
    void setViewport(const gfx::Rect& viewport) { m_viewport = viewport; }
    float age() const { return m_age; }

    virtual void goBack();
    virtual void onFocusMoved() {}

    /// These three fade in, after `drawBackground`.
    virtual void drawContent(gfx::Canvas& /*canvas*/) {}
    virtual void drawFocus(gfx::Canvas& canvas, const gfx::Rect& area);
    virtual void drawItem(gfx::Canvas& canvas, const MenuItem& item, std::size_t index);
    virtual void drawBackground(gfx::Canvas& canvas) = 0;

private:
    std::vector<MenuItem> currentItems();
    void moveFocus(const std::vector<MenuItem>& all, std::size_t index);
    void scrollTo(const MenuItem& item);
    void choose(const MenuItem& item, int adjustment);
    void drawScrollMarks(gfx::Canvas& canvas, const std::vector<MenuItem>& all);

    Shell& m_shell;
    std::size_t m_focus = 0;
    float m_age = 0;
    gfx::Rect m_viewport = gfx::stage;
    float m_scroll = 0;
    std::optional<gfx::Rect> m_highlight; // Slides after the focus.
    float m_slide = 0;
};

} // namespace pothole::ui
