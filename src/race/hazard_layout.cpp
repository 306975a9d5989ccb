#include "hazard_layout.hpp"

namespace pothole::race {
namespace {

constexpr Fixed outermostLane = 1.75_fx;
constexpr Fixed shortestBreather = 30;
constexpr Fixed surveyLength = 160; ///< How much road a pattern's stretch takes account of.
constexpr int surveyPoints = 5;
constexpr int favouriteOdds = 4;
constexpr int metresPerClosingSpeed = 2;
constexpr Fixed tightestSqueeze = 0.6_fx; ///< What endless pressure leaves of a pattern's length.

constexpr EnumMap<Environment, ItemKind> byEnvironment(ItemKind countryside, ItemKind desert, ItemKind snow) {
    return base::enumTable<Environment, ItemKind>(
        {{Environment::Countryside, countryside}, {Environment::Desert, desert}, {Environment::Snow, snow}});
}

constexpr EnumMap<Environment, ItemKind> everywhere(ItemKind kind) {
    return byEnvironment(kind, kind, kind);
}

constexpr auto kindsLaid = base::enumTable<Role, EnumMap<Environment, ItemKind>>({
    {Role::Booster, everywhere(ItemKind::Booster)},
    {Role::Pothole, everywhere(ItemKind::Pothole)},
    {Role::BigPothole, everywhere(ItemKind::BigPothole)},
    {Role::Slick, byEnvironment(ItemKind::BigPothole, ItemKind::Oil, ItemKind::Ice)},
    {Role::Block, byEnvironment(ItemKind::BigPothole, ItemKind::BigPothole, ItemKind::SnowPile)},
    {Role::SmallVehicle, everywhere(ItemKind::Traffic)},
    {Role::LongVehicle, everywhere(ItemKind::Traffic)},
});

struct LaidVehicle {
    Fixed at;
    Fixed speedLimit;
};

class HazardLayer {
public:
    HazardLayer(base::Random& random, const Rules& rules, int level, const Lap& lap, bool traffic)
        : m_random(random), m_rules(rules), m_level(rules.level(level)), m_road(lap),
          m_end(lap.length() - rules.layout.clearEnd),
          m_pressure(1 + rules.layout.pressurePerLap * std::clamp(level - rules.levelCount(), 0, 10'000)) {
        for (const Pattern& pattern : rules.patterns) m_odds.push_back(oddsOf(pattern, traffic));
    }

    std::vector<Item> lay() {
        Fixed at = m_rules.layout.clearStart;
        while (at < m_end) {
            const Pattern& pattern = m_rules.patterns[m_random.weighted(m_odds)];
            if (pattern.hasVehicles()) at = std::max(at, clearOfTraffic(at));
            const Fixed stretch = stretchFrom(at) * lerp(tightestSqueeze, 1, 1 / m_pressure);
            at = place(pattern, at, stretch);
            // Pressure eats into the breather, but never into its last metres.
            const Fixed drawn = m_random.between(m_level.breather.low, m_level.breather.high);
            at += (shortestBreather + std::max(Fixed(0), drawn - shortestBreather) / m_pressure) *
                  (1 + stretch) / 2;
        }
        closeFreeLines();
        return std::move(m_items);
    }

private:
    int oddsOf(const Pattern& pattern, bool traffic) const {
        if (pattern.difficulty > m_level.hardestPattern) return 0;
        // A level leans towards the hardest patterns it knows.
        int odds = pattern.odds * (1 + pattern.difficulty);
        if (std::ranges::count(m_level.favourites, pattern.name) > 0) odds *= favouriteOdds;
        if (!pattern.hasVehicles()) return odds;
        return traffic ? odds * std::min(m_pressure * m_level.trafficOdds, Fixed(100)).whole() : 0;
    }

    /// How many times more road a swerve takes here than on straight dry asphalt.
    Fixed stretchFrom(Fixed at) const {
        const Tuning& tuning = m_rules.tuning;
        Fixed stretch = 0.85_fx;
        for (int i = 0; i < surveyPoints; ++i) {
            const Surface surface = m_road.surfaceAt(at + surveyLength * i / (surveyPoints - 1));
            const Fixed speed = tuning.terrainSpeed[surface.terrain];
            const Fixed steeringLeft =
                tuning.weatherGrip[surface.weather] - abs(surface.bend) * speed * 0.4_fx;
            stretch = std::max(stretch, speed / std::max(steeringLeft, 0.4_fx));
        }
        return stretch;
    }

    Fixed speedLimitAt(Fixed at) const {
        return m_rules.layout.trafficSpeed * m_rules.tuning.terrainSpeed[m_road.surfaceAt(at).terrain];
    }

    /// The first place for more traffic. Vehicles close up as they drive, the more so when those ahead are
    /// slower, and two patterns that merge can shut the road.
    Fixed clearOfTraffic(Fixed at) const {
        if (!m_lastVehicle) return at;
        const Fixed gap = m_rules.layout.trafficBreather * stretchFrom(at);
        const Fixed limitAhead = std::min(speedLimitAt(at), speedLimitAt(m_lastVehicle->at + gap));
        const Fixed closing = std::max(Fixed(0), m_lastVehicle->speedLimit - limitAhead);
        return m_lastVehicle->at + gap + closing * metresPerClosingSpeed;
    }

    /// Returns where the pattern ends.
    Fixed place(const Pattern& pattern, Fixed start, Fixed stretch) {
        const int mirror = m_random.chance(0.5_fx) ? 1 : -1;
        const Fixed shift = m_random.between(-pattern.shift, pattern.shift);
        Fixed end = start;
        for (const PatternItem& planned : pattern.items) {
            const Fixed at = roundTo(start + planned.at * stretch, 0.1_fx);
            if (at > m_end) continue;
            Item item{.kind = kindOf(planned.role, m_road.surfaceAt(at).environment), .at = at};
            item.lane =
                roundTo(std::clamp(planned.lane * mirror + shift, -outermostLane, outermostLane), 0.01_fx);
            if (planned.toLane) item.toLane = *planned.toLane * mirror;
            if (item.kind == ItemKind::Traffic) makeVehicle(item, planned.role, speedLimitAt(start));
            // Traffic drives on, and could close the gap beside a pile.
            const bool inWake = m_lastVehicle && at < m_lastVehicle->at + m_rules.layout.trafficWake;
            if (item.kind == ItemKind::SnowPile && inWake) item.kind = ItemKind::BigPothole;
            m_items.push_back(item);
            end = std::max(end, at);
        }
        return end;
    }

    void makeVehicle(Item& item, Role role, Fixed speedLimit) {
        const Layout& layout = m_rules.layout;
        if (role == Role::LongVehicle) {
            item.vehicle = m_random.chance(0.5_fx) ? VehicleKind::Bus : VehicleKind::Lorry;
        } else {
            item.vehicle = m_random.chance(0.7_fx) ? VehicleKind::Car : VehicleKind::Van;
        }
        // Faster towards the left, so that vehicles side by side never stay so.
        const Fixed leftness = (roadEdge - item.lane) / (roadEdge * 2);
        const Fixed share = lerp(layout.trafficShare.low, layout.trafficShare.high, leftness);
        item.speed = roundTo(speedLimit * share, 1);
        // Off the middle of its lane, so that a lane line is no safe place.
        item.lane += roundTo(m_random.between(-layout.trafficJitter, layout.trafficJitter), 0.01_fx);
        if (!m_lastVehicle || item.at > m_lastVehicle->at) m_lastVehicle = {item.at, speedLimit};
    }

    /// Chance may leave a line that meets nothing all lap long. Each such line gets a pothole.
    void closeFreeLines() {
        constexpr Fixed step = 0.05_fx;
        const Tuning& tuning = m_rules.tuning;
        const auto reachOf = [&](ItemKind kind) {
            return tuning.car.width + tuning.items[kind].extent.width - step;
        };
        for (Fixed line = -tuning.steering.vergeLane; line <= tuning.steering.vergeLane; line += step) {
            const bool blocked = std::ranges::any_of(m_items, [&](const Item& item) {
                return item.kind != ItemKind::Booster && item.kind != ItemKind::Traffic &&
                       abs(item.lane - line) <= reachOf(item.kind);
            });
            if (blocked) continue;
            const Fixed lane = std::min(line + reachOf(ItemKind::Pothole), outermostLane);
            m_items.push_back({ItemKind::Pothole, middleOfLongestBreather(), lane});
        }
    }

    Fixed middleOfLongestBreather() const {
        std::vector<Fixed> places{m_end};
        for (const Item& item : m_items) places.push_back(item.at);
        std::ranges::sort(places);
        Range longest{m_end, m_end};
        for (std::size_t i = 1; i < places.size(); ++i) {
            if (places[i] - places[i - 1] > longest.high - longest.low) longest = {places[i - 1], places[i]};
        }
        return roundTo((longest.low + longest.high) / 2, 0.1_fx);
    }

    base::Random& m_random;
    const Rules& m_rules;
    const Level& m_level;
    Road m_road;
    Fixed m_end;
    Fixed m_pressure;
    std::vector<int> m_odds;
    std::vector<Item> m_items;
    std::optional<LaidVehicle> m_lastVehicle;
};

} // namespace

ItemKind kindOf(Role role, Environment environment) {
    return kindsLaid[role][environment];
}

std::vector<Item> layHazards(base::Random& random, const Rules& rules, int level, const Lap& lap,
                             bool traffic) {
    return HazardLayer(random, rules, level, lap, traffic).lay();
}

} // namespace pothole::race
