#include "explorer.hpp"
#include "pothole/ui/main_loop.hpp"
#include "read_game.hpp"
#include "storage/best_times.hpp"

namespace pothole::test {
namespace {

void readSettings(const ReadGame& game) {
    game.game().open("settings");
    for (const char* label : {"settings.frame_rate", "settings.quality", "settings.shake"}) {
        for (int value = 0; value < 6; ++value) game.chooseAndRead(label);
    }
    game.choose("settings.controls");
    game.chooseAndRead("control.accelerate");
    game.pressAndRead(Key::Backspace);
    game.pressAndRead(Key::RightCtrl);
    game.send(platform::PadPlugEvent{0, true});
    game.read();
    for (int value = 0; value < 3; ++value) game.chooseAndRead("controls.pad");
    for (int value = 0; value < 3; ++value) game.chooseAndRead("controls.rumble");
    for (const PadControl button : {PadControl::South, PadControl::RightTrigger}) {
        game.chooseAndRead("control.turbo");
        game.press(button);
        game.read();
    }
    game.send(platform::PadPlugEvent{0, false});
    game.chooseAndRead(game.shell().text("controls.pair", 3, 4));

    gfx::Renderer renderer;
    game.press(Key::F12);
    ui::MainLoop(game.shell(), renderer).turn();
    game.read();
}

void readChoices(const ReadGame& game) {
    game.folder.write("tracks/broken.json", "{");
    game.game().open("modes");
    game.choose("mode.versus");
    for (std::size_t kind = 0; kind < base::countOf<storage::RoadKind>; ++kind) {
        game.press(Key::Left);
        game.readEachItem();
    }
    game.choose("level.seed");
    game.type("x");
    game.read();
    game.press(Key::Escape);
    game.chooseItem(0, Device::Keyboard);
    game.pressAndRead(Key::Space);

    game.game().open("scores");
    for (int level = 0; level < game.game().rules.levelCount(); ++level) game.chooseAndRead("scores.level");
    for (std::size_t mode = 0; mode < base::countOf<race::Mode>; ++mode) game.chooseAndRead("scores.mode");
    for (std::size_t kind = 0; kind < base::countOf<storage::RoadKind>; ++kind)
        game.chooseAndRead("road.kind");
}

void readPackLobby(Proofreader& reader) {
    const ReadGame game(reader);
    game.game().open("modes");
    game.press(Key::Enter);
    game.press(Key::Left);
    game.chooseItem(10, Device::Keyboard);
    game.readEachItem();
    for (const Key key : {Key::Up, Key::I, Key::Numpad8, Key::K, Key::H, Key::Enter}) game.pressAndRead(key);
}

void readTimeTrials(Proofreader& reader) {
    const ReadGame game(reader);
    const race::RaceSetup setup{.mode = race::Mode::Trial,
                                .circuit = race::CircuitChoice{11, race::Direction::Reverse}};
    storage::Run run = runAboutToEnd(setup);
    game.readRace(runAtTheStart(setup), 1);
    const auto finishAfter = [&](int ticks) {
        run.state.tick = ticks;
        run.recording = {.model = "comet", .samples = {{0, 0}}};
        game.game().startRace(run);
        waitFor(game, "results");
        game.read();
    };
    run.state.cars[0].tally.lapStartTick = 0;
    for (const int ticks : {88'888, 88'899, 11'888, 1'888}) finishAfter(ticks);

    storage::Trial earlier = storage::trialOf(game.data(), run.state, game.game().rules);
    ++earlier.terms.rules;
    storage::Notices notices;
    recordBestTime(earlier, {.model = "comet", .ticks = 888, .samples = {{0, 0}}}, notices);
    finishAfter(8'888);
    game.shell().settings().choices = {.level = 11, .road = storage::RoadKind::Reverse};
    game.game().open("modes");
    game.choose("mode.trial");
    game.advance(20, 1);
    game.readEachItem();
    game.readRace(
        runAtTheStart({.seed = 999'999'999, .circuit = race::CircuitChoice{race::CircuitChoice::random}}), 1);
}

void readSlots(const ReadGame& game) {
    game.folder.write("saves/slot-8.json", "{");
    for (int level = 1; level <= game.game().rules.levelCount(); ++level) {
        game.readRace(runAtTheStart({.mode = base::valuesOf<race::Mode>[static_cast<std::size_t>(level % 3)],
                                     .level = level,
                                     .seed = 999'999'999'999'999}),
                      1);
        game.pressAndRead(Key::Escape);
        game.choose("pause.save");
        game.chooseItem(0, Device::Keyboard);
        game.read();
        if (game.screen() == "question") game.chooseAndRead("slots.overwrite");
        game.press(Key::Escape);
        game.chooseAndRead("pause.quit");
    }
    game.choose("menu.continue");
    game.press(Key::Escape);
    std::filesystem::remove_all(game.folder.path() / "saves");
    game.folder.write("saves", "a file where the folder should be");
    game.chooseAndRead("pause.quit");
}

void readTroubleWithFiles(Proofreader& reader) {
    ReadGame game(reader);
    game.folder.write("saves/slot-1.json/in the way", "");
    game.game().open("load");
    game.act(Action::Extra);
    game.chooseAndRead("slots.delete");
    game.advance(10, 4);
    game.folder.write("saves/settings.json", R"({"format": 1, "colour": 1})");
    game.relaunch();
    game.read();
}

void readLongRaces(Proofreader& reader) {
    const ReadGame game(reader);
    for (const int slot : {storage::autosaveSlot, storage::previousAutosaveSlot, 1}) {
        storage::Run run = runAtTheStart({.mode = race::Mode::Versus, .level = 11});
        run.state.tick = 88'888;
        storage::writeSave(game.data().slot(slot), run);
    }
    game.game().open("load");
    game.moveToItem(8, Device::Keyboard);
    game.pressAndRead(Key::Delete);
    game.press(Key::Escape);
    game.chooseItem(0, Device::Keyboard);
    game.read();
    game.choose("slots.drop");
    game.advance(countdownSeconds + 1, 4);
    game.pressAndRead(Key::Escape);
    game.chooseAndRead("pause.restart");
}

void readScoreTables(Proofreader& reader) {
    const ReadGame game(reader);
    game.folder.write("highscores/bot.txt",
                      "山田\t900\t5\t90\t1\tcomet\t2020-01-01\n"
                      "Nguyễn Thị Phương Thảo 2\t888888\t88.88\t888\t12\tmarlin\t2020-01-01\n"
                      "a\nb\nc\nd\ne\n");
    game.game().open("scores");
    while (!game.shell().toasts.showing().empty()) {
        game.read();
        game.advance(2, 4);
    }
    game.folder.write("highscores/obstacle.txt", "Lan\t888888\t5\t90\t1\tcomet\t2020-01-01\n");
    game.readRace(runAtTheStart({.mode = race::Mode::Obstacle}), 1);
}

} // namespace

void readEveryScreen(Proofreader& reader) {
    std::set<std::string> stacks;
    for (const Route& route : everyRoute()) {
        if (!stacks.insert(route.stack).second) continue;
        const ReadGame game(reader);
        furnish(game);
        follow(game, route, Device::Keyboard);
        game.readEachItem();
        game.hold(PadControl::Up);
        game.read();
    }
}

void readMenuStates(Proofreader& reader) {
    const ReadGame game(reader);
    readSettings(game);
    readChoices(game);
    readSlots(game);
    readPackLobby(reader);
    readTimeTrials(reader);
    readTroubleWithFiles(reader);
    readLongRaces(reader);
    readScoreTables(reader);
}

} // namespace pothole::test
