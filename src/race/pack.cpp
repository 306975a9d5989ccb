#include "pothole/race/pack.hpp"

#include "pothole/base/error.hpp"

namespace pothole::race {
namespace {

constexpr std::uint64_t gridStream = std::uint64_t{1} << 42U;

} // namespace

std::vector<Entrant> fillGrid(const Rules& rules, std::vector<Entrant> entrants, std::size_t cars,
                              BotRank rank, Seed seed) {
    std::vector<Entrant> waiting;
    for (const Rival& rival : rules.rivals) {
        const std::size_t model = rules.findModel(rival.car).value_or(0);
        if (std::ranges::count(entrants, model, &Entrant::model) > 0) continue;
        waiting.push_back({.model = model,
                           .driver = Bot{.rank = rank, .manner = rival.manner},
                           .rival = static_cast<int>(&rival - rules.rivals.data())});
    }
    if (entrants.size() + waiting.size() < cars) base::fail("a race of this kind cannot have {} cars", cars);

    auto random = base::Random::seeded(static_cast<std::uint64_t>(seed), gridStream);
    while (entrants.size() < cars) {
        const auto drawn = waiting.begin() + random.below(static_cast<std::uint32_t>(waiting.size()));
        const Fixed towardsFront = Fixed(static_cast<int>(entrants.size())) / static_cast<int>(cars);
        std::get<Bot>(entrants.emplace_back(*drawn).driver).form =
            rules.tuning.pack.bestForm - rules.tuning.pack.formSpread * towardsFront;
        waiting.erase(drawn);
    }
    return entrants;
}

BotSkill skillOf(const Bot& bot, const Rules& rules) {
    BotSkill skill = rules.bots[bot.rank];
    if (!bot.manner) return skill;
    const MannerTuning& manner = rules.tuning.pack.manners[*bot.manner];
    skill.cornerNerve = std::max(skill.cornerNerve + manner.nerve + bot.form, 0.3_fx);
    skill.wetNerve += manner.wetNerve;
    skill.brakingShare += manner.braking + bot.form;
    skill.driftChance += manner.driftChance;
    skill.mistakeChance += manner.mistakeChance;
    return skill;
}

const Rival* rivalIn(const Car& car, const Rules& rules) {
    return car.rival && *car.rival < std::ssize(rules.rivals)
               ? &rules.rivals[static_cast<std::size_t>(*car.rival)]
               : nullptr;
}

std::optional<BotRank> classOf(const RaceState& state) {
    for (const Driver& driver : state.drivers) {
        if (const auto* bot = std::get_if<Bot>(&driver); bot != nullptr && bot->manner) return bot->rank;
    }
    return std::nullopt;
}

} // namespace pothole::race
