#include "listener.hpp"

#include <doctest/doctest.h>

#include <set>

namespace pothole::test {
namespace {

using audio::Ambience;
using audio::Music;
using Heard = std::pair<Music, Ambience>;

constexpr std::array<Heard, 12> soundsOfPlaces{{
    {Music::Countryside, Ambience::Canals},
    {Music::Countryside, Ambience::Bridge},
    {Music::City, Ambience::Streets},
    {Music::Coast, Ambience::Surf},
    {Music::Coast, Ambience::Dunes},
    {Music::Desert, Ambience::Turbines},
    {Music::Mountains, Ambience::Pines},
    {Music::City, Ambience::OldTown},
    {Music::Coast, Ambience::Jungle},
    {Music::Mountains, Ambience::Karsts},
    {Music::Mountains, Ambience::Terraces},
    {Music::Snow, Ambience::Summit},
}};

Heard soundsOfLevel(int level) {
    return soundsOfPlaces.at(static_cast<std::size_t>(level - 1));
}

/// Puts the first car there, and listens until the fades are over.
Heard heardAt(Stage& stage, Listener& listener, base::Fixed distance) {
    stage.state.cars[0].distance = distance;
    const view::Presenter presenter(viewArt(), viewRules(), stage.state);
    for (int frame = 0; frame < 15; ++frame) {
        listener.soundtrack.hold(listener.mixer, presenter);
        listener.mixer.update(0.1F);
    }
    Heard heard{listener.device.music(), Ambience::None};
    for (const Ambience ambience : base::valuesOf<Ambience>)
        if (listener.device.gainOf(ambience)) heard.second = ambience;
    return heard;
}

/// Visits every section of a lap, with its environment and what is heard in it.
template <class Visit>
void listenRoundLap(Stage& stage, int lapIndex, Visit visit) {
    Listener listener;
    const race::Lap& lap = stage.state.road.lap(lapIndex);
    for (std::size_t i = 0; i < lap.sections().size(); ++i) {
        visit(lap.sections()[i].environment,
              heardAt(stage, listener, stage.state.road.lapStart(lapIndex) + lap.startOf(i) + 1));
    }
}

/// Returns how many sections were away from home.
int checkHeardOnlyAtHome(Stage& stage, int level, int lapIndex = 0) {
    int away = 0;
    listenRoundLap(stage, lapIndex, [&](race::Environment environment, Heard heard) {
        const bool atHome = environment == viewRules().level(level).home;
        const Heard elsewhere{base::parseEnum<Music>(base::nameOf(environment)).value(), Ambience::None};
        CHECK(heard == (atHome ? soundsOfLevel(level) : elsewhere));
        away += atHome ? 0 : 1;
    });
    return away;
}

bool isLiftHeard(const Listener& listener) {
    return listener.device.isLifted(listener.device.music());
}

} // namespace

TEST_CASE("each circuit has its place's music and ambience for the whole lap, either way round") {
    for (int number = 1; number <= viewRules().circuitCount(); ++number) {
        for (const race::Direction direction : base::valuesOf<race::Direction>) {
            CAPTURE(number);
            Stage stage(stockCircuitSetup(number, direction));
            listenRoundLap(stage, 0, [&](race::Environment /*environment*/, Heard heard) {
                CHECK(heard == soundsOfLevel(number));
            });
        }
    }
}

TEST_CASE("open roads and random circuits sound like their place only in its home environment") {
    for (const bool isCircuit : {false, true}) {
        int away = 0;
        for (int level = 1; level <= viewRules().levelCount(); ++level) {
            CAPTURE(level);
            race::RaceSetup setup{.mode = race::Mode::Versus, .level = level};
            if (isCircuit) setup.circuit = race::CircuitChoice{race::CircuitChoice::random};
            Stage stage(setup);
            away += checkHeardOnlyAtHome(stage, level);
        }
        CHECK(away > 0);
    }
}

TEST_CASE("the obstacle run sounds like the next place on its next lap") {
    Stage stage(race::RaceSetup{.mode = race::Mode::Obstacle, .level = 3});
    checkHeardOnlyAtHome(stage, 4, 1);
}

TEST_CASE("a player's circuit sounds like the place that it names, or else like its environment") {
    Stage stage(paperClip(R"(, "environment": "snow")"));
    Listener listener;
    CHECK(heardAt(stage, listener, 150) == Heard{Music::Snow, Ambience::None});
    stage.state.level = 3;
    CHECK(heardAt(stage, listener, 150) == soundsOfLevel(3));
}

TEST_CASE("a place that the table leaves out has its environment's music, and a slip in the table is named") {
    const TempFolder assets;
    std::filesystem::create_directory(assets.path() / "audio");
    assets.write("audio/places.json", R"({"sa_pa": {"music": "city", "ambience": "surf"}})");
    Listener listener;
    listener.soundtrack = view::Soundtrack(assets.path());
    Stage listed(stockCircuitSetup(12));
    CHECK(heardAt(listed, listener, 0) == Heard{Music::City, Ambience::Surf});
    Stage unlisted(stockCircuitSetup(5));
    CHECK(heardAt(unlisted, listener, 0) == Heard{Music::Desert, Ambience::None});

    assets.write("audio/places.json", R"({"sa_pa": {"music": "polka", "ambience": "surf"}})");
    CHECK_CONTAINS(errorOf([&] { const view::Soundtrack soundtrack(assets.path()); }),
                   "places.json: sa_pa.music");
}

TEST_CASE("the lift starts with the player's last lap, not the bot's, and ends with the race") {
    race::RaceSetup setup{.mode = race::Mode::Bot};
    std::vector<std::string> warnings;
    useTrack(setup, race::parseTrack(R"({"laps": 3, "sections": [{"length": 300}]})", "short", warnings));
    setup.drivers[1] = race::Bot{};
    Stage stage(setup);
    Listener listener;
    stage.state.cars[1].laps = 2;
    stage.state.cars[1].distance = 600;
    listener.tick(stage);
    CHECK_FALSE(isLiftHeard(listener));

    Stage alone(R"({"laps": 3, "sections": [{"length": 300}]})");
    std::set<bool> heard;
    while (!alone.state.isOver()) {
        listener.tick(alone, {.accelerate = true});
        REQUIRE(isLiftHeard(listener) == (alone.state.cars[0].laps == 2));
        heard.insert(isLiftHeard(listener));
    }
    CHECK(heard.size() == 2);
    CHECK(listener.device.startedPieces.size() == 1);
}

TEST_CASE("either player's last lap brings the lift, also in a race that is taken up there") {
    for (const std::size_t seat : {0U, 1U}) {
        Stage stage(stockCircuitSetup(3));
        stage.state.cars[seat].laps = stage.state.laps - 1;
        stage.state.cars[seat].distance = stage.state.road.lapStart(stage.state.laps - 1) + 50;
        Listener listener;
        listener.tick(stage);
        CHECK(listener.device.isLifted(Music::City));
    }
}

TEST_CASE("a race of one lap has the lift from the green light, and the endless run never has it") {
    const std::string_view track = R"({"laps": 1, "sections": [{"length": 300}]})";
    Stage sprint(track);
    Listener listener;
    heardAt(sprint, listener, 0);
    CHECK_FALSE(isLiftHeard(listener));
    listener.tick(sprint);
    CHECK(isLiftHeard(listener));

    Stage endless(track, race::Mode::Obstacle);
    while (endless.state.cars[0].distance < 700) {
        listener.tick(endless, {.accelerate = true});
        REQUIRE_FALSE(isLiftHeard(listener));
    }
}

} // namespace pothole::test
