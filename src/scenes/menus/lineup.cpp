#include "lineup.hpp"

#include "career/rewards.hpp"
#include "pothole/ui/menu.hpp"

#include <numeric>

namespace pothole::scenes {

using ui::Device;

Lineup::Lineup(const ui::Shell& shell, const race::Rules& rules, std::size_t players, bool isOpen)
    : m_shell(shell), m_rules(rules), m_isOpen(isOpen), m_row(rules.models.size()) {
    std::iota(m_row.begin(), m_row.end(), 0);
    std::ranges::sort(m_row, {}, [&](std::size_t model) {
        const career::Reward* reward = career::findReward(career::RewardKind::Car, rules.models[model].name);
        return std::pair(reward != nullptr ? reward->price : 0, model);
    });
    if (isOpen && shell.controls.lastDevice() == Device::Pad) add({.pad = shell.controls.lastPad()});
    while (size() < players) add({.keySet = static_cast<int>(size())});
}

void Lineup::add(Player player) {
    player.model = m_rules.findModel(m_shell.settings().player(size()).car).value_or(size());
    while (playerOn(player.model)) player.model = ui::cycled(player.model, 1, m_rules.models.size());
    m_players.push_back(player);
}

std::optional<std::size_t> Lineup::playerOn(std::size_t model) const {
    const auto found = std::ranges::find(m_players, model, &Player::model);
    return found == m_players.end() ? std::nullopt : std::optional<std::size_t>(found - m_players.begin());
}

std::size_t Lineup::firstUnready() const {
    return static_cast<std::size_t>(std::ranges::find(m_players, false, &Player::isReady) -
                                    m_players.begin()) %
           size();
}

std::optional<std::size_t> Lineup::ownerOf(const ui::ActionEvent& event) const {
    for (std::size_t player = 0; player < size(); ++player) {
        const Player& one = m_players[player];
        if (event.device == Device::Pad && one.pad == event.pad) return player;
        if (event.device == Device::Keyboard && one.keySet == static_cast<int>(event.seat)) return player;
    }
    return std::nullopt;
}

bool Lineup::admit(const ui::ActionEvent& event) {
    if (!m_isOpen || event.device == Device::Mouse || event.action == ui::Action::Back || ownerOf(event))
        return false;
    const bool byPad = event.device == Device::Pad;
    if (!byPad && event.seat < 2 && event.action != ui::Action::Up) return false;
    if (size() < race::maxPlayers)
        add(byPad ? Player{.pad = event.pad} : Player{.keySet = static_cast<int>(event.seat)});
    return true;
}

std::size_t Lineup::playerBehind(const ui::ActionEvent& event) {
    if (event.device == Device::Mouse) return firstUnready();
    if (!m_isOpen) {
        // A player who is ready hands their keys to the other, so that one keyboard or pad can do both.
        const std::size_t player = std::min(event.seat, size() - 1);
        return m_players[player].isReady ? firstUnready() : player;
    }
    const auto owner = ownerOf(event);
    if (!owner && m_players.front().keySet && isDirection(event.action))
        m_players.front().keySet = static_cast<int>(event.seat);
    return owner.value_or(0);
}

bool Lineup::stepBack(const ui::ActionEvent& event) {
    // Esc is everybody's, but a pad's button speaks for its own player.
    const std::size_t guest = m_isOpen && event.device == Device::Pad ? ownerOf(event).value_or(0) : 0;
    if (guest > 0) {
        if (!std::exchange(m_players[guest].isReady, false))
            m_players.erase(m_players.begin() + static_cast<std::ptrdiff_t>(guest));
    } else if (std::ranges::any_of(m_players, &Player::isReady)) {
        for (Player& player : m_players) player.isReady = false;
    } else if (m_isOpen && size() > 1) {
        m_players.pop_back();
    } else {
        return false;
    }
    return true;
}

std::size_t Lineup::placeInRow(std::size_t model) const {
    return static_cast<std::size_t>(std::ranges::find(m_row, model) - m_row.begin());
}

void Lineup::stepModel(std::size_t player, int step) {
    const auto beside = [&](std::size_t model) {
        return m_row[ui::cycled(placeInRow(model), step, m_row.size())];
    };
    std::size_t next = beside(m_players[player].model);
    while (playerOn(next).value_or(player) != player) next = beside(next);
    m_players[player].model = next;
}

std::vector<int> Lineup::freeKeySets() const {
    std::vector<int> free;
    for (int keySet = 0; std::cmp_less(keySet, race::maxPlayers); ++keySet) {
        if (std::ranges::count(m_players, std::optional(keySet), &Player::keySet) == 0)
            free.push_back(keySet);
    }
    return free;
}

std::vector<storage::Station> Lineup::stations() const {
    const std::vector<int> free = freeKeySets();
    auto nextFree = free.begin();
    std::vector<storage::Station> all;
    all.reserve(size());
    for (const Player& player : m_players)
        all.push_back({player.keySet ? *player.keySet : *nextFree++, player.pad});
    return all;
}

} // namespace pothole::scenes
