#include "rewards.hpp"

#include "cup.hpp"

namespace pothole::career {
namespace {

/// `pothole-trials tour` measures how often they come.
constexpr std::array rewardList{
    Reward{1, RewardKind::Paint, "jade", 0x19c795},
    Reward{4, RewardKind::Car, "cricket"},
    Reward{9, RewardKind::Paint, "lotus", 0xff7fb4},
    Reward{14, RewardKind::Car, "otter"},
    Reward{19, RewardKind::Reverse, "lotus"},
    Reward{24, RewardKind::Car, "sandfox"},
    Reward{28, RewardKind::Paint, "sky", 0x62b8ff},
    Reward{32, RewardKind::Car, "swallow"},
    Reward{36, RewardKind::Reverse, "lantern"},
    Reward{40, RewardKind::Car, "rhino"},
    Reward{44, RewardKind::Paint, "sunset", 0xff6a2b},
    Reward{48, RewardKind::Car, "elephant"},
    Reward{52, RewardKind::Reverse, "cloud"},
    Reward{56, RewardKind::Paint, "indigo", 0x5560e8},
    Reward{61, RewardKind::Paint, "pearl", 0xe9eef7},
    Reward{67, RewardKind::Paint, "lacquer", 0x9c1526},
    Reward{76, RewardKind::Paint, "charcoal", 0x2e3342},
    Reward{90, RewardKind::Paint, "gold", 0xf0b429},
};
static_assert(std::ranges::is_sorted(rewardList, {}, &Reward::price));

} // namespace

std::span<const Reward> allRewards() {
    return rewardList;
}

const Reward* nextReward(int medals) {
    const std::span<const Reward> ahead = rewardsBetween(medals, rewardList.back().price);
    return ahead.empty() ? nullptr : &ahead.front();
}

std::span<const Reward> rewardsBetween(int before, int after) {
    const auto firstAbove = [](int medals) {
        return std::ranges::upper_bound(rewardList, medals, {}, &Reward::price);
    };
    return {firstAbove(before), firstAbove(std::max(before, after))};
}

const Reward* findReward(RewardKind kind, std::string_view id) {
    for (const Reward& reward : rewardList) {
        if (reward.kind == kind && reward.id == id) return &reward;
    }
    return nullptr;
}

const Reward* rewardFor(race::CircuitChoice circuit) {
    if (circuit.direction != race::Direction::Reverse) return nullptr;
    for (const StockCup& cup : stockCups) {
        if (std::ranges::count(cup.circuits(), circuit.number, &race::CircuitChoice::number) > 0)
            return findReward(RewardKind::Reverse, cup.id);
    }
    return nullptr;
}

} // namespace pothole::career
