#pragma once

#include "pothole/gfx/geometry.hpp"
#include "pothole/platform/input_event.hpp"

namespace pothole::ui {

/// What keys, pads and clicks all turn into.
enum class Action : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
    Pause,    ///< A pad's Start.
    Extra,    ///< Del, or the pad's X.
    Special,  ///< Tab, or the pad's Y.
    Previous, ///< PgUp, or the left shoulder or trigger.
    Next,
};

constexpr bool isDirection(Action action) {
    return action <= Action::Right;
}

/// One step in the direction of an action, with y growing downward.
constexpr gfx::Vec2 stepOf(Action action) {
    const auto is = [action](Action other) { return action == other ? 1.F : 0.F; };
    return {is(Action::Right) - is(Action::Left), is(Action::Down) - is(Action::Up)};
}

enum class Device : std::uint8_t { Keyboard, Mouse, Pad };

struct ActionEvent {
    Action action;
    Device device = Device::Keyboard;
    std::size_t seat = 0; ///< Whose key or pad it was.
    int pad = 0;          ///< Which of the connected pads it came from, counted from 1.
};

struct PointerEvent {
    enum class Kind : std::uint8_t { Move, Press, Release, Wheel };

    Kind kind;
    gfx::Vec2 at; ///< On the stage.
    platform::MouseButton button = platform::MouseButton::Left;
    float notches = 0;

    bool isClick() const { return kind == Kind::Press && button == platform::MouseButton::Left; }
    bool isRightClick() const { return kind == Kind::Press && button == platform::MouseButton::Right; }
};

} // namespace pothole::ui
