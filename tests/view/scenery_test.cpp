// Scenery files, and where their things come to stand.
#include "stage.hpp"
#include "support/files.hpp"
#include "view/world/planter.hpp"

#include <doctest/doctest.h>

#include <set>

namespace pothole::test {
namespace {

/// A race's land, without a view of it.
struct Survey {
    explicit Survey(const race::RaceSetup& setup) : state(startRace(viewRules(), setup)) {}

    race::RaceState state;
    view::RoadShape shape{state.road, viewRules().tuning, 0};
    view::Site site{viewArt(), viewRules(), state, shape};
    view::Planter planter{site};

    std::vector<view::GridPlace> cellsRound(double metres) const {
        const view::GridPlace middle = view::GridPlace::of(shape.at(metres).middle, view::cellSize);
        std::vector<view::GridPlace> cells(25);
        for (int i = 0; i < 25; ++i) cells[static_cast<std::size_t>(i)] = middle.moved(i % 5 - 2, i / 5 - 2);
        return cells;
    }

    std::vector<view::Prop> propsOf(std::span<const view::GridPlace> cells) {
        std::vector<view::Prop> props;
        for (const view::GridPlace cell : cells)
            std::ranges::copy(planter.propsOf(cell), std::back_inserter(props));
        return props;
    }
};

const view::Scenery& sceneryOfLevel(int number) {
    const race::Level& level = viewRules().level(number);
    return viewArt().scenery(level, level.home);
}

/// Whether a prop is a part of another, and so stands where that says.
bool isPartOfAnother(const view::Prop& prop) {
    return std::ranges::any_of(prop.scenery->things, [&](const auto& named) {
        return std::ranges::any_of(named.second.parts, [&](const view::Part& part) {
            const auto* const* thing = std::get_if<const view::Thing*>(&part.shape);
            return thing && *thing == prop.thing;
        });
    });
}

std::string refusalOfScenery(std::string_view ground, std::string_view things, std::string_view side) {
    const TempFolder folder;
    const auto file = folder.write(
        "place.json", fmt::format(R"({{"barrier": "barrier_snow", "ground": [{}], "things": {{{}}},
        "sides": {{"both": {{{}}}}}, "zones": [{{"name": "all", "length": 99, "inside": "both", "outside": "both"}}]}})",
                                  ground, things, side));
    const std::string message = errorOf([&] { const view::Scenery scenery(file, viewArt().atlas); });
    return contains(message, "place.json") ? message.substr(message.find("place.json")) : message;
}

} // namespace

TEST_CASE("every place has a scenery and a page of its own") {
    std::set<const gfx::Page*> pages;
    for (int level = 1; level <= viewRules().levelCount(); ++level) {
        const gfx::Page* page = sceneryOfLevel(level).sides.begin()->second.barrier.page;
        CHECK(page->file(false).stem() == viewRules().level(level).id);
        pages.insert(page);
    }
    CHECK(std::ssize(pages) == viewRules().levelCount());
}

TEST_CASE(
    "all of a place's set pieces find room on its circuit, both ways round, and there are three or more") {
    for (int level = 1; level <= viewRules().circuitCount(); ++level) {
        std::size_t wanted = 0;
        for (const view::Zone& zone : sceneryOfLevel(level).zones) wanted += zone.setPieces.size();
        for (const race::Direction direction : base::valuesOf<race::Direction>) {
            INFO("circuit ", level, " ", std::string(base::nameOf(direction)));
            Survey survey(stockCircuitSetup(level, direction));
            for (int metres = 0; metres < survey.state.road.lapLength(); metres += 100)
                survey.planter.setPieces.placeNear(survey.site, survey.shape.at(metres).middle);
            std::set<const view::Thing*> kinds;
            for (const auto& sight : survey.planter.setPieces.sights()) kinds.insert(sight.whole.thing);
            CHECK(survey.planter.setPieces.sights().size() == wanted);
            CHECK(kinds.size() >= 3);
            CHECK(view::landmarkAt(viewArt(), viewRules(), survey.state));
        }
    }
}

TEST_CASE("a reversed circuit has the same zones in the same spots") {
    const Survey forward(stockCircuitSetup(3));
    const Survey reverse(stockCircuitSetup(3, race::Direction::Reverse));
    const double lap = view::toDouble(forward.state.road.lapLength());
    for (int step = 0; step < 40; ++step) {
        const double metres = lap * (step + 0.37) / 40;
        CHECK(&forward.site.zoning.at(metres).on(1) == &reverse.site.zoning.at(lap - metres).on(-1));
    }
}

TEST_CASE("on a circuit of one's own, the landmark is where it was put") {
    const Stage stage(paperClip(R"(, "landmark": "floating_market")"));
    const view::Locality locality = view::Zoning(viewArt(), viewRules(), stage.state).at(150);
    CHECK(locality.zone->name == "floating_market");
    CHECK(locality.middle == doctest::Approx(150));
}

TEST_CASE("an open road has its place in its home environment, with the landmark's zone at the landmark") {
    for (int level = 1; level <= viewRules().levelCount(); ++level) {
        CAPTURE(level);
        const Survey survey({.level = level});
        const race::Lap& lap = survey.state.road.lap(0);
        for (std::size_t index = 0; index < lap.sections().size(); ++index) {
            const race::Section& section = lap.sections()[index];
            const view::Locality locality =
                survey.site.zoning.at(view::toDouble(lap.startOf(index) + section.length / 2));
            if (section.landmark) CHECK(locality.zone->name == *section.landmark);
            if (locality.zone->name != viewRules().level(level).landmark)
                CHECK((locality.scenery == &sceneryOfLevel(level)) ==
                      (section.environment == viewRules().level(level).home));
        }
    }
}

TEST_CASE("nothing stands in another's room, or in the wrong element") {
    for (int level = 1; level <= viewRules().circuitCount(); ++level) {
        CAPTURE(level);
        Survey survey(stockCircuitSetup(level));
        std::vector<view::Prop> props = survey.propsOf(survey.cellsRound(500));
        std::erase_if(
            props, [](const view::Prop& prop) { return !prop.thing->takesRoom() || isPartOfAnother(prop); });
        CHECK(props.size() > 10);
        int overlaps = 0;
        int misplaced = 0;
        std::vector<view::Footprint> rooms;
        for (const view::Prop& prop : props) {
            const view::Footprint room = prop.footprintOf(prop.thing->room);
            overlaps += static_cast<int>(std::ranges::count_if(
                rooms, [&](const view::Footprint& other) { return other.overlaps(room); }));
            rooms.push_back(room);
            const bool isAfloat = survey.site.relief.isWaterAt(room.middle());
            misplaced +=
                prop.thing->footing == (isAfloat ? view::Footing::Land : view::Footing::Water) ? 1 : 0;
        }
        CHECK(overlaps == 0);
        CHECK(misplaced == 0);
    }
}

TEST_CASE("the same things grow whichever way the land is come upon, and in every race") {
    const auto spotsOf = [](race::Seed seed, bool backwards) {
        race::RaceSetup setup = stockCircuitSetup(3);
        setup.seed = seed;
        Survey survey(setup);
        std::vector<view::GridPlace> cells = survey.cellsRound(700);
        if (backwards) std::ranges::reverse(cells);
        std::set<std::pair<double, double>> spots;
        for (const view::Prop& prop : survey.propsOf(cells)) spots.emplace(prop.at.x, prop.at.y);
        return spots;
    };
    const auto first = spotsOf(1, false);
    CHECK(first.size() > 50);
    CHECK(spotsOf(2, true) == first);
}

TEST_CASE("footprints overlap only where their shapes do") {
    const view::Outline plank{{-50, -5, 100, 10}};
    const view::Outline disc{{}, 20};
    CHECK(view::Footprint(plank, {}, 0, 1).overlaps({disc, {60, 0}, 0, 1}));
    CHECK_FALSE(view::Footprint(plank, {}, gfx::pi / 2, 1).overlaps({disc, {60, 0}, 0, 1}));
    CHECK_FALSE(view::Footprint(plank, {}, 0, 1).overlaps({plank, {100, 0}, 0, 1}));
    CHECK_FALSE(view::Footprint(disc, {}, 0, 1).overlaps({disc, {30, 30}, 0, 1}));
    CHECK(view::Footprint(disc, {}, 0, 2).overlaps({disc, {30, 30}, 0, 1}));
}

TEST_CASE("a faulty scenery is refused with the place and the cause") {
    const std::string_view land = R"({"from": -1, "color": "#6aab45"})";
    const std::string_view row = R"("rows": [{"things": {"hut": 1}, "spacing": 90}])";
    CHECK(refusalOfScenery(land, R"("hut": {"sprite": "cabin"})", row) == "no error");
    CHECK(refusalOfScenery(land, "", row) ==
          R"(place.json: sides.both.rows[0].things.hut: there is no sprite or thing called "hut")");
    CHECK(refusalOfScenery(land, R"("hut": {"thing": "hut"})", row) ==
          R"(place.json: things.hut.thing: "hut" is made of itself)");
    CHECK(refusalOfScenery(land, R"("hut": {"sprite": "cabin", "hieght": 9})", row) ==
          "place.json: things.hut.hieght: unknown key");
    CHECK(refusalOfScenery(land, "", R"("like": "both")") ==
          R"(place.json: sides.both.like: "both" is made of itself)");
    CHECK(refusalOfScenery(R"({"from": -1, "color": "green"})", "", "") ==
          "place.json: ground[0].color: must be a colour such as #ffc531");
    CHECK(refusalOfScenery(R"({"from": -1, "color": "#0000ff", "water": true})", "", "") ==
          "place.json: ground: level 0 must be land at height 0");
    CHECK(refusalOfScenery(fmt::format("{0}, {0}", land), "", "") ==
          "place.json: ground[1].from: must be more than the one before");
}

} // namespace pothole::test
