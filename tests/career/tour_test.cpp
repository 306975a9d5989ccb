#include "career/earnings.hpp"
#include "career/medal_ghosts.hpp"
#include "career/rewards.hpp"
#include "field.hpp"
#include "pothole/race/pack.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <set>

namespace pothole::career {
namespace {

using race::Medal;
using storage::Feat;
using FeatNames = std::vector<std::string>;

const std::vector<race::Stage>& gameTour() {
    static const auto tour = loadTour(test::assetFolder(), gameRules());
    return tour;
}

/// The first race of the Tour, won by a second after one pothole, which is no feat.
storage::Run plainWin(std::size_t model = 0) {
    const race::RaceSetup setup = eventSetup(gameRules(), gameTour(), 1, MedalEvent::Race, {model});
    storage::Run run = finishedIn(setup, {12'000, 12'100, 12'200, 12'300, 12'400, 12'500, 12'600, 12'700});
    run.state.cars[0].tally.hits[race::ItemKind::Pothole] = 1;
    run.tourStage = 1;
    return run;
}

storage::Achievements earnedBy(const storage::Run& run) {
    return earnedInRace(gameRules(), gameTour(), run);
}

} // namespace

TEST_CASE("every race of the Tour has its host, no model or rival twice, and can be saved") {
    const test::TempFolder folder;
    for (int place = 1; place <= std::ssize(gameTour()); ++place) {
        for (std::size_t model = 0; model < gameRules().models.size(); ++model) {
            INFO("place ", place, ", model ", model);
            const storage::Run run{.state = startRace(gameRules(), eventSetup(gameRules(), gameTour(), place,
                                                                              MedalEvent::Race, {model})),
                                   .tourStage = place};
            std::set<std::string> models;
            std::set<std::optional<int>> rivals;
            for (const race::Car& car : run.state.cars) {
                models.insert(car.model.name);
                rivals.insert(car.rival);
            }
            CHECK(models.size() == race::maxCars);
            CHECK(rivals.size() == race::maxCars);
            CHECK(rivalIn(run.state.cars[1], gameRules())->name ==
                  gameTour()[static_cast<std::size_t>(place - 1)].rivalName);
            if (model > 0) continue;
            writeSave(folder.path() / "save.json", run);
            CHECK(storage::readSave(folder.path() / "save.json", gameRules()).run == run);
        }
    }
}

TEST_CASE("the rewards are the six new cars and every reversed circuit, and nothing that was released") {
    for (std::size_t model = 0; model < gameRules().models.size(); ++model)
        CHECK((findReward(RewardKind::Car, gameRules().models[model].name) != nullptr) == (model >= 6));
    for (int number = 1; number <= gameRules().circuitCount(); ++number) {
        CHECK(rewardFor({number}) == nullptr);
        CHECK(rewardFor({number, race::Direction::Reverse}) != nullptr);
    }
    const int dearest = allRewards().back().price;
    CHECK(dearest <= TourStanding(gameTour(), {}, {}).mostMedals());
    CHECK(nextReward(0)->price == 1);
    CHECK(nextReward(dearest - 1) == &allRewards().back());
    CHECK(nextReward(dearest) == nullptr);
    CHECK(rewardsBetween(0, 1).size() == 1);
    CHECK(rewardsBetween(1, 1).empty());
}

TEST_CASE("a medal's ghost crosses the line at the medal's time") {
    const race::RaceSetup trial = eventSetup(gameRules(), gameTour(), 9, MedalEvent::Trial, {});
    const race::MedalTimes seconds = gameRules().circuits[8].medalSeconds.value();
    const base::Fixed line = startRace(gameRules(), trial).road.lapStart(trial.laps);
    for (const Medal medal : base::valuesOf<Medal>) {
        const storage::Ghost ghost = medalGhost(gameRules(), trial, seconds, medal).value();
        const base::Fixed tick = seconds[medal] * race::ticksPerSecond;
        CHECK((ghost.positionAt(tick - 2).distance < line));
        CHECK((ghost.positionAt(tick + 1).distance >= line));
    }
}

TEST_CASE("a Tour race gives its medal and its figures, unless a bot has driven it") {
    storage::Run run = plainWin();
    run.state.cars[0].distance = 5000;
    CHECK(earnedBy(run) == storage::Achievements{.medals = {{1, MedalEvent::Race, Medal::Gold}},
                                                 .journey = {{1, 1, 5000, 120, 1}}});
    run.tourStage.reset();
    CHECK(earnedBy(run) == storage::Achievements{});
    run.tourStage = 1;
    run.peopleOnly[0] = false;
    CHECK(earnedBy(run) == storage::Achievements{});
}

TEST_CASE("each feat of a race takes what its description says") {
    const auto featsIf = [](const std::function<void(race::RaceState&, race::Car&)>& change) {
        storage::Run run = plainWin();
        change(run.state, run.state.cars[0]);
        return earnedBy(run).feats;
    };
    const auto afterPotholes = [&](int count) {
        return featsIf([&](auto&, race::Car& car) { car.tally.hits[race::ItemKind::Pothole] = count; });
    };
    const auto aheadBy = [&](int ticks) {
        return featsIf([&](auto&, race::Car& car) { car.tally.lapStartTick = 12'100 - ticks; });
    };
    const auto afterRun = [&](int metres, int nearMisses) {
        return featsIf([&](race::RaceState& state, race::Car& car) {
            state.mode = race::Mode::Obstacle;
            car.distance = metres;
            car.tally.nearMisses = nearMisses;
        });
    };
    CHECK(afterPotholes(0) == FeatNames{"spotless"});
    CHECK(afterPotholes(9).empty());
    CHECK(afterPotholes(10) == FeatNames{"road_inspector"});
    CHECK(aheadBy(21).empty());
    CHECK(aheadBy(20) == FeatNames{"photo_finish"});
    CHECK(aheadBy(-1).empty());
    CHECK(afterRun(10'000, 14) == FeatNames{"long_haul"});
    CHECK(afterRun(9'999, 15) == FeatNames{"close_shaves"});
    CHECK(featsIf([](auto&, race::Car& car) { car.hp = 1; }) == FeatNames{"last_heart"});
    CHECK(featsIf([](auto&, race::Car& car) {
              car.hp = 1;
              car.help.steering = true;
          }).empty());
    CHECK(featsIf([](race::RaceState& state, auto&) {
              state.drivers[3] = race::Bot{.rank = race::BotRank::Ace};
          }) == FeatNames{"giant_killer"});
    CHECK(featsIf([](race::RaceState& state, race::Car& car) {
              car.hp = 1;
              state.trackName = "Easy";
          }).empty());
    CHECK(earnedBy(plainWin(gameRules().findModel("rhino").value())).feats == FeatNames{"tractor_pull"});

    const auto drift = [](std::size_t seat, int step) {
        return isPerfectDrift(gameRules(), plainWin(),
                              {.seat = seat, .kind = race::EventKind::DriftBoost, .points = step});
    };
    CHECK(drift(0, 3));
    CHECK_FALSE(drift(0, 2));
    CHECK_FALSE(drift(1, 3));
}

TEST_CASE("nine medals at a place are a feat, and so is passing the last") {
    const storage::Achievements held{
        {{2, MedalEvent::Race, Medal::Gold}, {2, MedalEvent::Trial, Medal::Gold}}};
    CHECK(earnedOnTour({gameTour(), {}, held}).feats.empty());
    CHECK(earnedOnTour({gameTour(), {{{2, 1}}}, held}).feats == FeatNames{"full_house"});
    CHECK(earnedOnTour({gameTour(), {{{12, 99'999}}}, held}).has(Feat::Summit));
}

} // namespace pothole::career
