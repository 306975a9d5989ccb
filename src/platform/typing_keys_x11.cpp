#include "sfml_version.hpp"

#if POTHOLE_X11_TYPING_KEYS

#include "typing_keys.hpp"

#include <span>

// Last, for its macros.
#include "x11_connection.hpp"

#include <X11/XKBlib.h>

namespace pothole::platform {
namespace {

/// X numbers a PC's keys along its rows.
constexpr auto keysByCode = [] {
    std::array<std::optional<Key>, 256> keys;
    const auto row = [&](std::size_t code, std::initializer_list<Key> along) {
        for (const Key key : along) keys[code++] = std::optional(key);
    };
    using enum Key;
    row(10, {Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9, Num0, Minus, Equal});
    row(24, {Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket});
    row(38, {A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe});
    row(51, {Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash});
    return keys;
}();

std::bitset<256> codesIn(std::span<const char, 32> keymap) {
    std::bitset<256> codes;
    for (std::size_t code = 8; code < codes.size(); ++code)
        codes[code] = (static_cast<unsigned char>(keymap[code / 8]) & 1U << code % 8) != 0;
    return codes;
}

} // namespace

void TypingKeys::listenTo(sf::WindowHandle window) {
    // A held key then repeats its press with no release between.
    XkbSetDetectableAutoRepeat(xConnection(), True, nullptr);
    XSelectInput(xConnection(), window, KeyPressMask | KeyReleaseMask | KeymapStateMask);
    XSync(xConnection(), False);
    std::array<char, 32> keymap{};
    XQueryKeymap(xConnection(), keymap.data());
    m_down = codesIn(keymap);
}

std::vector<KeyEvent> TypingKeys::take(bool isExpected) {
    std::vector<KeyEvent> events;
    if (isExpected) XSync(xConnection(), False);
    for (XEvent event{}; XPending(xConnection()) > 0;) {
        XNextEvent(xConnection(), &event);
        // This comes with the focus, and tells what was pressed or let go elsewhere.
        if (event.type == KeymapNotify) m_down = codesIn(event.xkeymap.key_vector);
        if (event.type != KeyPress && event.type != KeyRelease) continue;
        const XKeyEvent& press = event.xkey;
        const bool down = event.type == KeyPress;
        if (down && m_down[press.keycode]) continue;
        m_down[press.keycode] = down;
        if (const auto key = keysByCode.at(press.keycode))
            events.push_back({*key, down, (press.state & Mod1Mask) != 0, (press.state & ControlMask) != 0});
    }
    return events;
}

std::vector<Key> TypingKeys::held() {
    std::array<char, 32> keymap{};
    XQueryKeymap(xConnection(), keymap.data());
    const std::bitset<256> codes = codesIn(keymap);
    std::vector<Key> keys;
    for (std::size_t code = 0; code < codes.size(); ++code) {
        if (const auto key = keysByCode[code]; key && codes[code]) keys.push_back(*key);
    }
    return keys;
}

std::optional<char32_t> TypingKeys::letterOn(Key key) {
    const auto code = static_cast<KeyCode>(std::ranges::find(keysByCode, key) - keysByCode.begin());
    // In this range a key symbol is its character.
    const KeySym symbol = XkbKeycodeToKeysym(xConnection(), code, 0, 0);
    return symbol > ' ' && symbol <= 0xff ? std::optional(static_cast<char32_t>(symbol)) : std::nullopt;
}

} // namespace pothole::platform

#endif
