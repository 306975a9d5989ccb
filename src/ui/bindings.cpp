#include "pothole/ui/bindings.hpp"

#include "pothole/base/text.hpp"

#include <fmt/format.h>

namespace pothole::ui {

using platform::Key;

bool canDrive(Key key) {
    return key != Key::Escape && key != Key::Backspace && key != Key::F11 && key != Key::F12;
}

Bindings::Bindings()
    : m_keys{{
          {{{{Key::W}, {Key::S}, {Key::A}, {Key::D}, {Key::Space}}}},
          {{{{Key::Up}, {Key::Down}, {Key::Left}, {Key::Right}, {Key::Enter, Key::RightCtrl}}}},
          {{{{Key::I}, {Key::K}, {Key::J}, {Key::L}, {Key::H}}}},
          {{{{Key::Numpad8}, {Key::Numpad5}, {Key::Numpad4}, {Key::Numpad6}, {Key::Numpad0}}}},
      }} {}

Bindings::Bindings(const storage::Settings& settings, storage::Notices& notices) : Bindings() {
    const auto giveUp = [&](std::string_view name, std::string_view cause) {
        notices.push_back(fmt::format("settings.json: the key \"{}\" {}; using the default keys",
                                      base::excerpt(name), cause));
        *this = Bindings();
    };
    std::vector<Key> used;
    std::vector<std::pair<Binding, Key>> yielding;
    for (std::size_t seat = 0; seat < m_keys.size(); ++seat) {
        for (const Control control : base::valuesOf<Control>) {
            std::vector<Key>& keys = m_keys[seat][control];
            const std::vector<std::string>& names = settings.player(seat).keys[control];
            // Players 1 and 2 may have taken these keys before there were four.
            if (names.empty() && seat >= 2) yielding.emplace_back(Binding{seat, control}, keys.front());
            if (!names.empty() || seat >= 2) keys.clear();
            for (const std::string& name : names) {
                const auto key = base::parseEnum<Key>(name);
                if (!key || !canDrive(*key)) {
                    giveUp(name, "cannot drive");
                    return;
                }
                keys.push_back(*key);
            }
            used.insert(used.end(), keys.begin(), keys.end());
        }
    }
    for (const auto& [binding, key] : yielding) m_keys[binding.seat][binding.control] = {spareKey(key)};
    std::ranges::sort(used);
    if (const auto twice = std::ranges::adjacent_find(used); twice != used.end())
        giveUp(base::nameOf(*twice), "has two jobs");
}

/// There are always more keys than four sets can hold.
Key Bindings::spareKey(Key wanted) const {
    if (!jobAmong(m_keys.size(), wanted)) return wanted;
    const Bindings defaults;
    return *std::ranges::find_if(base::valuesOf<Key>, [&](Key key) {
        const auto usualJob = defaults.jobAmong(m_keys.size(), key);
        return canDrive(key) && !jobAmong(m_keys.size(), key) && (!usualJob || usualJob->seat < 2);
    });
}

std::optional<Binding> Bindings::jobOf(Key key) const {
    return jobAmong(2, key);
}

std::optional<Binding> Bindings::jobAmong(std::size_t keySets, Key key) const {
    for (std::size_t seat = 0; seat < keySets; ++seat) {
        for (const Control control : base::valuesOf<Control>) {
            if (std::ranges::count(m_keys[seat][control], key) > 0) return Binding{seat, control};
        }
    }
    return std::nullopt;
}

std::optional<Binding> Bindings::rebind(Binding binding, Key key) {
    std::vector<Key>& keys = m_keys[binding.seat][binding.control];
    auto oldJob = jobAmong(m_keys.size(), key);
    if (oldJob == binding) oldJob.reset();
    if (oldJob) {
        std::vector<Key>& losing = m_keys[oldJob->seat][oldJob->control];
        std::erase(losing, key);
        if (losing.empty()) losing.push_back(keys.front());
    }
    keys = {key};
    return oldJob && oldJob->seat < 2 ? oldJob : std::nullopt;
}

void Bindings::storeIn(storage::Settings& settings) const {
    const Bindings defaults;
    for (std::size_t seat = 0; seat < m_keys.size(); ++seat) {
        // Players 1 and 2 are stored together, and so are 3 and 4.
        const std::size_t partner = seat ^ 1U;
        const bool areDefaults =
            m_keys[seat] == defaults.m_keys[seat] && m_keys[partner] == defaults.m_keys[partner];
        for (const Control control : base::valuesOf<Control>) {
            std::vector<std::string>& names = settings.player(seat).keys[control];
            names.clear();
            if (areDefaults) continue;
            for (const Key key : m_keys[seat][control]) names.emplace_back(base::nameOf(key));
        }
    }
}

} // namespace pothole::ui
