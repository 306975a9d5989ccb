#include "proofreader.hpp"
#include "races.hpp"
#include "replayed.hpp"

namespace pothole::test {
namespace {

void readViewer(Proofreader& reader) {
    const Fixture game(reader.language());
    watch(game, packReplay());
    reader.read(game);
    game.press(Key::End);
    game.point({600, 616});
    reader.read(game);
    game.press(Key::Tab);
    for (const char* choice : {"replay.race_ghost", "replay.hide", "replay.keep"}) {
        game.moveTo(choice);
        reader.read(game);
    }
    game.choose("replay.keep");
    reader.read(game);

    const Fixture other(reader.language());
    watch(other, packReplayWith("\"version\": ", "\"version\": 9"));
    reader.read(other);
    watch(other, packReplayWith("\"ticks\":1200", "\"ticks\":1100"));
    reader.read(other);
}

void readShelves(Proofreader& reader) {
    const Fixture game(reader.language());
    const auto readEachShelf = [&] {
        game.game().open("replays");
        for (int shelf = 0; shelf < 3; ++shelf) {
            game.waitForFiles();
            reader.read(game);
            if (shelf < 2) game.press(Key::PageDown);
        }
    };
    readEachShelf();
    game.choose("replay.open");
    reader.read(game);

    game.folder.write("replays/old.json", packReplayWith("\"version\": ", "\"version\": 9"));
    game.folder.write("replays/recent/broken.json", "{}");
    for (const race::Mode mode : {race::Mode::Versus, race::Mode::Obstacle}) {
        raceToResults(game, runAboutToEnd({.mode = mode, .level = 12, .laps = 1}));
        game.choose("replay.title");
        reader.read(game);
    }
    readEachShelf();
    game.press(Key::Delete);
    reader.read(game);
}

} // namespace

void readReplays(Proofreader& reader) {
    readViewer(reader);
    readShelves(reader);
}

} // namespace pothole::test
