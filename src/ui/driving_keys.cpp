#include "pothole/ui/controls.hpp"

// The half of Controls that says who drives with what.
namespace pothole::ui {

using platform::Key;
using platform::PadControl;

int Controls::usualPad(std::size_t player, std::size_t players) const {
    const auto isChosen = [&](int number) {
        for (std::size_t other = 0; other < players; ++other) {
            if (m_settings.player(other).pad == number) return true;
        }
        return false;
    };
    if (const int chosen = m_settings.player(player).pad; chosen > 0) return chosen;
    int number = 0;
    for (std::size_t next = players > 2 ? 2 : 0;; next = (next + 1) % players) {
        if (m_settings.player(next).pad > 0) continue;
        ++number;
        while (isChosen(number)) ++number;
        if (next == player) return number;
    }
}

storage::Station Controls::stationOf(std::size_t player, std::size_t players) const {
    if (players > 1 && m_stations.size() == players) return m_stations[player];
    return {static_cast<int>(player), usualPad(player, players)};
}

std::optional<std::size_t> Controls::padOf(std::size_t seat) const {
    return seat < 2 ? padNumbered(usualPad(seat, 2)) : std::nullopt;
}

std::optional<std::size_t> Controls::padInUse(std::size_t player, std::size_t players) const {
    if (players > 1) return padNumbered(stationOf(player, players).pad);
    return m_padSinceKeys ? padNumbered(m_lastPad) : std::nullopt;
}

void Controls::gatherKeys(Turns& turns, std::size_t keySet) const {
    for (const Control control : base::valuesOf<Control>) {
        for (const Key key : m_bindings.keysFor({keySet, control}))
            turns[control] = std::max(turns[control], m_keys[key].activeTurn());
    }
}

void Controls::gatherPad(Turns& turns, std::size_t pad, std::size_t player) const {
    const auto gather = [&](Control control, PadControl button) {
        turns[control] = std::max(turns[control], m_pads[pad][button].activeTurn());
    };
    for (const Control control : base::valuesOf<Control>) {
        for (const PadControl button : m_padBindings.buttonsFor({player, control})) gather(control, button);
    }
    gather(Control::Accelerate, PadControl::Up);
    // A stick pushed sideways often slips down as well.
    if (std::ranges::none_of(m_padBindings.buttonsFor({player, Control::Accelerate}),
                             [&](PadControl button) { return m_pads[pad][button].held; })) {
        gather(Control::Brake, PadControl::Down);
    }
}

Controls::Turns Controls::turnsOf(std::size_t player, std::size_t players) const {
    Turns turns;
    if (players > 1) {
        const storage::Station station = stationOf(player, players);
        gatherKeys(turns, static_cast<std::size_t>(station.keySet));
        if (const auto pad = padNumbered(station.pad)) gatherPad(turns, *pad, player);
        return turns;
    }
    gatherKeys(turns, 0);
    gatherKeys(turns, 1);
    for (int number = 1; number <= std::ssize(m_connected); ++number) {
        if (const auto pad = padNumbered(number)) gatherPad(turns, *pad, player);
    }
    return turns;
}

std::array<race::Command, race::maxPlayers> Controls::takePlayerKeys(std::size_t players) {
    std::array<race::Command, race::maxPlayers> commands;
    for (std::size_t player = 0; player < players; ++player) {
        const Turns held = turnsOf(player, players);
        const bool braking = held[Control::Brake] > 0;
        // The brake beats the throttle. Of left and right, the later press counts.
        commands[player] = {
            .accelerate =
                !braking && (held[Control::Accelerate] > 0 || m_settings.player(player).automaticThrottle),
            .brake = braking,
            .left = held[Control::Left] > held[Control::Right],
            .right = held[Control::Right] > held[Control::Left],
            .turbo = held[Control::Turbo] > 0,
        };
    }
    ageTaps();
    return commands;
}

race::Commands Controls::takeCommands(std::size_t players) {
    const auto commands = takePlayerKeys(players);
    return {commands[0], commands[1]};
}

bool Controls::isHeld(Binding binding) const {
    if (std::ranges::any_of(m_bindings.keysFor(binding), [&](Key key) { return isHeld(key); })) return true;
    const auto pad = padInUse(binding.seat, binding.seat < 2 ? 2 : race::maxPlayers);
    if (!pad) return false;
    const auto isDown = [&](PadControl button) { return m_pads[*pad][button].held; };
    return std::ranges::any_of(m_padBindings.buttonsFor(binding), isDown) ||
           (binding.control == Control::Accelerate && isDown(PadControl::Up)) ||
           (binding.control == Control::Brake && isDown(PadControl::Down));
}

} // namespace pothole::ui
