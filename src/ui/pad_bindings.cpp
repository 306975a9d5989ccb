#include "pothole/ui/pad_bindings.hpp"

#include "pothole/base/text.hpp"

#include <fmt/format.h>

namespace pothole::ui {
namespace {

using platform::PadControl;

PadBindings::Layout usualLayout() {
    using enum PadControl;
    return {{{{RightTrigger, South},
              {LeftTrigger, East, LeftShoulder},
              {Left},
              {Right},
              {West, North, RightShoulder}}}};
}

PadBindings::Layout layoutOf(const storage::PlayerSettings& player, storage::Notices& notices) {
    const auto giveUp = [&](std::string_view name, std::string_view cause) {
        notices.push_back(fmt::format("settings.json: the button \"{}\" {}; using the default buttons",
                                      base::excerpt(name), cause));
        return usualLayout();
    };
    PadBindings::Layout layout;
    std::vector<PadControl> named;
    for (const Control control : base::valuesOf<Control>) {
        for (const std::string& name : player.buttons[control]) {
            const auto button = base::parseEnum<PadControl>(name);
            if (!button || !canDrive(*button)) return giveUp(name, "cannot drive");
            if (std::ranges::count(named, *button) > 0) return giveUp(name, "has two jobs");
            named.push_back(*button);
            layout[control].push_back(*button);
        }
    }
    // A control that is not named keeps those of its usual buttons that are still free.
    for (const Control control : base::valuesOf<Control>) {
        if (!layout[control].empty()) continue;
        layout[control] = usualLayout()[control];
        const PadControl first = layout[control].front();
        std::erase_if(layout[control],
                      [&](PadControl button) { return std::ranges::count(named, button) > 0; });
        if (layout[control].empty()) return giveUp(base::nameOf(first), "has two jobs");
    }
    return layout;
}

} // namespace

PadBindings::PadBindings() {
    m_buttons.fill(usualLayout());
}

PadBindings::PadBindings(const storage::Settings& settings, storage::Notices& notices) {
    for (std::size_t player = 0; player < m_buttons.size(); ++player)
        m_buttons[player] = layoutOf(settings.player(player), notices);
}

std::optional<Control> PadBindings::jobOf(std::size_t player, PadControl button) const {
    for (const Control control : base::valuesOf<Control>) {
        if (std::ranges::count(m_buttons[player][control], button) > 0) return control;
    }
    return std::nullopt;
}

std::optional<Control> PadBindings::rebind(Binding binding, PadControl button) {
    Layout& layout = m_buttons[binding.seat];
    const auto oldJob = jobOf(binding.seat, button);
    const PadControl oldButton = layout[binding.control].front();
    if (oldJob) std::erase(layout[*oldJob], button);
    layout[binding.control] = {button};
    if (!oldJob || !layout[*oldJob].empty()) return std::nullopt;
    layout[*oldJob] = {oldButton};
    return oldJob;
}

void PadBindings::storeIn(storage::Settings& settings) const {
    for (std::size_t player = 0; player < m_buttons.size(); ++player) {
        auto& names = settings.player(player).buttons;
        names = {};
        if (m_buttons[player] == usualLayout()) continue;
        for (const Control control : base::valuesOf<Control>) {
            if (!takesButtons(control)) continue;
            for (const PadControl button : m_buttons[player][control])
                names[control].emplace_back(base::nameOf(button));
        }
    }
}

} // namespace pothole::ui
