#include "pothole/ui/controls.hpp"

#include <tuple>

namespace pothole::ui {
namespace {

using platform::Key;
using platform::PadControl;

constexpr std::size_t vacantPlace = platform::maxPads;
constexpr int shortestTapTicks = 5;
constexpr float firstRepeat = 0.35F;
constexpr float laterRepeats = 0.08F;

/// In the order of Control.
constexpr std::array menuMeanings{Action::Up, Action::Down, Action::Left, Action::Right, Action::Confirm};

/// In the order of PadControl.
constexpr std::array padMeanings{Action::Up,       Action::Down, Action::Left,  Action::Right,
                                 Action::Confirm,  Action::Back, Action::Extra, Action::Special,
                                 Action::Previous, Action::Next, Action::Pause, Action::Previous,
                                 Action::Next};
static_assert(padMeanings.size() == base::countOf<PadControl>);

/// These work in menus however the keys are bound.
std::optional<Action> fixedMeaning(Key key) {
    switch (key) {
    case Key::Up: return Action::Up;
    case Key::Down: return Action::Down;
    case Key::Left: return Action::Left;
    case Key::Right: return Action::Right;
    case Key::Enter: return Action::Confirm;
    case Key::Escape: return Action::Back;
    case Key::Delete: return Action::Extra;
    case Key::Tab: return Action::Special;
    case Key::PageUp: return Action::Previous;
    case Key::PageDown: return Action::Next;
    default: return std::nullopt;
    }
}

} // namespace

template <class Visit>
void Controls::forEachButton(Visit visit) {
    std::ranges::for_each(m_keys.values, visit);
    for (auto& pad : m_pads) std::ranges::for_each(pad.values, visit);
}

std::optional<ActionEvent> Controls::observe(const platform::InputEvent& event) {
    if (const auto* key = std::get_if<platform::KeyEvent>(&event)) {
        if (key->down) std::tie(m_lastDevice, m_padSinceKeys) = std::pair(Device::Keyboard, false);
        return press(m_keys[key->key], key->down, meaningOf(key->key));
    }
    if (const auto* pad = std::get_if<platform::PadEvent>(&event)) {
        const auto number =
            static_cast<int>(std::ranges::find(m_connected, pad->pad) - m_connected.begin()) + 1;
        if (pad->down) {
            m_lastDevice = Device::Pad;
            m_lastPad = number;
            m_lastStyle = m_styles.at(pad->pad);
            m_padSinceKeys = true;
        }
        const ActionEvent meaning{padMeanings[static_cast<std::size_t>(pad->control)], Device::Pad,
                                  padOf(1) == pad->pad ? 1U : 0U, number};
        return press(m_pads.at(pad->pad)[pad->control], pad->down, meaning);
    }
    if (const auto* plugged = std::get_if<platform::PadPlugEvent>(&event)) plug(*plugged);
    if (std::holds_alternative<platform::MouseButtonEvent>(event) ||
        std::holds_alternative<platform::MouseMoveEvent>(event)) {
        m_lastDevice = Device::Mouse;
    }
    return std::nullopt;
}

std::optional<ActionEvent> Controls::press(Button& button, bool down, std::optional<ActionEvent> meaning) {
    const bool fresh = down && (!button.held || button.assumed);
    button.held = down;
    button.assumed = false;
    if (!fresh) return std::nullopt;
    button.tapTicks = shortestTapTicks;
    button.turn = ++m_turns;
    m_repeating.reset();
    if (meaning && (isDirection(meaning->action) || meaning->action >= Action::Previous)) {
        m_repeating = {*meaning, &button, firstRepeat};
    }
    return meaning;
}

std::optional<ActionEvent> Controls::meaningOf(Key key) const {
    const auto job = m_bindings.jobAmong(m_keySetsHeard, key);
    auto action = fixedMeaning(key);
    if (!action && job) action = menuMeanings[static_cast<std::size_t>(job->control)];
    if (!action) return std::nullopt;
    return ActionEvent{*action, Device::Keyboard, job ? job->seat : 0};
}

void Controls::plug(const platform::PadPlugEvent& event) {
    // Closing the gap would hand player 2's pad to player 1 in the middle of a race.
    std::ranges::replace(m_connected, event.pad, vacantPlace);
    m_pads.at(event.pad) = {};
    if (event.connected) {
        m_styles.at(event.pad) = event.style;
        m_connected.push_back(vacantPlace);
        *std::ranges::find(m_connected, vacantPlace) = event.pad;
    }
    while (!m_connected.empty() && m_connected.back() == vacantPlace) m_connected.pop_back();
}

std::optional<ActionEvent> Controls::repeat(float seconds) {
    if (m_repeating && !m_repeating->button->held) m_repeating.reset();
    if (!m_repeating) return std::nullopt;
    m_repeating->wait -= seconds;
    if (m_repeating->wait > 0) return std::nullopt;
    m_repeating->wait = laterRepeats;
    return m_repeating->event;
}

void Controls::releaseAll() {
    forEachButton([](Button& button) { button = {}; });
}

void Controls::holdOnly(const std::vector<platform::InputEvent>& presses) {
    releaseAll();
    stopRepeating();
    for (const platform::InputEvent& event : presses) {
        const Button found{.held = true, .assumed = true, .turn = ++m_turns};
        if (const auto* key = std::get_if<platform::KeyEvent>(&event)) m_keys[key->key] = found;
        if (const auto* pad = std::get_if<platform::PadEvent>(&event))
            m_pads.at(pad->pad)[pad->control] = found;
    }
}

void Controls::onScreenChange() {
    stopRepeating();
    m_stations.clear();
    m_keySetsHeard = 2;
}

void Controls::ageTaps() {
    forEachButton([](Button& button) { button.tapTicks = std::max(0, button.tapTicks - 1); });
}

std::optional<std::size_t> Controls::padNumbered(int number) const {
    if (number < 1 || number > std::ssize(m_connected)) return std::nullopt;
    const std::size_t pad = m_connected[static_cast<std::size_t>(number - 1)];
    return pad == vacantPlace ? std::nullopt : std::optional(pad);
}

void Controls::forgetTaps() {
    forEachButton([](Button& button) { button.tapTicks = 0; });
}

bool Controls::isHeld(Action action) const {
    const auto keyMeansIt = [&](Key key) {
        const auto meaning = isHeld(key) ? meaningOf(key) : std::nullopt;
        return meaning && meaning->action == action;
    };
    const auto buttonMeansIt = [&](PadControl control) {
        return padMeanings[static_cast<std::size_t>(control)] == action &&
               std::ranges::any_of(m_pads, [&](const auto& pad) { return pad[control].held; });
    };
    return std::ranges::any_of(base::valuesOf<Key>, keyMeansIt) ||
           std::ranges::any_of(base::valuesOf<PadControl>, buttonMeansIt);
}

} // namespace pothole::ui
