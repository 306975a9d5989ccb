#pragma once

#include "pothole/platform/input_event.hpp"
#include "pothole/storage/settings.hpp"

namespace pothole::ui {

using storage::Control;

struct Binding {
    std::size_t seat;
    Control control;

    bool operator==(const Binding&) const = default;
};

/// Keys that pause, leave or belong to an input method cannot drive.
bool canDrive(platform::Key key);

/// Which keys drive: one set for each of four players. Every control has at least one, and no key has two
/// jobs.
class Bindings {
public:
    /// The default keys.
    Bindings();

    /// If the settings name an unusable key, or one key twice, gives the defaults and a notice.
    Bindings(const storage::Settings& settings, storage::Notices& notices);

    const std::vector<platform::Key>& keysFor(Binding binding) const {
        return m_keys[binding.seat][binding.control];
    }
    /// Among the first two sets, which drive in every mode and work the menus.
    std::optional<Binding> jobOf(platform::Key key) const;
    std::optional<Binding> jobAmong(std::size_t keySets, platform::Key key) const;

    /// Makes `key` the only one for `binding`. A control that loses its last key takes the old one in
    /// exchange. Returns what `jobOf(key)` was, if that was another.
    std::optional<Binding> rebind(Binding binding, platform::Key key);

    void storeIn(storage::Settings& settings) const;

    bool operator==(const Bindings&) const = default;

private:
    using KeySet = base::EnumMap<Control, std::vector<platform::Key>>;

    platform::Key spareKey(platform::Key wanted) const;

    std::array<KeySet, race::maxPlayers> m_keys;
};

} // namespace pothole::ui
