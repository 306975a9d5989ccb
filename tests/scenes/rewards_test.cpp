#include "career/cup.hpp"
#include "scene_kit/record_book.hpp"
#include "scenes/garage.hpp"
#include "scenes/screens.hpp"
#include "storage/best_times.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE_FIXTURE(Fixture,
                  "a new car is locked for a lone player, at a price that shows, until it is earned") {
    const int price = career::findReward(career::RewardKind::Car, "cricket")->price;
    grantMedals(*this, price - 1);
    shell().settings().players[0].car = "cricket";
    openRoadsOf(*this, "mode.trial");
    press(Key::Enter);
    CHECK(menu().focus() == 0);
    choose("car.cricket");
    CHECK(screen() == "cars");
    CHECK(shows(fmt::format("{} medals on the Tour earn this. You have {}.", price, price - 1)));
    grantMedals(*this, price);
    press(Key::Enter);
    CHECK(raceNow(*this).cars[0].model.name == "cricket");
}

TEST_CASE_FIXTURE(Fixture, "every car is open on a track of one's own, which is how the editor races") {
    scenes::openCarSelect(game(), trackSetup(race::Mode::Pack));
    shell().settle();
    choose("car.elephant");
    CHECK(raceNow(*this).cars[0].model.name == "elephant");
}

TEST_CASE_FIXTURE(Fixture, "reversed circuits are earned four at a time") {
    grantMedals(*this, career::findReward(career::RewardKind::Reverse, "lotus")->price);
    shell().settings().choices.road = storage::RoadKind::Reverse;
    openRoadsOf(*this, "mode.trial");
    for (std::size_t row = 0; row < 12; ++row) CHECK(menu().items()[row].enabled == (row < 4));

    raceToResults(*this, runAboutToEnd({.mode = race::Mode::Trial,
                                        .laps = 1,
                                        .circuit = race::CircuitChoice{4, race::Direction::Reverse}}));
    choose("results.next_circuit");
    CHECK(raceNow(*this).circuit == race::CircuitChoice{5});
}

TEST_CASE_FIXTURE(Fixture, "a second player opens every car, paint and road") {
    shell().settings().choices.road = storage::RoadKind::Reverse;
    SUBCASE("in the pack") {
        openRoadsOf(*this, "mode.pack");
        press(Key::Enter);
        CHECK_FALSE(item("car.comet").enabled);
        CHECK(shows("or a second player"));
        press(Key::Up);
    }
    SUBCASE("in a race of two") {
        openRoadsOf(*this, "mode.versus");
        press(Key::Enter);
    }
    for (const Key key : {Key::A, Key::Tab, Key::Space, Key::Enter}) press(key);
    const race::RaceState state = raceNow(*this);
    CHECK(state.cars[0].model.name == "elephant");
    CHECK(state.circuit->direction == race::Direction::Reverse);
    CHECK(placesOf(*this, "car_elephant_coat").size() == 2);
}

TEST_CASE_FIXTURE(Fixture,
                  "an earned paint is put on from its screen, is remembered, and is only the player's") {
    shell().settings().players[0].paint = "gold";
    goRacing(*this, eventAtTheStart(1, MedalEvent::Race));
    CHECK(placesOf(*this, "car_comet_coat").empty());

    raceToResults(*this, eventOver(1, MedalEvent::Race, true));
    press(Key::Enter);
    press(Key::Enter);
    choose("reward.use");
    relaunch();
    CHECK(shell().settings().players[0].paint == "jade");
    goRacing(*this, eventAtTheStart(1, MedalEvent::Race));
    CHECK(placesOf(*this, "car_comet_coat").size() == 1);
    CHECK(placesOf(*this, "car_cricket").size() == 1);
}

TEST_CASE("every model can be painted, and every host has a face") {
    const gfx::Atlas& atlas = content().resources.atlas;
    for (const race::CarModel& model : content().rules.models) {
        for (const char* layer : {"_bare", "_coat", "_large_bare", "_large_coat"})
            CHECK_MESSAGE(atlas.find("car_" + model.name + layer) != nullptr, model.name, layer);
    }
    for (const race::Stage& stage : content().tour)
        CHECK_MESSAGE(atlas.find("face_" + stage.animal + "_large") != nullptr, stage.rivalName);
}

TEST_CASE_FIXTURE(Fixture, "a time trial has the ghost of each medal that its best run lacks") {
    storage::Run start = eventAtTheStart(1, MedalEvent::Trial);
    seatDriver(start.state, 0, race::Bot{.rank = race::BotRank::Pro});
    const auto medalGhosts = [&] {
        game().startRace(start);
        waitForFiles();
        return placesOf(*this, "car_comet_coat").size();
    };
    CHECK(medalGhosts() == 3);
    advance(countdownSeconds + 14, 4);
    CHECK(shows("hud.split"));

    const int silver = (game().rules.circuits[0].medalSeconds.value()[race::Medal::Silver] * 100).whole();
    storage::Notices notices;
    recordBestTime(storage::trialOf(data(), start.state, game().rules),
                   {.model = "comet", .ticks = silver, .samples = {{0, 0}}}, notices);
    CHECK(medalGhosts() == 1);
}

TEST_CASE_FIXTURE(Fixture, "a time trial outside the Tour earns its medal, which outlives its time") {
    storage::Run run = eventOver(3, MedalEvent::Trial, true);
    run.tourStage.reset();
    raceToResults(*this, run);
    CHECK(shell().toasts.showing() == "New paint! Jade green");
    game().open("records");
    waitForFiles();
    CHECK(shows("1:28.88"));
    std::filesystem::remove_all(folder.path() / "saves" / "trials");
    relaunch();
    CHECK(scenes::standingOf(game()).medalIn(3, MedalEvent::Trial) == race::Medal::Gold);
}

TEST_CASE_FIXTURE(Fixture, "a reward is announced even if its screen is skipped by a restart") {
    raceToResults(*this, eventOver(1, MedalEvent::Trial, true));
    CHECK(shell().toasts.showing().empty());
    press(Key::R);
    CHECK(screen() == "race");
    CHECK(shell().toasts.showing() == "New paint! Jade green");
}

TEST_CASE_FIXTURE(Fixture, "the rivals on a podium show their faces") {
    storage::Run run = withFirstSeatIn(0, eventAtTheStart(1, MedalEvent::Race));
    raceToResults(*this, run);
    CHECK(placesOf(*this, "face_duck").size() == 1);
    run.state.cars[1].tally.lapStartTick = run.state.tick;
    raceToResults(*this, run);
    CHECK(placesOf(*this, "face_duck").empty());
}

TEST_CASE_FIXTURE(Fixture, "a won cup and its feat are announced once, and stand in the records") {
    race::RaceSetup field = packSetup(1, race::BotRank::Pro, race::BotRank::Pro);
    field.entrants[0].driver = race::Person{};
    const storage::Run last =
        withFirstSeatIn(0, cupAfter(field, career::stockCups[1].circuits(), 3, {0, 1, 2, 3, 4, 5, 6, 7}));
    raceToResults(*this, last);
    CHECK_CONTAINS(shell().toasts.showing(), "Feat won: Clean sweep");
    relaunch();
    raceToResults(*this, last);
    CHECK(shell().toasts.showing().empty());
    game().open("records");
    choose("records.cups");
    CHECK(shows("Lantern Cup Gold"));
    CHECK(shows("Lotus Cup No trophy yet"));
}

TEST_CASE_FIXTURE(Fixture, "what a failed write leaves out counts at once, and is stored with the next") {
    std::filesystem::remove_all(folder.path() / "saves");
    folder.write("saves", "a file where the folder should be");
    raceToResults(*this, eventOver(1, MedalEvent::Race, true));
    CHECK(medalsOf(*this) == 3);
    std::filesystem::remove(folder.path() / "saves");
    raceToResults(*this, eventOver(2, MedalEvent::Race, true));
    relaunch();
    CHECK(medalsOf(*this) == 6);
    CHECK(game().records().all().journey[storage::Figure::Events] == 2);
}

} // namespace pothole::test
