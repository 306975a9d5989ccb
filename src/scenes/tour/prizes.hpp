#pragma once

#include "../garage.hpp"

/// How medals and rewards are shown.
namespace pothole::scenes {

/// Bronze, silver and gold in a row from `first`, each as a medal if it is earned or else as an empty place.
void drawMedalSlots(gfx::Canvas& canvas, const ui::Shell& shell, gfx::Vec2 first,
                    std::optional<race::Medal> best, float scale = 1);

std::string rewardName(const Game& game, const career::Reward& reward);
/// "New paint! Jade green", for rewards that do not get their screen. Empty if there are none.
std::string rewardNews(const Game& game, std::span<const career::Reward> rewards);

/// It fits a box of 260 by 150 at scale 1.
void drawRewardPicture(gfx::Canvas& canvas, const Game& game, const career::Reward& reward, gfx::Vec2 middle,
                       float scale);

/// The next reward, its price, and a bar that is filled up to `medals`. It is 76 high.
void drawNextReward(gfx::Canvas& canvas, const Game& game, gfx::Vec2 corner, float width, float medals);

} // namespace pothole::scenes
