#pragma once

#include "buttons.hpp"
#include "map_picture.hpp"
#include "pothole/scenes/game.hpp"

namespace pothole::scenes::editing {

/// A screen with a map in a frame of buttons, all worked with one pointer. The mouse moves that, and so do
/// the direction keys and a pad, whose Confirm is then its button.
class MapScene : public ui::Scene {
public:
    explicit MapScene(Game& game) : m_game(game) {}

    bool onRawInput(const platform::InputEvent& event) override;
    void onAction(const ui::ActionEvent& event) override;
    bool onPointer(const ui::PointerEvent& event) override;
    void onInterruption() override { release(); }
    void onShow() override;
    void update(float seconds) override;
    void draw(gfx::Canvas& canvas) override;
    bool isAnimating() const override { return m_steeredSeconds > 0; }
    std::vector<gfx::Rect> keptClear() override;

protected:
    /// What the pointer's button does, for the bar at the bottom.
    struct PointerHint {
        bool isDrag;
        std::string label;
    };

    Game& game() const { return m_game; }
    ui::Shell& shell() const { return m_game.shell; }

    template <class... Values>
    std::string text(std::string_view key, const Values&... values) const {
        return m_game.shell.text(key, values...);
    }

    MapView& mapView() { return m_view; }
    gfx::Vec2 pointer() const { return m_pointer; }
    void movePointerTo(gfx::Vec2 at) {
        m_pointer = at;
        m_isPointerKnown = true;
    }
    /// On the map, and not on a button that lies over it.
    bool isPointerOnMap();
    /// A shortcut or a typed name does not take the pointer from the mouse.
    ui::Device pointingDevice() const { return m_device; }
    /// Ends the press that is under way, if any.
    void release();

    virtual Buttons buttons() = 0;
    virtual std::vector<PointerHint> pointerHints() = 0;
    /// What to do here, in a sentence.
    virtual std::string advice() = 0;

    /// A press on the map. False leaves it to move the map, or to become a click on the ground.
    virtual bool onGrab() = 0;
    /// Once a frame at most, however many times the pointer has moved.
    virtual void onDrag() = 0;
    virtual void onDrop(bool wasDragged) = 0;
    virtual void onGroundClick() {}
    virtual void onRightClick() = 0;
    /// A letter with Ctrl, wherever the keyboard's layout has it.
    virtual void onShortcut(std::string_view letter) = 0;
    virtual void showAll() = 0;

    virtual void drawMap(const MapCanvas& map) = 0;
    /// Words, which another screen on top hides.
    virtual void drawPanels(gfx::Canvas& canvas) = 0;

private:
    struct Press {
        gfx::Vec2 from;
        std::optional<editor::Spot> heldGround; ///< If it moves the map.
        bool byMouse = true;
        bool wasDragged = false;
    };

    Buttons allButtons();
    void press(bool byMouse);
    void follow();
    void steer(float seconds);
    void zoom(double steps);
    void drawPointerHints(gfx::Canvas& canvas);

    Game& m_game;
    MapView m_view;
    gfx::Vec2 m_pointer = mapArea.middle();
    gfx::Vec2 m_followed; // Where the pointer was when the press last heard of it.
    std::optional<Press> m_press;
    float m_steeredSeconds = 0;
    ui::Device m_device = m_game.shell.controls.lastDevice();
    bool m_isPointerKnown = m_device != ui::Device::Mouse; // The mouse says where it is only as it moves.
};

} // namespace pothole::scenes::editing
