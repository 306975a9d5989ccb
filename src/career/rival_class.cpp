#include "rival_class.hpp"

#include "pothole/race/pack.hpp"

namespace pothole::career {
namespace {

/// About 3 s over three laps of a circuit, and never under 2: by then the other car has long been out of
/// sight.
bool isFarAhead(std::int64_t ticks, std::int64_t otherTicks) {
    return otherTicks - ticks >= std::max<std::int64_t>(ticks / 40, std::int64_t{2} * race::ticksPerSecond);
}

} // namespace

std::optional<race::BotRank> suggestedClass(const race::RaceState& finished) {
    const auto rank = race::classOf(finished);
    int bestPlayer = race::maxTicks;
    std::vector<int> rivals;
    for (std::size_t seat = 0; seat < finished.cars.size(); ++seat) {
        const int ticks = finished.finishTick(finished.cars[seat]).value_or(race::maxTicks);
        if (finished.playerIn(seat)) {
            bestPlayer = std::min(bestPlayer, ticks);
        } else {
            rivals.push_back(ticks);
        }
    }
    if (!rank || rivals.empty()) return std::nullopt;
    const auto [firstRival, lastRival] = std::ranges::minmax(rivals);
    const auto& ranks = base::valuesOf<race::BotRank>;
    const auto index = static_cast<std::size_t>(*rank);
    if (isFarAhead(bestPlayer, firstRival) && index + 1 < ranks.size()) return ranks[index + 1];
    if (isFarAhead(lastRival, bestPlayer) && index > 0) return ranks[index - 1];
    return std::nullopt;
}

race::RaceSetup inClass(race::RaceSetup setup, race::BotRank rank) {
    for (race::Entrant& entrant : setup.entrants) {
        auto* bot = std::get_if<race::Bot>(&entrant.driver);
        if (bot != nullptr && entrant.rival) bot->rank = rank;
    }
    return setup;
}

} // namespace pothole::career
