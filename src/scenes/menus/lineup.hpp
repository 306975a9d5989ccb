#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/ui/shell.hpp"

namespace pothole::scenes {

/// The people on the car screen: what each holds, and which model each stands on. No two stand on the same.
class Lineup {
public:
    struct Player {
        std::size_t model = 0;
        std::optional<int> keySet;
        int pad = 0;
        std::optional<std::size_t>
            option; ///< The menu item that their cursor is on, if it is not on the cars.
        bool isReady = false;
    };

    /// In an open line-up there is one player, who holds what was last used, and others may join.
    Lineup(const ui::Shell& shell, const race::Rules& rules, std::size_t players, bool isOpen);

    std::size_t size() const { return m_players.size(); }
    Player& operator[](std::size_t player) { return m_players[player]; }
    const Player& operator[](std::size_t player) const { return m_players[player]; }

    std::optional<std::size_t> playerOn(std::size_t model) const;
    bool isReady() const { return std::ranges::all_of(m_players, &Player::isReady); }
    std::size_t firstUnready() const;

    /// Whether this is somebody joining, who has then joined. Any key of sets 3 and 4 does it, and any button
    /// of a pad. Of the first two sets, which also work the menus, only the throttle does.
    bool admit(const ui::ActionEvent& event);
    /// Whose key or button it was. Player 1 takes over a free set of keys by using it.
    std::size_t playerBehind(const ui::ActionEvent& event);
    /// Takes back a readiness, or else lets a player leave. False if there is nothing to take back.
    bool stepBack(const ui::ActionEvent& event);

    /// The models stand in the order in which they are earned. 0 is the left end of the row.
    std::size_t placeInRow(std::size_t model) const;
    /// To the next model that is free, or with -1 the one before.
    void stepModel(std::size_t player, int step);

    std::vector<int> freeKeySets() const;
    /// A player who joined with a pad also gets a free set of keys, in case the pad goes.
    std::vector<storage::Station> stations() const;

private:
    void add(Player player);
    std::optional<std::size_t> ownerOf(const ui::ActionEvent& event) const;

    const ui::Shell& m_shell;
    const race::Rules& m_rules;
    bool m_isOpen;
    std::vector<std::size_t> m_row;
    std::vector<Player> m_players;
};

} // namespace pothole::scenes
