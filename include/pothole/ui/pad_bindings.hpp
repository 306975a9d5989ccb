#pragma once

#include "pothole/ui/bindings.hpp"

namespace pothole::ui {

/// The stick and the d-pad always steer.
constexpr bool takesButtons(Control control) {
    return control != Control::Left && control != Control::Right;
}

/// Face buttons, shoulders and triggers.
constexpr bool canDrive(platform::PadControl button) {
    return button > platform::PadControl::Right && button != platform::PadControl::Start;
}

/// Which of a pad's buttons drive, for each of four players. Every control has at least one, and none of a
/// player's buttons has two jobs.
class PadBindings {
public:
    /// The default buttons.
    PadBindings();

    /// A player whose settings name an unusable button, or one twice, gets the defaults and a notice.
    PadBindings(const storage::Settings& settings, storage::Notices& notices);

    /// The first is the one that prompts show.
    const std::vector<platform::PadControl>& buttonsFor(Binding binding) const {
        return m_buttons[binding.seat][binding.control];
    }
    std::optional<Control> jobOf(std::size_t player, platform::PadControl button) const;

    /// Makes `button` the only one for `binding`. A control that loses its last button takes the old one in
    /// exchange, and is returned.
    std::optional<Control> rebind(Binding binding, platform::PadControl button);

    void storeIn(storage::Settings& settings) const;

    bool operator==(const PadBindings&) const = default;

    using Layout = base::EnumMap<Control, std::vector<platform::PadControl>>;

private:
    std::array<Layout, race::maxPlayers> m_buttons;
};

} // namespace pothole::ui
