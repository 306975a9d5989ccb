#pragma once

#include "pothole/race/state.hpp"

#include <span>

/// What the Tour's medals earn. They are never spent, and nothing that they earn is faster than the rest.
namespace pothole::career {

enum class RewardKind : std::uint8_t { Car, Paint, Reverse };
constexpr auto enumNames(RewardKind /*tag*/) {
    return base::names("car", "paint", "reverse");
}

struct Reward {
    int price = 0; ///< In medals.
    RewardKind kind = RewardKind::Car;
    std::string_view id; ///< Of the model, of the paint, or of the stock cup whose circuits it turns round.
    std::uint32_t colour = 0; ///< Of a paint.
};

/// The cheapest first.
std::span<const Reward> allRewards();

/// Null once all are earned.
const Reward* nextReward(int medals);
/// What is earned on the way from one number of medals to another.
std::span<const Reward> rewardsBetween(int before, int after);

/// Null for what is no reward, and so is open from the start.
const Reward* findReward(RewardKind kind, std::string_view id);
const Reward* rewardFor(race::CircuitChoice circuit);

} // namespace pothole::career
