#pragma once

#include "career/rewards.hpp"
#include "career/tour.hpp"
#include "view/car_look.hpp"
#include "wording.hpp"

/// What the Tour's medals have opened for the menus.
namespace pothole::scenes {

enum class Access : std::uint8_t { Earned, Everything };

/// Everything is open where several people race, and on a track of one's own, as in the editor.
constexpr Access accessFor(std::size_t players, bool isOnOwnTrack = false) {
    return players > 1 || isOnOwnTrack ? Access::Everything : Access::Earned;
}

career::TourStanding standingOf(const Game& game);
/// What is stored, and what the duels won in version 1.0 add to it.
storage::Achievements achievementsOf(const Game& game);

/// The reward if it is still to be earned, or else null. So is null.
const career::Reward* stillLocked(const Game& game, const career::Reward* reward,
                                  Access access = Access::Earned);
const career::Reward* lockOnModel(const Game& game, std::size_t model, Access access = Access::Earned);
const career::Reward* lockOnRoad(const Game& game, std::optional<race::CircuitChoice> circuit,
                                 Access access = Access::Earned);

/// "19 medals on the Tour earn this. You have 7."
std::string lockText(const Game& game, const career::Reward& lock);

/// The model that player 1 chose last, if it is open, or else the first.
std::size_t ownModel(const Game& game, Access access = Access::Earned);

/// Null stands for the model's own colours, and comes first.
std::vector<const career::Reward*> openPaints(const Game& game, Access access);
/// What this player has chosen, if it is open.
const career::Reward* paintOf(const Game& game, std::size_t player, Access access);

/// A large car in that player's paint.
view::CarLook playersCar(const Game& game, std::string_view model, std::size_t player = 0,
                         Access access = Access::Earned);
/// The large car of a seat, painted if it is a player's.
view::CarLook carInSeat(const Game& game, const race::RaceState& state, std::size_t seat);

} // namespace pothole::scenes
