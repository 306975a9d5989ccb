#include "pothole/race/pack.hpp"
#include "pothole/storage/autosave.hpp"
#include "scene_kit/record_book.hpp"
#include "scenes/garage.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>

#include <map>

namespace pothole::test {
namespace {

struct Traveller : Fixture {
    career::TourStanding standing() const { return scenes::standingOf(game()); }
    std::string focusedLabel() const { return labels()[menu().focus()]; }

    void enter(int place, std::string_view event) const {
        game().open("tour");
        choose(std::to_string(place));
        choose(event);
    }

    /// The race is left for the main menu, driven on by a bot in its autosave, and taken up again.
    void letAceDrive() const {
        advance(countdownSeconds + 0.1F, 4);
        press(Key::Escape);
        choose("pause.quit");
        const auto file = data().slot(storage::autosaveSlot);
        storage::Run run = storage::readSave(file, game().rules).run;
        seatDriver(run.state, 0, race::Bot{.rank = race::BotRank::Ace});
        storage::writeSave(file, packAboutToEnd(run));
        choose("menu.continue");
        waitFor(*this, "results");
        advance(1.1F, 4);
    }

    void copyInFormatOne() {
        std::filesystem::copy(sourceFolder() / "tests/storage/format-1", folder.path(),
                              std::filesystem::copy_options::recursive |
                                  std::filesystem::copy_options::overwrite_existing);
    }

    void checkReleasedCarsAndRoadsAreOpen() const {
        shell().settings().choices.road = storage::RoadKind::Open;
        game().open("modes");
        choose("mode.bot");
        for (const ui::MenuItem& road : menu().items()) CHECK_MESSAGE(road.enabled, road.label);
        press(Key::Enter);
        press(Key::Enter);
        for (const char* car : {"comet", "marlin", "gecko", "buffalo", "hornet", "orchid"})
            CHECK_MESSAGE(item(fmt::format("car.{}", car)).enabled, car);
    }
};

} // namespace

TEST_CASE_FIXTURE(Traveller, "the Tour leads through its screens from an empty folder to the credits") {
    openRoadsOf(*this, "mode.tour");
    std::size_t rewardsShown = 0;
    int races = 0;
    while (screen() != "finale") {
        REQUIRE(++races < 24);
        const int place = standing().nextPlace();
        if (screen() == "tour") {
            REQUIRE(focusedLabel() == std::to_string(place));
            CHECK(shows("reward.next"));
            if (place < 12) CHECK_FALSE(item(std::to_string(place + 1)).enabled);
            press(Key::Enter);
        }
        const race::Stage& stage = game().tour[static_cast<std::size_t>(place - 1)];
        CHECK(shows(fmt::format("host.{}.before", stage.animal)));
        choose("event.race");
        press(Key::Enter);
        REQUIRE(screen() == "race");
        letAceDrive();
        REQUIRE(focusedLabel() == "Continue");
        press(Key::Enter);
        CHECK(shows(fmt::format("host.{}.won", stage.animal)) !=
              shows(fmt::format("host.{}.lost", stage.animal)));
        for (press(Key::Enter); screen() == "reward"; press(Key::Enter)) ++rewardsShown;
    }
    const int medals = medalsOf(*this);
    CHECK(medals >= 12);
    CHECK(rewardsShown == career::rewardsBetween(0, medals).size());
    CHECK(shows(fmt::format("{} of 108 medals", medals)));
    press(Key::Enter);
    REQUIRE(screen() == "journey");
    advance(4, 1);
    CHECK(shows(fmt::format("Events driven {} ", races)));
    press(Key::Enter);
    REQUIRE(screen() == "credits");
    CHECK(shows("The Pothole Rally contributors"));

    relaunch();
    CHECK(medalsOf(*this) == medals);
    CHECK(game().records().all().has(storage::Feat::Summit));
    game().open("tour");
    choose("tour.finale");
    CHECK(screen() == "finale");
}

TEST_CASE_FIXTURE(Traveller, "the finale has the player on the step that they earned at the last place") {
    const auto podium = [&] {
        game().open("tour");
        choose("tour.finale");
        std::map<float, std::string> names;
        for (const gfx::TextRecord& text : texts()) {
            if (text.text == "You") names[text.box.y] = text.text;
            if (text.text == game().tour[11].rivalName) names[text.box.y] = "host";
            if (text.text == game().tour[10].rivalName) names[text.box.y] = "guest";
        }
        std::string fromTheTop;
        for (const auto& [y, name] : names) fromTheTop += name + ' ';
        return fromTheTop;
    };
    raceToResults(*this, withFirstSeatIn(2, eventAtTheStart(12, MedalEvent::Race)));
    CHECK(podium() == "host guest You ");
    raceToResults(*this, withFirstSeatIn(1, eventAtTheStart(12, MedalEvent::Race)));
    CHECK(podium() == "host You guest ");
    raceToResults(*this, eventOver(12, MedalEvent::Duel, true));
    CHECK(podium() == "You host guest ");
}

TEST_CASE_FIXTURE(Traveller, "a podium or a won duel opens the next place, and a time trial does not") {
    raceToResults(*this, withFirstSeatIn(3, eventAtTheStart(1, MedalEvent::Race)));
    raceToResults(*this, eventOver(1, MedalEvent::Duel, false));
    raceToResults(*this, eventOver(1, MedalEvent::Trial, true));
    CHECK(medalsOf(*this) == 3);
    CHECK_FALSE(standing().isOpen(2));

    raceToResults(*this, withFirstSeatIn(2, eventAtTheStart(1, MedalEvent::Race)));
    CHECK(standing().medalIn(1, MedalEvent::Race) == race::Medal::Bronze);
    CHECK(standing().isOpen(2));
    press(Key::Escape);
    CHECK(shows("host.duck.lost"));
    CHECK(shows("tour.opened"));

    raceToResults(*this, eventOver(2, MedalEvent::Duel, true));
    choose("hint.go_on");
    CHECK(shows("host.snakehead.won"));
    relaunch();
    CHECK(standing().isOpen(3));
    CHECK_FALSE(standing().isOpen(4));
}

TEST_CASE_FIXTURE(Traveller,
                  "the released folder opens with its win, time, medal and ghost in the first duel") {
    copyInFormatOne();
    relaunch();
    CHECK(shell().toasts.showing().empty());
    game().open("tour");
    CHECK(shows("3 of 108 medals"));
    CHECK(focusedLabel() == "2");
    CHECK(item("2").enabled);
    choose("1");
    CHECK(shows("Your best: 1:26.69"));
    CHECK(standing().medalIn(1, MedalEvent::Duel) == race::Medal::Gold);
    checkReleasedCarsAndRoadsAreOpen();

    enter(1, "event.duel");
    press(Key::Enter);
    advance(countdownSeconds + 1, 10);
    CHECK(shows("hud.ghost"));

    const std::string progress = readBytes(data().progress());
    raceToResults(*this, eventOver(2, MedalEvent::Race, true));
    CHECK(medalsOf(*this) == 6);
    CHECK(readBytes(data().progress()) == progress);
}

TEST_CASE_FIXTURE(Traveller,
                  "a released folder with twelve wins has every place, medal, ghost and the finale") {
    std::string wins;
    std::vector<std::optional<race::Medal>> medals;
    for (int place = 1; place <= 12; ++place) {
        // Each medal in turn, and then a win that is too slow for any.
        const auto rank = static_cast<std::size_t>(place % 4);
        const auto& seconds = game().tour[static_cast<std::size_t>(place - 1)].medalSeconds;
        medals.push_back(rank < 3 ? std::optional(base::valuesOf<race::Medal>[rank]) : std::nullopt);
        const int ticks = medals.back() ? (seconds[*medals.back()] * 100).whole() : 20'000;
        wins += fmt::format(R"({}{{"stage": {}, "best_ticks": {}}})", place > 1 ? ", " : "", place, ticks);
        folder.write(
            data().ghost(place),
            fmt::format(
                R"({{"format": 1, "model": "gecko", "ticks": {}, "distances": [0, 99], "lanes": [0, 0]}})",
                ticks));
    }
    folder.write(data().progress(), fmt::format(R"({{"format": 1, "stages_won": [{}]}})", wins));
    relaunch();
    CHECK(medalsOf(*this) == 18);
    for (int place = 1; place <= 12; ++place) {
        INFO("place ", place);
        CHECK(standing().medalIn(place, MedalEvent::Duel) == medals[static_cast<std::size_t>(place - 1)]);
        game().open("tour");
        choose(std::to_string(place));
        CHECK(shows(scenes::timeText(shell().text, game().progress.bestTicks(place).value())));
        choose("event.duel");
        press(Key::Enter);
        advance(countdownSeconds + 0.2F, 4);
        CHECK(shows("hud.ghost"));
    }
    checkReleasedCarsAndRoadsAreOpen();
    game().open("tour");
    choose("tour.finale");
    press(Key::Enter);
    advance(4, 1);
    CHECK(shows("Races and duels won 12 "));
    game().open("records");
    CHECK(shows("1 of 15 feats"));
}

TEST_CASE_FIXTURE(Traveller,
                  "the Tour's race has one player, whom Up only moves, and the help that they choose") {
    enter(1, "event.race");
    press(Key::Up);
    press(Key::I);
    CHECK(focusedLabel() == "Steering help");
    press(Key::Enter);
    press(Key::Down);
    press(Key::Enter);
    const race::RaceState state = raceNow(*this);
    CHECK(state.playerCount() == 1);
    CHECK(state.cars[0].help == race::Help{.steering = true});
    CHECK(race::rivalIn(state.cars[1], game().rules)->name == "Vịt Con");
}

#ifndef _WIN32 // There only administrators may make links.
TEST_CASE_FIXTURE(Traveller, "two games on one folder keep each other's medals, duels and figures") {
    const Traveller other;
    std::filesystem::create_directories(folder.path() / "saves");
    std::filesystem::remove_all(other.folder.path() / "saves");
    std::filesystem::create_directory_symlink(folder.path() / "saves", other.folder.path() / "saves");
    raceToResults(*this, eventOver(1, MedalEvent::Race, true));
    raceToResults(other, eventOver(1, MedalEvent::Duel, true));
    raceToResults(*this, eventOver(2, MedalEvent::Duel, true));
    raceToResults(other, eventOver(2, MedalEvent::Trial, true));
    CHECK(medalsOf(other) == 12);
    relaunch();
    CHECK(medalsOf(*this) == 12);
    CHECK(game().progress.stagesWon.size() == 2);
    CHECK(game().records().all().journey[storage::Figure::Events] == 4);
}
#endif

TEST_CASE_FIXTURE(Traveller, "a restarted event is still the Tour's") {
    for (const MedalEvent event : career::tourEvents) {
        goRacing(*this, eventAtTheStart(1, event));
        advance(0.5F, 4);
        if (event == MedalEvent::Trial) {
            press(Key::R);
        } else {
            press(Key::Escape);
            choose("pause.restart");
        }
        CHECK(raceNow(*this).tick == 0);
        CHECK(storage::readSave(data().slot(storage::autosaveSlot), game().rules).run.tourStage == 1);
    }
}

} // namespace pothole::test
