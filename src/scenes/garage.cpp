#include "garage.hpp"

#include "career/earnings.hpp"
#include "scene_kit/record_book.hpp"
#include "view/people.hpp"

namespace pothole::scenes {

career::TourStanding standingOf(const Game& game) {
    return {game.tour, game.progress, game.records().all()};
}

storage::Achievements achievementsOf(const Game& game) {
    storage::Achievements all = game.records().all();
    all.catchUpWith(career::provedByDuels(game.rules, game.tour, game.progress));
    return all;
}

const career::Reward* stillLocked(const Game& game, const career::Reward* reward, Access access) {
    return reward != nullptr && access == Access::Earned && standingOf(game).medals() < reward->price
               ? reward
               : nullptr;
}

const career::Reward* lockOnModel(const Game& game, std::size_t model, Access access) {
    return stillLocked(game, career::findReward(career::RewardKind::Car, game.rules.models[model].name),
                       access);
}

const career::Reward* lockOnRoad(const Game& game, std::optional<race::CircuitChoice> circuit,
                                 Access access) {
    return circuit ? stillLocked(game, career::rewardFor(*circuit), access) : nullptr;
}

std::string lockText(const Game& game, const career::Reward& lock) {
    return game.shell.text("reward.locked", lock.price, standingOf(game).medals());
}

std::size_t ownModel(const Game& game, Access access) {
    const std::size_t last = game.rules.findModel(game.shell.settings().player(0).car).value_or(0);
    return lockOnModel(game, last, access) == nullptr ? last : 0;
}

std::vector<const career::Reward*> openPaints(const Game& game, Access access) {
    std::vector<const career::Reward*> paints{nullptr};
    for (const career::Reward& reward : career::allRewards()) {
        if (reward.kind == career::RewardKind::Paint && stillLocked(game, &reward, access) == nullptr)
            paints.push_back(&reward);
    }
    return paints;
}

const career::Reward* paintOf(const Game& game, std::size_t player, Access access) {
    const career::Reward* chosen =
        career::findReward(career::RewardKind::Paint, game.shell.settings().player(player).paint);
    return stillLocked(game, chosen, access) == nullptr ? chosen : nullptr;
}

view::CarLook playersCar(const Game& game, std::string_view model, std::size_t player, Access access) {
    const career::Reward* paint = paintOf(game, player, access);
    return {model, paint != nullptr ? std::optional(gfx::rgb(paint->colour)) : std::nullopt, true};
}

view::CarLook carInSeat(const Game& game, const race::RaceState& state, std::size_t seat) {
    const std::string& model = state.cars[seat].model.name;
    const auto player = state.playerIn(seat);
    return player ? playersCar(game, model, *player,
                               accessFor(view::peopleCount(state), state.trackName.has_value()))
                  : view::CarLook{.model = model, .isLarge = true};
}

} // namespace pothole::scenes
