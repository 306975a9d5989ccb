#pragma once

#include "pothole/dice/match.hpp"
#include "pothole/net/address.hpp"
#include "scene_kit/scene_context.hpp"

/// The screens of Dice Race, and what they hand to one another.
namespace pothole::scenes::dice_race {

enum class Venue : std::uint8_t { Here, Host, Join };
constexpr auto enumNames(Venue /*tag*/) {
    return base::names("here", "host", "join");
}

/// What the set-up screen asks for. The nickname and the address are in the settings.
struct Plan {
    int people = 1;
    int computers = 3;
    int length = 40;
    int players = 2; ///< At a hosted table.
    bool openToNetwork = false;
    bool refereeRolls = false;
    int port = net::defaultPort; ///< 0 picks a free one.
};

/// A match that has started, and how it looks from this machine.
struct Sitting {
    std::shared_ptr<dice::Match> match;
    Venue venue = Venue::Here;
    std::vector<int> ownSeats; ///< Those of the people here.
    /// A sentence on why the match has failed.
    std::function<std::string()> trouble;
    /// Runs once the board has asked for its own removal.
    std::function<void()> playAgain;
};

constexpr std::string_view setupScreenName(Venue venue) {
    return base::names("dice-here", "dice-host", "dice-join")[static_cast<std::size_t>(venue)];
}

/// `plan` belongs to the menu below, which outlives the screen.
void openSetup(SceneContext& context, Venue venue, Plan& plan);
/// Asks for a nickname first if there is none.
void openLobby(SceneContext& context, Venue venue, const Plan& plan);
void openBoard(SceneContext& context, Sitting sitting);

/// Keeps the answer in the settings.
void askForNickname(SceneContext& context, std::string why, std::function<void()> then);

} // namespace pothole::scenes::dice_race
