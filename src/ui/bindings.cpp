#include "pothole/ui/bindings.hpp"

#include "pothole/base/text.hpp"

#include <fmt/core.h>

namespace pothole::ui {

using platform::Key;

bool canDrive(Key key) {
    return key != Key::Escape && key != Key::Backspace && key != Key::F11 && key != Key::F12;
}

Bindings::Bindings()
    : m_keys{{
          {{{{Key::W}, {Key::S}, {Key::A}, {Key::D}, {Key::Space}}}},
          {{{{Key::Up}, {Key::Down}, {Key::Left}, {Key::Right}, {Key::Enter, Key::RightCtrl}}}},
      }} {}

Bindings::Bindings(const storage::Settings& settings, storage::Notices& notices) : Bindings() {
    const auto giveUp = [&](std::string_view name, std::string_view cause) {
        notices.push_back(fmt::format("settings.json: the key \"{}\" {}; using the default keys",
                                      base::excerpt(name), cause));
        *this = Bindings();
    };
    std::vector<Key> used;
    for (std::size_t seat = 0; seat < m_keys.size(); ++seat) {
        for (const Control control : base::valuesOf<Control>) {
            std::vector<Key>& keys = m_keys[seat][control];
            const std::vector<std::string>& names = settings.players[seat].keys[control];
            if (!names.empty()) keys.clear();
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
    std::ranges::sort(used);
    if (const auto twice = std::ranges::adjacent_find(used); twice != used.end())
        giveUp(base::nameOf(*twice), "has two jobs");
}

std::optional<Binding> Bindings::jobOf(Key key) const {
    for (std::size_t seat = 0; seat < m_keys.size(); ++seat) {
        for (const Control control : base::valuesOf<Control>) {
            if (std::ranges::count(m_keys[seat][control], key) > 0) return Binding{seat, control};
        }
    }
    return std::nullopt;
}

std::optional<Binding> Bindings::rebind(Binding binding, Key key) {
    std::vector<Key>& keys = m_keys[binding.seat][binding.control];
    auto oldJob = jobOf(key);
    if (oldJob == binding) oldJob.reset();
    if (oldJob) {
        std::vector<Key>& losing = m_keys[oldJob->seat][oldJob->control];
        std::erase(losing, key);
        if (losing.empty()) losing.push_back(keys.front());
    }
    keys = {key};
    return oldJob;
}

void Bindings::storeIn(storage::Settings& settings) const {
    const bool areDefaults = *this == Bindings();
    for (std::size_t seat = 0; seat < m_keys.size(); ++seat) {
        for (const Control control : base::valuesOf<Control>) {
            std::vector<std::string>& names = settings.players[seat].keys[control];
            names.clear();
            if (areDefaults) continue;
            for (const Key key : m_keys[seat][control]) names.emplace_back(base::nameOf(key));
        }
    }
}

} // namespace pothole::ui
