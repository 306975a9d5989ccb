#pragma once

#include "pothole/base/enum_names.hpp"

#include <cstdint>
#include <variant>

namespace pothole::platform {

/// A key by its place on a US keyboard, whatever the layout.
// clang-format off
enum class Key : std::uint8_t {
    A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z,
    Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9,
    Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9,
    Up, Down, Left, Right, Space, Enter, Escape, Tab, Backspace, Delete, Insert, Home, End, PageUp, PageDown,
    LeftShift, RightShift, LeftCtrl, RightCtrl, LeftAlt, RightAlt,
    Comma, Period, Slash, Semicolon, Apostrophe, LeftBracket, RightBracket, Backslash, Minus, Equal,
    NumpadPlus, NumpadMinus, F11, F12,
};
constexpr auto enumNames(Key /*tag*/) {
    return base::names(
        "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T",
        "U", "V", "W", "X", "Y", "Z", "0", "1", "2", "3", "4", "5", "6", "7", "8", "9",
        "Num 0", "Num 1", "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9",
        "Up", "Down", "Left", "Right", "Space", "Enter", "Esc", "Tab", "Backspace", "Del", "Ins", "Home", "End",
        "PgUp", "PgDn", "L Shift", "R Shift", "L Ctrl", "R Ctrl", "L Alt", "R Alt",
        ",", ".", "/", ";", "'", "[", "]", "\\", "-", "=", "Num +", "Num -", "F11", "F12");
}
// clang-format on

/// The stick and the d-pad both give the four directions. Face buttons go by their place.
enum class PadControl : std::uint8_t {
    Up,
    Down,
    Left,
    Right,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Start,
    LeftTrigger,
    RightTrigger,
};
constexpr auto enumNames(PadControl /*tag*/) {
    return base::names("Up", "Down", "Left", "Right", "A", "B", "X", "Y", "LB", "RB", "Start", "LT", "RT");
}

/// What is printed on a pad's buttons. One of any other make is taken to look like an Xbox's.
enum class PadStyle : std::uint8_t { Xbox, PlayStation, Nintendo };

inline constexpr std::size_t maxPads = 8;

enum class MouseButton : std::uint8_t { Left, Right, Middle };

/// Never repeated while held.
struct KeyEvent {
    Key key;
    bool down;
    bool alt = false;
    bool ctrl = false;
};

struct TextEvent {
    char32_t letter;
};

/// In pixels from the window's top left.
struct MouseMoveEvent {
    int x;
    int y;
};

struct MouseButtonEvent {
    MouseButton button;
    bool down;
    int x;
    int y;
};

struct WheelEvent {
    float notches; ///< Away from the user is positive. A touchpad gives fractions.
};

struct PadEvent {
    std::size_t pad;
    PadControl control;
    bool down;
};

struct PadPlugEvent {
    std::size_t pad;
    bool connected;
    PadStyle style = PadStyle::Xbox;
};

struct FocusEvent {
    bool focused;
};

struct ResizeEvent {};
struct CloseEvent {};

using InputEvent = std::variant<KeyEvent, TextEvent, MouseMoveEvent, MouseButtonEvent, WheelEvent, PadEvent,
                                PadPlugEvent, FocusEvent, ResizeEvent, CloseEvent>;

} // namespace pothole::platform
