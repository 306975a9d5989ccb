#include "zones.hpp"

namespace pothole::race {
namespace {

template <class Enum>
Enum drawFitting(base::Random& random, EnumMap<Enum, int> odds, const EnumMap<Enum, int>& fit) {
    for (const Enum value : base::valuesOf<Enum>) odds[value] *= fit[value];
    return static_cast<Enum>(random.weighted(odds.values));
}

/// In random order, but never all alike and never without the level's own.
std::vector<Environment> drawEnvironments(base::Random& random, const Level& level, std::size_t count) {
    std::vector<Environment> drawn(count);
    for (Environment& environment : drawn) {
        environment = static_cast<Environment>(random.weighted(level.environmentOdds.values));
    }
    const auto atHome = static_cast<std::size_t>(std::ranges::count(drawn, level.home));
    const std::size_t place = random.below(static_cast<std::uint32_t>(count));
    if (atHome == 0) drawn[place] = level.home;
    if (atHome == count) {
        auto odds = level.environmentOdds;
        odds[level.home] = 0;
        drawn[place] = static_cast<Environment>(random.weighted(odds.values));
    }
    return drawn;
}

} // namespace

Fixed drawMetres(base::Random& random, Range range) {
    return random.between(range.low.whole(), range.high.whole());
}

std::vector<Section> drawZones(base::Random& random, const Level& level, const Layout& layout, Fixed length) {
    const int count = std::max(2, wholeTimes(length, drawMetres(random, layout.zone)));
    std::vector<Section> zones;
    Fixed left = length;
    for (const Environment environment : drawEnvironments(random, level, static_cast<std::size_t>(count))) {
        const int toCome = count - static_cast<int>(zones.size());
        const Fixed even = (left / toCome).whole();
        Section& zone = zones.emplace_back();
        zone.length = toCome == 1 ? left : drawMetres(random, {even - 30, even + 30});
        zone.environment = environment;
        zone.terrain = drawFitting(random, level.terrainOdds, layout.terrainFit[environment]);
        zone.weather = drawFitting(random, level.weatherOdds, layout.weatherFit[environment]);
        left -= zone.length;
    }
    return zones;
}

} // namespace pothole::race
