#include "pothole/race/generator.hpp"
#include "rig.hpp"

#include <set>

namespace pothole::race {
namespace {

Lap endlessLap(int level, Seed seed) {
    return generateEndlessLap(shippedRules(), level, seed, 0, 2000);
}

/// Race laps of every level, and as many laps of obstacle runs.
const std::vector<Lap>& manyLaps() {
    static const std::vector<Lap> laps = [] {
        std::vector<Lap> made;
        for (int level = 1; level <= 12; ++level) {
            for (Seed seed = 1; seed <= 20; ++seed) {
                made.push_back(generateRaceLap(shippedRules(), level, seed));
                made.push_back(endlessLap(level, seed));
            }
        }
        return made;
    }();
    return laps;
}

using Places = std::set<Environment>;
Places everywhere() {
    return {Environment::Countryside, Environment::Desert, Environment::Snow};
}

std::ptrdiff_t vehiclesIn(const Lap& lap) {
    return std::ranges::count(lap.items(), ItemKind::Traffic, &Item::kind);
}

} // namespace

TEST_CASE("a seed and a level fix the whole road, whatever the mode of race, cars and drivers") {
    const auto roadOf = [](const RaceSetup& setup) { return startRace(shippedRules(), setup).road; };
    const Road road = roadOf({.level = 3, .seed = 7});
    CHECK(road ==
          roadOf({.mode = Mode::Versus, .level = 3, .seed = 7, .models = {4, 2}, .drivers = {Bot{}}}));
    CHECK(road != roadOf({.level = 3, .seed = 8}));
    CHECK(road != roadOf({.level = 4, .seed = 7}));
    CHECK(road != roadOf({.level = 3, .seed = 7 + (Seed{1} << 40)}));
}

TEST_CASE("oil is only in the desert, ice and snow piles only in snow, and the rest everywhere") {
    EnumMap<ItemKind, Places> found;
    for (const Lap& lap : manyLaps()) {
        for (const Item& laid : lap.items()) {
            found[laid.kind].insert(lap.sections()[lap.sectionIndexAt(laid.at)].environment);
        }
    }
    CHECK(found[ItemKind::Oil] == Places{Environment::Desert});
    CHECK(found[ItemKind::Ice] == Places{Environment::Snow});
    CHECK(found[ItemKind::SnowPile] == Places{Environment::Snow});
    for (const ItemKind kind :
         {ItemKind::Booster, ItemKind::Pothole, ItemKind::BigPothole, ItemKind::Traffic}) {
        CHECK(found[kind] == everywhere());
    }
}

TEST_CASE("weather keeps to its environments, and every terrain is used") {
    EnumMap<Weather, Places> found;
    std::set<Terrain> terrains;
    for (const Lap& lap : manyLaps()) {
        for (const Section& section : lap.sections()) {
            found[section.weather].insert(section.environment);
            terrains.insert(section.terrain);
        }
    }
    CHECK(found[Weather::Clear] == everywhere());
    CHECK(found[Weather::Fog] == Places{Environment::Countryside, Environment::Snow});
    CHECK(found[Weather::Sandstorm] == Places{Environment::Desert});
    CHECK(found[Weather::Rain] == Places{Environment::Countryside, Environment::Desert});
    CHECK(found[Weather::Snowfall] == Places{Environment::Snow});
    CHECK(terrains.size() == 3);
}

TEST_CASE("each of the twelve levels draws every environment in random order, and shows its landmark") {
    REQUIRE(shippedRules().levelCount() == 12);
    for (int level = 1; level <= 12; ++level) {
        Places atStart;
        Places atEnd;
        int landmarks = 0;
        for (Seed seed = 1; seed <= 100; ++seed) {
            const Lap lap = generateRaceLap(shippedRules(), level, seed);
            atStart.insert(lap.sections().front().environment);
            atEnd.insert(lap.sections().back().environment);
            landmarks += static_cast<int>(
                std::ranges::count(lap.sections(), shippedRules().level(level).landmark, &Section::landmark));
        }
        CHECK(atStart == everywhere());
        CHECK(atEnd == everywhere());
        CHECK(landmarks == 100);
    }
}

TEST_CASE("only the obstacle run has traffic") {
    for (int level = 1; level <= 12; ++level) {
        CHECK(vehiclesIn(generateRaceLap(shippedRules(), level, 1)) == 0);
        CHECK(vehiclesIn(endlessLap(level, 1)) > 0);
    }
}

TEST_CASE("no fixed line avoids the hazards of a lap") {
    const Tuning& tuning = shippedRules().tuning;
    int freeLines = 0;
    for (int level = 1; level <= 12; ++level) {
        for (Seed seed = 1; seed <= 25; ++seed) {
            const Lap lap = generateRaceLap(shippedRules(), level, seed);
            for (Fixed line = -1.8_fx; line <= 1.8_fx; line += 0.05_fx) {
                const auto blocks = [&](const Item& laid) {
                    return laid.kind != ItemKind::Booster &&
                           abs(laid.lane - line) < tuning.car.width + tuning.items[laid.kind].extent.width;
                };
                if (std::ranges::none_of(lap.items(), blocks)) ++freeLines;
            }
        }
    }
    CHECK(freeLines == 0);
}

TEST_CASE("every lap bends, starts clear, keeps its items on the road and has breathers") {
    for (const Lap& lap : manyLaps()) {
        const std::vector<Item>& items = lap.items();
        int breathers = 0;
        for (std::size_t i = 1; i < items.size(); ++i)
            breathers += items[i].at - items[i - 1].at > 30 ? 1 : 0;
        CHECK(breathers >= 5);
        CHECK(real(items.at(0).at) > 100);
        CHECK(std::ranges::all_of(items, [](const Item& laid) { return abs(laid.lane) < 2; }));
        CHECK(std::ranges::any_of(lap.sections(), [](const Section& section) { return section.bend != 0; }));
    }
}

TEST_CASE("the obstacle run gets busier with the levels, and keeps doing so past level 12") {
    const auto vehiclesOn = [](int level) {
        std::ptrdiff_t vehicles = 0;
        for (Seed seed = 1; seed <= 40; ++seed) vehicles += vehiclesIn(endlessLap(level, seed));
        return vehicles;
    };
    // Like with like: the tight bends and snow of the late levels need more room for each vehicle.
    CHECK(vehiclesOn(8) > vehiclesOn(1));
    CHECK(vehiclesOn(20) > vehiclesOn(12));
    CHECK(vehiclesOn(40) > vehiclesOn(20));
    CHECK(std::ranges::is_sorted(shippedRules().levels, {}, &Level::hardestPattern));
}

TEST_CASE("a printed track races to the same result as the road that it was printed from") {
    for (const Mode mode : {Mode::Bot, Mode::Obstacle}) {
        RaceSetup setup{.mode = mode, .level = 12, .seed = 5, .drivers = {Bot{}, Bot{.rank = BotRank::Club}}};
        RaceState generated = startRace(shippedRules(), setup);
        setup.track = trackFrom(trackJson(generateTrack(shippedRules(), mode, 12, 5, 3)));
        RaceState printed = startRace(shippedRules(), setup);
        // The printed laps of an obstacle run are joined into one, so only its first has the same turbos.
        const int ticks = mode == Mode::Obstacle ? 3500 : 360'000;
        race(generated, ticks);
        race(printed, ticks);
        CHECK(printed.cars == generated.cars);
        CHECK(printed.outcome == generated.outcome);
    }
}

TEST_CASE("the printed track of an obstacle run is its laps of fresh road as one") {
    const Track track = generateTrack(shippedRules(), Mode::Obstacle, 2, 5, 2);
    const Lap joined(track.sections, track.items);
    Item last =
        startRace(shippedRules(), {.mode = Mode::Obstacle, .level = 2, .seed = 5}).road.lap(1).items().back();
    last.at += 2000;
    CHECK(real(joined.length()) == 4000);
    CHECK(joined.items().back() == last);
}

} // namespace pothole::race
