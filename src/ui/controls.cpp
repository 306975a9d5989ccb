#include "pothole/ui/controls.hpp"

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
                                 Action::Previous, Action::Next, Action::Pause};
constexpr std::array<std::optional<Control>, base::countOf<PadControl>> padJobs{
    Control::Accelerate, Control::Brake, Control::Left,  Control::Right, Control::Accelerate, Control::Brake,
    Control::Turbo,      Control::Turbo, Control::Brake, Control::Turbo, std::nullopt};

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
        if (key->down) m_lastDevice = Device::Keyboard;
        return press(m_keys[key->key], key->down, meaningOf(key->key));
    }
    if (const auto* pad = std::get_if<platform::PadEvent>(&event)) {
        if (pad->down) m_lastDevice = Device::Pad;
        const ActionEvent meaning{padMeanings[static_cast<std::size_t>(pad->control)], Device::Pad,
                                  padOf(1) == pad->pad ? 1U : 0U};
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
    const bool fresh = down && !button.held;
    button.held = down;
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
    const auto job = m_bindings.jobOf(key);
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

void Controls::forgetTaps() {
    forEachButton([](Button& button) { button.tapTicks = 0; });
}

std::optional<std::size_t> Controls::padOf(std::size_t seat) const {
    const auto chosen = [&](std::size_t player) {
        return static_cast<std::size_t>(m_settings.players[player].pad);
    };
    std::size_t number = chosen(seat);
    if (number == 0) {
        // The first that the other player neither has chosen nor comes before us for.
        const std::size_t taken = seat == 1 && chosen(0) == 0 ? 1 : chosen(1 - seat);
        number = taken == 1 ? 2 : 1;
    }
    if (number > m_connected.size() || m_connected[number - 1] == vacantPlace) return std::nullopt;
    return m_connected[number - 1];
}

void Controls::gather(Turns& turns, std::size_t seat, bool everyPad) const {
    const auto count = [&](Control control, const Button& button) {
        turns[control] = std::max(turns[control], button.activeTurn());
    };
    for (const Control control : base::valuesOf<Control>) {
        for (const Key key : m_bindings.keysFor({seat, control})) count(control, m_keys[key]);
    }
    for (const std::size_t pad : m_connected) {
        if (pad == vacantPlace || (!everyPad && pad != padOf(seat))) continue;
        for (const PadControl control : base::valuesOf<PadControl>) {
            // A stick pushed sideways often slips down as well.
            if (control == PadControl::Down && m_pads[pad][PadControl::South].held) continue;
            if (const auto job = padJobs[static_cast<std::size_t>(control)])
                count(*job, m_pads[pad][control]);
        }
    }
}

race::Commands Controls::takeCommands(std::size_t players) {
    std::array<Turns, 2> turns;
    for (std::size_t seat = 0; seat < turns.size(); ++seat)
        gather(turns[players == 1 ? 0 : seat], seat, players == 1);
    forEachButton([](Button& button) { button.tapTicks = std::max(0, button.tapTicks - 1); });

    race::Commands commands;
    for (std::size_t seat = 0; seat < players; ++seat) {
        const Turns& held = turns[seat];
        const bool braking = held[Control::Brake] > 0;
        // The brake beats the throttle. Of left and right, the later press counts.
        commands[seat] = {
            .accelerate =
                !braking && (held[Control::Accelerate] > 0 || m_settings.players[seat].automaticThrottle),
            .brake = braking,
            .left = held[Control::Left] > held[Control::Right],
            .right = held[Control::Right] > held[Control::Left],
            .turbo = held[Control::Turbo] > 0,
        };
    }
    return commands;
}

bool Controls::isHeld(Binding binding) const {
    if (std::ranges::any_of(m_bindings.keysFor(binding), [&](Key key) { return isHeld(key); })) return true;
    const auto pad = padOf(binding.seat);
    return pad && std::ranges::any_of(base::valuesOf<PadControl>, [&](PadControl control) {
               return m_pads[*pad][control].held &&
                      padJobs[static_cast<std::size_t>(control)] == binding.control;
           });
}

bool Controls::isHeld(Action action) const {
    const auto keyMeansIt = [&](Key key) {
        const auto meaning = isHeld(key) ? meaningOf(key) : std::nullopt;
        return meaning && meaning->action == action;
    };
    const auto control = base::valuesOf<PadControl>[static_cast<std::size_t>(
        std::ranges::find(padMeanings, action) - padMeanings.begin())];
    return std::ranges::any_of(base::valuesOf<Key>, keyMeansIt) ||
           std::ranges::any_of(m_pads, [&](const auto& pad) { return pad[control].held; });
}

} // namespace pothole::ui
