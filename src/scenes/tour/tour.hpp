#pragma once

#include "../garage.hpp"

/// The ways between the Tour's screens. Places count from 1.
namespace pothole::scenes {

/// What a finished event of the Tour has changed.
struct TourNews {
    int place = 1;
    career::MedalEvent event = career::MedalEvent::Race;
    career::EventResult result;
    career::TourStanding before;
    career::TourStanding after;

    std::span<const career::Reward> rewards() const {
        return career::rewardsBetween(before.medals(), after.medals());
    }
    bool endsTheTour() const { return after.isComplete() && !before.isComplete(); }
    /// Whether it has earned something that the player must not miss.
    bool isBig() const { return endsTheTour() || !rewards().empty(); }
};

/// The player's car drives from one place to the other, which has the focus.
void openTourMapAt(Game& game, int from, int to);
void openPlace(Game& game, int place, career::MedalEvent focused = career::MedalEvent::Race);

// Each of these takes the place of every screen but the main menu.

/// The host's word on the event, and what it has earned.
void openDebrief(Game& game, TourNews news);
/// One after the other, and `then` at once if there are none.
void openRewards(Game& game, std::span<const career::Reward> rewards, std::function<void()> then);
/// The podium, which leads to the journey's figures, which lead to the credits.
void openFinale(Game& game);
void openJourney(Game& game);
void openCredits(Game& game);

} // namespace pothole::scenes
