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

/// Which keys drive. Every control has at least one, and no key has two jobs.
class Bindings {
public:
    /// The default keys.
    Bindings();

    /// If the settings name an unusable key, or one key twice, gives the defaults and a notice.
    Bindings(const storage::Settings& settings, storage::Notices& notices);

    const std::vector<platform::Key>& keysFor(Binding binding) const {
        return m_keys[binding.seat][binding.control];
    }
    std::optional<Binding> jobOf(platform::Key key) const;

    /// Makes `key` the only one for `binding`. A control that loses its last key takes the old one in
    /// exchange. Returns the job that `key` had, if it was another.
    std::optional<Binding> rebind(Binding binding, platform::Key key);

    void storeIn(storage::Settings& settings) const;

    bool operator==(const Bindings&) const = default;

private:
    std::array<base::EnumMap<Control, std::vector<platform::Key>>, 2> m_keys;
};

} // namespace pothole::ui
