#include "read_game.hpp"
#include "storage/best_times.hpp"
#include "support/full_grid.hpp"

namespace pothole::test {
namespace {

using race::Mode;
using race::Outcome;

void readForecasts(const ReadGame& game, Mode mode) {
    const auto sectionOf = [](std::size_t environment, std::size_t terrain, std::size_t weather) {
        const auto name = [](const auto& names, std::size_t index) { return names[index % names.size()]; };
        return fmt::format(R"({{"length": 300, "environment": "{}", "terrain": "{}", "weather": "{}"}})",
                           name(base::namesOf<race::Environment>, environment),
                           name(base::namesOf<race::Terrain>, terrain),
                           name(base::namesOf<race::Weather>, weather));
    };
    for (std::size_t mix = 0; mix < 45; ++mix) {
        const std::string track =
            fmt::format(R"({{"sections": [{}, {}]}})", sectionOf(mix + 1, mix / 3 + 1, mix / 9 + 1),
                        sectionOf(mix, mix / 3, mix / 9));
        game.game().startRace(runAtTheStart(trackSetup(mode, track)));
        game.read();
    }
    for (int level = 1; level <= game.game().rules.levelCount(); ++level) {
        const auto home = static_cast<std::size_t>(game.game().rules.level(level).home);
        const std::string track = fmt::format(R"({{"level": {}, "sections": [{}, {}]}})", level,
                                              sectionOf(home + 1, 0, 0), sectionOf(home, 1, 1));
        game.game().startRace(runAtTheStart(trackSetup(mode, track)));
        game.read();
    }
}

void readDriving(const ReadGame& game) {
    const auto driven = [](race::RaceSetup setup, const char* first, const char* second) {
        setup.drivers = {race::parseDriver(first), race::parseDriver(second)};
        return runAtTheStart(setup);
    };
    for (const Mode mode : {Mode::Bot, Mode::Versus}) {
        const race::RaceSetup shortLaps = trackSetup(mode, R"({"sections": [{"length": 200}]})");
        game.readRace(driven(shortLaps, "100:up", "0:up"), 30);
        game.readRace(driven(shortLaps, "0:up+right", "0:up+left"), 6);
    }
    game.readRace(driven(itemSetup(Mode::Obstacle, race::ItemKind::Traffic, 300, 0.6F), "0:up", "0:up"), 12);
    game.compose("ư");
    game.read();

    // The widest figures, and each level's and rival's name.
    for (int stage = 1; stage <= game.game().rules.levelCount(); ++stage) {
        storage::Run run = runAtTheStart(stageSetup(game.game().rules, game.game().tour, stage, 0));
        run.tourStage = stage;
        run.state.cars[stage % 2 == 0 ? 0 : 1].distance = 1000;
        run.state.cars[0].score.points = 888'888;
        run.state.tick = 88'888;
        game.game().startRace(run);
        game.read();
    }
}

/// From the grid, then with the players in each place, then as the race closes.
void readPackRace(const ReadGame& game, const race::RaceSetup& road, std::size_t players) {
    storage::Run run = runAtTheStart(withFullGrid(road, game.game().rules, players, race::Bot{}));
    std::vector<race::Car>& cars = run.state.cars;
    cars[players - 1].help = {true, true, true};
    game.readRace(run, 12);

    run.state.tick = 18'888;
    for (std::size_t turn = 0; turn < cars.size(); ++turn) {
        for (std::size_t seat = 0; seat < cars.size(); ++seat) {
            cars[seat].distance = 200 + 90 * static_cast<int>((seat + turn) % cars.size());
            cars[seat].turbos = 1;
        }
        game.game().startRace(run);
        game.advance(countdownSeconds + 1, 4);
        game.read();
    }
    for (std::size_t seat = 0; seat + 1 < cars.size(); ++seat) {
        if (seat == 1) continue;
        cars[seat].laps = run.state.laps;
        cars[seat].distance = run.state.road.lapStart(run.state.laps);
        cars[seat].tally.lapStartTick = 18'000 + static_cast<int>(seat);
        cars[seat].tally.bestLapTicks = 8'888;
    }
    game.game().startRace(run);
    game.read();
}

/// Too fast for a hairpin and for a bend, and then before a sweep.
void readCornerCalls(const ReadGame& game, std::size_t players) {
    for (const char* length : {"125.66", "251.33", "471.24"}) {
        const std::string half = fmt::format(R"({{"length": 400}}, {{"length": {}, "turn": 180}})", length);
        const std::string track = fmt::format(R"({{"format": 2, "sections": [{0}, {0}]}})", half);
        storage::Run run =
            runAtTheStart(withFullGrid(trackSetup(Mode::Pack, track), game.game().rules, players));
        run.state.tick = 1000;
        run.state.cars[0].distance = 390;
        run.state.cars[0].speed = 200;
        game.game().startRace(run);
        game.read();
    }
}

void readPackRaces(const ReadGame& game) {
    for (std::size_t players = 1; players <= race::maxPlayers; ++players) {
        readPackRace(game, {.circuit = race::CircuitChoice{3}}, players);
        readPackRace(game, {.level = 6}, players);
        readCornerCalls(game, players);
    }
    storage::Run ram = runAtTheStart(trackSetup(Mode::Pack));
    ram.state.cars[0].distance -= 10;
    ram.state.cars[0].speed = 180;
    game.readRace(ram, 4);
}

void readCornering(const ReadGame& game, Mode mode) {
    const auto onCornersOf = [mode](double radius) {
        storage::Run run =
            runAtTheStart(trackSetup(mode, fmt::format(R"({{"format": 2, "sections": [{{"length": 60}},
            {{"length": {0}, "turn": 180}}, {{"length": 60}}, {{"length": {0}, "turn": 180}}]}})",
                                                       radius * std::numbers::pi)));
        seatDriver(run.state, 0, race::parseDriver("0:up+left"));
        return run;
    };
    const auto readAtGreen = [&](const storage::Run& run) {
        goRacing(game, run);
        game.read();
    };
    for (const double radius : {300, 100, 45}) readAtGreen(onCornersOf(radius));

    storage::Run run = onCornersOf(100);
    race::Car& car = run.state.cars.front();
    run.state.tick = 100;
    car.distance = 100;
    for (const race::DriftStep& step : game.game().rules.tuning.drift.steps) {
        car.drift = {.side = 1, .charge = step.degrees};
        for (const int speed : {120, 10}) { // Too slow spills it.
            car.speed = speed;
            readAtGreen(run);
        }
    }
    if (mode != Mode::Trial) return;
    car.hp = 0;
    car.repairTicks = 200;
    readAtGreen(run);

    const storage::Ghost ghost{.model = "comet", .ticks = 88'888, .samples = {{0, 0}, {1000, 0}}};
    storage::Notices notices;
    run = onCornersOf(45);
    recordBestTime(storage::trialOf(game.data(), run.state, game.game().rules), ghost, notices);
    seatDriver(run.state, 0, race::Bot{});
    game.readRace(run, 16);
}

void readEnding(const ReadGame& game, storage::Run run) {
    game.game().startRace(std::move(run));
    waitFor(game, "results");
    game.advance(1, 4);
    game.read();
}

void readEndings(const ReadGame& game) {
    for (const Mode mode : {Mode::Bot, Mode::Versus}) {
        storage::Run run = runAboutToEnd({.mode = mode});
        readEnding(game, run);
        run.state.cars[1].hp = 0;
        run.state.cars[1].tally = {};
        for (const Outcome outcome : {Outcome::SecondWins, Outcome::Draw}) {
            run.state.outcome = outcome;
            readEnding(game, run);
        }
    }
    storage::Run won = runAboutToEnd(stageSetup(game.game().rules, game.game().tour, 1, 0), 1);
    storage::Run slow = won;
    slow.state.tick *= 2;
    readEnding(game, slow);
    readEnding(game, won);
    game.choose("results.enter_name");
    game.pressAndRead(Key::Tab);
    game.type("Nguyen Minh Thuy");
    for (const char* refused : {"山", "=", "Phuong Thao"}) {
        game.type(refused);
        game.read();
    }
    game.pressAndRead(Key::Tab);
    game.pressAndRead(Key::Enter);
    won.state.tick += 100;
    game.readRace(won, 1);
}

} // namespace

void readRaceStates(Proofreader& reader) {
    const ReadGame game(reader);
    for (const Mode mode : {Mode::Obstacle, Mode::Versus}) readForecasts(game, mode);
    readDriving(game);
    readPackRaces(game);
    for (const Mode mode : {Mode::Trial, Mode::Versus}) readCornering(game, mode);
    readEndings(game);
}

} // namespace pothole::test
