#pragma once

#include "pothole/ui/menu.hpp"

namespace pothole::scenes::sandbox {

/// Something that the player can do: a row of the dock, and a key.
struct Command {
    std::string_view label; ///< The key of its words.
    platform::Key key;
    std::function<void()> perform;
    bool enabled = true;
    bool needsCtrl = false;
    std::optional<platform::PadControl> button;
    bool keepsFocus = false; ///< It is often wanted several times over.
    bool startsGroup = false;
};

/// The column of commands beside the board. It is a menu within the scene, not on the stack.
class Dock final : public ui::Menu {
public:
    Dock(ui::Shell& shell, std::function<std::vector<Command>()> commands)
        : Menu(shell), m_commands(std::move(commands)) {}

    std::string_view name() const override { return "life_dock"; }
    std::vector<ui::MenuItem> items() override;
    std::vector<ui::Hint> hints() override;
    void onAction(const ui::ActionEvent& event) override;

    /// At the right edge of the window, however wide that is.
    gfx::Rect area() const;

    /// Whether keys and pad steer the dock and not the cursor.
    bool hasFocus() const { return m_focused; }
    void takeFocus() { m_focused = true; }
    void dropFocus() { m_focused = false; }

    bool isHovered() const { return m_hovered; }
    void setHovered(bool hovered) { m_hovered = hovered; }

    /// True if the key belongs to a command, even one that cannot be given now.
    bool onShortcut(const platform::KeyEvent& key);

private:
    bool isLit() const { return m_focused || m_hovered; }
    std::optional<ui::Cap> capFor(const Command& command) const;

    void goBack() override { dropFocus(); }
    void drawBackground(gfx::Canvas& canvas) override;
    void drawFocus(gfx::Canvas& canvas, const gfx::Rect& row) override;
    void drawItem(gfx::Canvas& canvas, const ui::MenuItem& item, std::size_t index) override;

    std::function<std::vector<Command>()> m_commands;
    std::vector<Command> m_listed; // By the last call of items().
    bool m_focused = false;
    bool m_hovered = false;
};

} // namespace pothole::scenes::sandbox
