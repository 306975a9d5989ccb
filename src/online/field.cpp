#include "field.hpp"

#include "pothole/base/text.hpp"
#include "pothole/race/pack.hpp"

#include <fmt/core.h>

namespace pothole::online {

std::vector<race::Entrant> fieldOf(const race::Rules& rules, const Plan& plan,
                                   const std::vector<Player>& people, const ServerSettings& settings,
                                   race::Seed seed) {
    std::vector<race::Entrant> field;
    for (const Player& person : people) {
        const std::size_t seat = field.size();
        field.push_back({.model = settings.models.at(seat).value_or(static_cast<std::size_t>(person.model)),
                         .player = seat < race::maxPlayers ? std::optional(seat) : std::nullopt,
                         .help = person.help});
    }
    if (plan.mode == race::Mode::Pack)
        field = fillGrid(rules, std::move(field), static_cast<std::size_t>(plan.cars), plan.rivals, seed);
    while (field.size() < carCount(plan.mode) && plan.mode != race::Mode::Pack) {
        field.push_back({.model = otherModel(rules, field.front().model, 1),
                         .driver = race::Bot{.rank = plan.rivals},
                         .hasHp = false});
    }
    for (std::size_t seat = people.size(); seat < field.size(); ++seat) {
        race::Entrant& bot = field[seat];
        if (settings.models[seat])
            bot = {*settings.models[seat], race::Bot{.rank = plan.rivals}, {}, bot.hasHp};
        if (settings.drivers[seat]) bot.driver = *settings.drivers[seat];
    }
    return field;
}

Player toldApart(Player player, const std::vector<Player>& others, const race::Rules& rules) {
    const auto models = static_cast<int>(rules.models.size());
    for (int tries = 0; tries < models && std::ranges::count(others, player.model, &Player::model) > 0;
         ++tries)
        player.model = (player.model + 1) % models;

    constexpr std::size_t roomForNumber = 3;
    const std::string stem =
        base::encodeUtf8(base::decodeUtf8(player.name).substr(0, mostNameLetters - roomForNumber));
    for (int number = player.name.empty() ? 1 : 2;
         player.name.empty() || std::ranges::count(others, player.name, &Player::name) > 0; ++number)
        player.name = stem.empty() ? fmt::format("P{}", number) : fmt::format("{} {}", stem, number);
    return player;
}

} // namespace pothole::online
