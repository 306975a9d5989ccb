#include "../celebration.hpp"
#include "ceremony.hpp"
#include "prizes.hpp"
#include "tour.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using career::RewardKind;

/// Unveils the first of some rewards, and leads to the rest.
class RewardScreen final : public Ceremony {
public:
    RewardScreen(Game& game, std::span<const career::Reward> rewards, std::function<void()> then)
        : Ceremony(game, Background::Plain), m_rewards(rewards), m_then(std::move(then)) {
        celebrate();
    }

    std::string_view name() const override { return "reward"; }

private:
    const career::Reward& reward() const { return m_rewards.front(); }

    std::vector<ui::MenuItem> buttons() override {
        std::vector<ui::MenuItem> all{{text("hint.go_on"), {}, [this] { goOn(); }}};
        if (reward().kind != RewardKind::Reverse) all.push_back({text("reward.use"), {}, [this] { use(); }});
        return all;
    }

    void use() {
        storage::PlayerSettings& player = shell().settings().player(0);
        (reward().kind == RewardKind::Car ? player.car : player.paint) = reward().id;
        // A new car is best seen in its own colours.
        if (reward().kind == RewardKind::Car) player.paint.clear();
        goOn();
    }

    void goOn() { openRewards(game(), m_rewards.subspan(1), m_then); }

    std::string about() const {
        if (reward().kind == RewardKind::Car) return text(fmt::format("car.{}.about", reward().id));
        return text(fmt::format("reward.{}.about", base::nameOf(reward().kind)));
    }

    void drawContent(Canvas& canvas) override {
        const Vec2 middle{stage.middle().x, 268};
        drawRays(canvas, middle, 620, age() + 0.3F);
        // It drives in from the left, and rocks as it stops.
        const float arrived = 1 - std::pow(1 - ramp(age(), 0, 0.6F), 3.F);
        drawRewardPicture(canvas, game(), reward(),
                          middle + Vec2{-900 * (1 - arrived), 3 * std::sin(3 * age())}, 1.45F);
        drawHeadline(canvas, nameIn(shell().text, "reward", reward().kind),
                     text("reward.earned_at", reward().price), true, age());
        drawText(canvas, rewardName(game(), reward()), {middle.x, 424},
                 {54, colors::paper, Align::Middle, 900, true});
        drawText(canvas, about(), {middle.x, 478}, {24, colors::paper, Align::Middle, 1100, true});
        if (m_rewards.size() == 1)
            drawNextReward(canvas, game(), {middle.x - 210, 512}, 420, real(standingOf(game()).medals()));
    }

    std::span<const career::Reward> m_rewards;
    std::function<void()> m_then;
};

} // namespace

void openRewards(Game& game, std::span<const career::Reward> rewards, std::function<void()> then) {
    game.shell.scenes.keepOnly(1);
    if (rewards.empty()) {
        then();
    } else {
        game.shell.scenes.push<RewardScreen>(game, rewards, std::move(then));
    }
}

} // namespace pothole::scenes
