#pragma once

#include "pothole/platform/input_event.hpp"

#include <SFML/Window/WindowHandle.hpp>

#include <bitset>
#include <optional>
#include <vector>

namespace pothole::platform {

/// Letters, digits and punctuation: the keys that move about from layout to layout.
constexpr bool isTypingKey(Key key) {
    return key <= Key::Num9 || (key >= Key::Comma && key <= Key::Equal);
}

/// SFML 2.5 tells only what a key types, and nothing if that is not Latin. So there, these keys come by their
/// place straight from the X server.
class TypingKeys {
public:
    void listenTo(sf::WindowHandle window);
    /// What has happened since the last call. It waits for the server only if something `isExpected`.
    std::vector<KeyEvent> take(bool isExpected);

    static std::vector<Key> held();
    /// What the key types, if that is in Latin-1.
    static std::optional<char32_t> letterOn(Key key);

private:
    std::bitset<256> m_down; // By key code.
};

} // namespace pothole::platform
