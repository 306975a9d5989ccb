#include "sfml_events.hpp"

#include "pothole/base/text.hpp"
#include "sfml_version.hpp"

#include <SFML/System/String.hpp>
#include <SFML/Window/Event.hpp>

namespace pothole::platform {
namespace {

#if POTHOLE_SFML_SCANCODES
using Native = sf::Keyboard::Scancode;
using Name = sf::Keyboard::Scan;
constexpr std::array differentlyNamed{Native{Name::Apostrophe}, Native{Name::NumpadPlus},
                                      Native{Name::NumpadMinus}};
#else
using Native = sf::Keyboard::Key;
using Name = sf::Keyboard::Key;
constexpr std::array differentlyNamed{Name::Quote, Name::Add, Name::Subtract};
#endif

#if POTHOLE_SFML_3
constexpr auto upAndDown = sf::Mouse::Wheel::Vertical;
#else
constexpr auto upAndDown = sf::Mouse::VerticalWheel;
#endif

// clang-format off
/// In the order of Key.
constexpr std::array<Native, base::countOf<Key>> nativeKeys{
    Name::A, Name::B, Name::C, Name::D, Name::E, Name::F, Name::G, Name::H, Name::I, Name::J, Name::K, Name::L,
    Name::M, Name::N, Name::O, Name::P, Name::Q, Name::R, Name::S, Name::T, Name::U, Name::V, Name::W, Name::X,
    Name::Y, Name::Z, Name::Num0, Name::Num1, Name::Num2, Name::Num3, Name::Num4, Name::Num5, Name::Num6,
    Name::Num7, Name::Num8, Name::Num9, Name::Numpad0, Name::Numpad1, Name::Numpad2, Name::Numpad3,
    Name::Numpad4, Name::Numpad5, Name::Numpad6, Name::Numpad7, Name::Numpad8, Name::Numpad9,
    Name::Up, Name::Down, Name::Left, Name::Right, Name::Space, Name::Enter, Name::Escape, Name::Tab,
    Name::Backspace, Name::Delete, Name::Insert, Name::Home, Name::End, Name::PageUp, Name::PageDown,
    Name::LShift, Name::RShift, Name::LControl, Name::RControl, Name::LAlt, Name::RAlt,
    Name::Comma, Name::Period, Name::Slash, Name::Semicolon, differentlyNamed[0], Name::LBracket, Name::RBracket,
    Name::Backslash, Name::Hyphen, Name::Equal, differentlyNamed[1], differentlyNamed[2], Name::F11, Name::F12,
};
// clang-format on

/// What is the same in every version of SFML, once an event has been told from the others.
struct EventSink {
    std::vector<InputEvent>& events;
    std::vector<std::size_t> typingPlaces; ///< Where in `events` those of TypingKeys belong.

    template <class SfmlKeyEvent>
    void key(const SfmlKeyEvent& event, bool down) {
#if POTHOLE_SFML_SCANCODES
        const Native native = event.scancode == Name::NumpadEnter ? Name::Enter : event.scancode;
#else
        const Native native = event.code;
#endif
        const auto index =
            static_cast<std::size_t>(std::ranges::find(nativeKeys, native) - nativeKeys.begin());
        const bool isKnown = index < nativeKeys.size();
        if (POTHOLE_X11_TYPING_KEYS != 0 && (!isKnown || isTypingKey(base::valuesOf<Key>[index]))) {
            typingPlaces.push_back(events.size());
        } else if (isKnown) {
            events.emplace_back(KeyEvent{base::valuesOf<Key>[index], down, event.alt, event.control});
        }
    }

    void mouseButton(sf::Mouse::Button button, bool down, sf::Vector2i at) const {
        const auto report = [&](MouseButton ours) {
            events.emplace_back(MouseButtonEvent{ours, down, at.x, at.y});
        };
        if (button == sf::Mouse::Button::Left) report(MouseButton::Left);
        if (button == sf::Mouse::Button::Right) report(MouseButton::Right);
        if (button == sf::Mouse::Button::Middle) report(MouseButton::Middle);
    }

    void wheel(sf::Mouse::Wheel which, float notches) const {
        if (which == upAndDown) events.emplace_back(WheelEvent{notches});
    }
};

#if POTHOLE_SFML_3
void translate(const sf::Event& event, EventSink& sink) {
    using E = sf::Event;
    auto& events = sink.events;
    if (event.is<E::Closed>()) events.emplace_back(CloseEvent{});
    if (event.is<E::Resized>()) events.emplace_back(ResizeEvent{});
    if (event.is<E::FocusLost>()) events.emplace_back(FocusEvent{false});
    if (event.is<E::FocusGained>()) events.emplace_back(FocusEvent{true});
    if (const auto* e = event.getIf<E::TextEntered>()) events.emplace_back(TextEvent{e->unicode});
    if (const auto* e = event.getIf<E::KeyPressed>()) sink.key(*e, true);
    if (const auto* e = event.getIf<E::KeyReleased>()) sink.key(*e, false);
    if (const auto* e = event.getIf<E::MouseWheelScrolled>()) sink.wheel(e->wheel, e->delta);
    if (const auto* e = event.getIf<E::MouseButtonPressed>()) sink.mouseButton(e->button, true, e->position);
    if (const auto* e = event.getIf<E::MouseButtonReleased>())
        sink.mouseButton(e->button, false, e->position);
    if (const auto* e = event.getIf<E::MouseMoved>())
        events.emplace_back(MouseMoveEvent{e->position.x, e->position.y});
}
#else
void translate(const sf::Event& event, EventSink& sink) {
    using E = sf::Event;
    auto& events = sink.events;
    switch (event.type) {
    case E::Closed: events.emplace_back(CloseEvent{}); break;
    case E::Resized: events.emplace_back(ResizeEvent{}); break;
    case E::LostFocus:
    case E::GainedFocus: events.emplace_back(FocusEvent{event.type == E::GainedFocus}); break;
    case E::TextEntered: events.emplace_back(TextEvent{event.text.unicode}); break;
    case E::KeyPressed:
    case E::KeyReleased: sink.key(event.key, event.type == E::KeyPressed); break;
    case E::MouseWheelScrolled: sink.wheel(event.mouseWheelScroll.wheel, event.mouseWheelScroll.delta); break;
    case E::MouseButtonPressed:
    case E::MouseButtonReleased:
        sink.mouseButton(event.mouseButton.button, event.type == E::MouseButtonPressed,
                         {event.mouseButton.x, event.mouseButton.y});
        break;
    case E::MouseMoved: events.emplace_back(MouseMoveEvent{event.mouseMove.x, event.mouseMove.y}); break;
    default: break;
    }
}
#endif

} // namespace

sf::WindowHandle handleOf(const sf::Window& window) {
#if POTHOLE_SFML_3
    return window.getNativeHandle();
#else
    return window.getSystemHandle();
#endif
}

void EventReader::listenTo([[maybe_unused]] const sf::Window& window) {
#if POTHOLE_X11_TYPING_KEYS
    m_typingKeys.listenTo(handleOf(window));
#endif
}

void EventReader::poll(sf::Window& window, std::vector<InputEvent>& events) {
    EventSink sink{events};
#if POTHOLE_SFML_3
    while (const auto event = window.pollEvent()) translate(*event, sink);
#else
    for (sf::Event event{}; window.pollEvent(event);) translate(event, sink);
#endif
#if POTHOLE_X11_TYPING_KEYS
    // Each takes the place of SFML's own account of it, and so keeps its order with text and other keys.
    const std::vector<KeyEvent> typed = m_typingKeys.take(!sink.typingPlaces.empty());
    sink.typingPlaces.resize(typed.size(), events.size());
    for (std::size_t index = typed.size(); index-- > 0;)
        events.insert(events.begin() + static_cast<std::ptrdiff_t>(sink.typingPlaces[index]), typed[index]);
#endif
}

std::vector<InputEvent> heldKeys() {
    std::vector<InputEvent> presses;
    for (const Key key : base::valuesOf<Key>) {
        if (POTHOLE_X11_TYPING_KEYS != 0 && isTypingKey(key)) continue;
        if (sf::Keyboard::isKeyPressed(nativeKeys[static_cast<std::size_t>(key)]))
            presses.emplace_back(KeyEvent{key, true});
    }
#if POTHOLE_X11_TYPING_KEYS
    for (const Key key : TypingKeys::held()) presses.emplace_back(KeyEvent{key, true});
#endif
    return presses;
}

std::string labelOnLayout(Key key) {
    // Digits keep their names, though some layouts have them only with Shift.
    if (isTypingKey(key) && (key < Key::Num0 || key > Key::Num9)) {
#if POTHOLE_SFML_SCANCODES
        const sf::String label = sf::Keyboard::getDescription(nativeKeys[static_cast<std::size_t>(key)]);
        if (label.getSize() == 1) return base::upperCase(base::encodeUtf8(std::u32string(1, label[0])));
#elif POTHOLE_X11_TYPING_KEYS
        if (const auto letter = TypingKeys::letterOn(key))
            return base::upperCase(base::encodeUtf8(std::u32string(1, *letter)));
#endif
    }
    return std::string(base::nameOf(key));
}

} // namespace pothole::platform
