#include "career/rewards.hpp"
#include "read_game.hpp"
#include "scene_kit/record_book.hpp"
#include "scenes/tour/tour.hpp"
#include "tours.hpp"

namespace pothole::test {
namespace {

/// Through the results and whatever follows them, by the first button of each.
void readAftermath(const ReadGame& game, int place, MedalEvent event, bool isWon) {
    raceToResults(game, eventOver(place, event, isWon));
    game.read();
    game.choose("hint.go_on");
    while (game.screen() != "tour" && game.screen() != "place") {
        game.read();
        game.advance(3, 1);
        game.read();
        game.press(Key::Enter);
    }
    game.read();
}

void readRecords(const ReadGame& game) {
    game.game().open("records");
    game.readEachItem();
}

void readWholeTour(Proofreader& reader) {
    const ReadGame game(reader);
    readRecords(game);
    game.game().open("tour");
    game.readEachItem();
    for (int place = 1; place <= std::ssize(game.game().tour); ++place) {
        readAftermath(game, place, MedalEvent::Race, false);
        game.readEachItem();
        for (const MedalEvent event : career::tourEvents) readAftermath(game, place, event, true);
    }
    game.game().open("tour");
    game.readEachItem();
    for (const storage::Feat feat : base::valuesOf<storage::Feat>) game.game().records().award(feat);
    game.game().records().add({.trophies = {{"lantern", race::Medal::Silver}},
                               .journey = {{8888, 8888, 88'888'888, 888'888, 88'888}}});
    game.advance(10, 1);
    readRecords(game);
    scenes::openJourney(game.game());
    game.shell().settle();
    game.advance(10, 1);
    game.read();
}

void readLocks(Proofreader& reader) {
    const ReadGame game(reader);
    grantMedals(game, 1);
    game.game().open("tour");
    game.choose("1");
    game.choose("event.race");
    game.press(Key::Tab);
    game.readEachItem();
    game.shell().settings().choices.road = storage::RoadKind::Reverse;
    game.game().open("modes");
    game.chooseAndRead("mode.pack");
    game.pressAndRead(Key::Enter);
}

void readCoach(Proofreader& reader) {
    const ReadGame game(reader);
    storage::Run run = eventAtTheStart(1, MedalEvent::Race);
    seatDriver(run.state, 0, race::Bot{.rank = race::BotRank::Ace});
    game.readRace(run, 100);
    seatDriver(run.state, 0, race::Person{});
    run.state.cars[0].turbos = 1;
    run.state.cars[0].help.throttle = true;
    game.readRace(run, 1);
}

} // namespace

void readTour(Proofreader& reader) {
    readWholeTour(reader);
    readLocks(reader);
    readCoach(reader);
}

} // namespace pothole::test
