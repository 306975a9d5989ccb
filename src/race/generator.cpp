#include "pothole/race/generator.hpp"

#include "hazard_layout.hpp"
#include "zones.hpp"

#include <fmt/format.h>

namespace pothole::race {
namespace {

/// Cuts zones into straights and bends.
class SectionCutter {
public:
    SectionCutter(base::Random& random, const Level& level, const Layout& layout)
        : m_random(random), m_level(level), m_layout(layout) {}

    std::vector<Section> cut(const std::vector<Section>& zones) {
        const auto home = std::ranges::find(zones, m_level.home, &Section::environment);
        for (auto zone = zones.begin(); zone != zones.end(); ++zone) {
            m_zone = *zone;
            const Fixed runIn = zone + 1 == zones.end() ? m_layout.clearEnd : 0;
            const Fixed landmark = zone == home ? m_layout.landmarkStraight : 0;
            if (zone == zones.begin()) add(m_layout.clearStart, 0);
            wind(m_zone.length - landmark - runIn);
            if (landmark > 0) add(landmark, 0).landmark = m_level.landmark;
            if (m_zone.length > 0) add(m_zone.length, 0);
        }
        return std::move(m_sections);
    }

private:
    Section& add(Fixed length, Fixed bend) {
        Section& section = m_sections.emplace_back(m_zone);
        section.length = std::min(length, m_zone.length);
        section.bend = bend;
        m_zone.length -= section.length;
        return section;
    }

    void wind(Fixed length) {
        while (length >= m_layout.section.low) {
            Fixed piece = drawMetres(m_random, m_layout.section);
            if (length - piece < m_layout.section.low) piece = length;
            add(piece, drawBend());
            length -= piece;
        }
    }

    Fixed drawBend() {
        if (!m_random.chance(m_level.bendChance)) return 0;
        // Mostly left after right, which reads as a winding road.
        if (m_random.chance(0.8_fx)) m_direction = -m_direction;
        return roundTo(m_random.between(m_level.bend.low, m_level.bend.high), 0.01_fx) * m_direction;
    }

    base::Random& m_random;
    const Level& m_level;
    const Layout& m_layout;
    Section m_zone; // Its length is what is still to be cut.
    int m_direction = m_random.chance(0.5_fx) ? 1 : -1;
    std::vector<Section> m_sections;
};

Lap generateLap(const Rules& rules, int levelNumber, base::Random random, Fixed length, bool traffic) {
    const Level& level = rules.level(levelNumber);
    const auto zones = drawZones(random, level, rules.layout, length);
    const Lap bare(SectionCutter(random, level, rules.layout).cut(zones), {});
    return {bare.sections(), layHazards(random, rules, levelNumber, bare, traffic)};
}

base::Random randomFor(Seed seed, int level, int endlessLap) {
    constexpr std::uint64_t streamsPerLap = 1024;
    return base::Random::seeded(static_cast<std::uint64_t>(seed),
                                static_cast<std::uint64_t>(endlessLap) * streamsPerLap +
                                    static_cast<std::uint64_t>(level));
}

} // namespace

Lap generateRaceLap(const Rules& rules, int level, Seed seed) {
    return generateLap(rules, level, randomFor(seed, level, 0), rules.level(level).lapLength, false);
}

Lap generateEndlessLap(const Rules& rules, int firstLevel, Seed seed, int lapIndex, Fixed length) {
    return generateLap(rules, firstLevel + lapIndex, randomFor(seed, firstLevel, lapIndex + 1), length, true);
}

Track generateTrack(const Rules& rules, Mode mode, int level, Seed seed, int laps) {
    Track track{
        .name = fmt::format("{}, seed {}", rules.level(level).name, seed), .level = level, .seed = seed};
    const auto join = [&](const Lap& lap, Fixed start) {
        track.sections.insert(track.sections.end(), lap.sections().begin(), lap.sections().end());
        for (const Item& item : lap.items()) track.items.emplace_back(item).at += start;
    };
    if (mode == Mode::Obstacle) {
        const Fixed length = rules.layout.endlessLap;
        track.laps = 1;
        for (int lap = 0; lap < laps; ++lap)
            join(generateEndlessLap(rules, level, seed, lap, length), length * lap);
    } else {
        track.laps = laps;
        join(generateRaceLap(rules, level, seed), 0);
    }
    return track;
}

} // namespace pothole::race
