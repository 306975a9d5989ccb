#include "commands.hpp"
#include "game_window.hpp"
#include "pothole/base/json_writer.hpp"
#include "pothole/base/os.hpp"
#include "pothole/race/pack.hpp"
#include "session/race_session.hpp"

#include <ctime>

namespace pothole::cli {
namespace {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::duration<double, std::milli>;

constexpr auto warmUp = std::chrono::seconds(5); ///< The countdown, and getting up to speed.

constexpr int heaviestCircuit = 10;

struct Figure {
    std::string key;
    std::string label;
    double value;
};

/// Of every thread of the process, the renderer's included.
double cpuMilliseconds() {
    return 1000.0 * static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

double peakMebibytes() {
    return static_cast<double>(base::os::peakMemoryBytes()) / (1024 * 1024);
}

race::RaceSetup acesOn(race::Mode mode, int level) {
    const race::Bot ace{.rank = race::BotRank::Ace};
    return {.mode = mode, .level = level, .drivers = {ace, ace}};
}

storage::Run packScene(const race::Rules& rules, int circuit, std::size_t players) {
    std::vector<race::Entrant> people;
    people.reserve(players);
    for (std::size_t player = 0; player < players; ++player)
        people.push_back(
            {.model = player, .driver = race::Bot{.rank = race::BotRank::Pro}, .player = player});
    const race::RaceSetup setup{.mode = race::Mode::Pack,
                                .laps = race::maxLaps,
                                .entrants = fillGrid(rules, people, race::maxCars, race::BotRank::Pro, 1),
                                .circuit = race::CircuitChoice{circuit}};
    return {.state = startRace(rules, setup), .peopleOnly = {false, false}, .morePeopleOnly = {false, false}};
}

/// Split screen at night, through each environment in its thickest weather.
storage::Run openRoadScene(const race::Rules& rules) {
    using race::Environment;
    using race::Weather;
    race::RaceSetup setup = acesOn(race::Mode::Versus, rules.levelCount());
    race::Track track{.name = "bench", .laps = race::maxLaps, .level = setup.level};
    for (const auto& [environment, weather] :
         {std::pair(Environment::Snow, Weather::Snowfall), std::pair(Environment::Countryside, Weather::Fog),
          std::pair(Environment::Desert, Weather::Sandstorm),
          std::pair(Environment::Countryside, Weather::Rain)}) {
        for (const int bend : {-3, 3})
            track.sections.push_back(
                {130, environment, race::Terrain::Asphalt, weather, base::Fixed(bend) / 10});
    }
    for (int item = 0; item < 26; ++item) {
        track.items.push_back({base::valuesOf<race::ItemKind>[static_cast<std::size_t>(item % 5)],
                               40 * item + 20, base::Fixed(item * 7 % 11 - 5) / 3});
    }
    useTrack(setup, track);
    return {.state = startRace(rules, setup), .peopleOnly = {false, false}};
}

void measureFrames(GameWindow& window, storage::Run scene, std::chrono::seconds duration,
                   std::vector<Figure>& figures) {
    const auto turn = [&] {
        window.turn();
        const ui::Shell& shell = window.game().shell;
        if (!shell.isRunning() || shell.scenes.top().name() != "race")
            base::fail("the benchmark's race was interrupted");
    };
    const auto chosen = Clock::now();
    window.game().startRace(std::move(scene));
    window.turn();
    figures.push_back(
        {"race_start_ms", "To the race's first frame, ms", Milliseconds(Clock::now() - chosen).count()});
    for (const auto start = Clock::now(); Clock::now() - start < warmUp;) turn();

    std::vector<double> frames;
    double worstCpu = 0;
    const double cpuBefore = cpuMilliseconds();
    const auto start = Clock::now();
    for (auto last = start; last - start < duration;) {
        const double cpuBeforeFrame = cpuMilliseconds();
        turn();
        worstCpu = std::max(worstCpu, cpuMilliseconds() - cpuBeforeFrame);
        const auto now = Clock::now();
        frames.push_back(Milliseconds(now - std::exchange(last, now)).count());
    }
    const auto count = static_cast<double>(frames.size());
    figures.push_back({"cpu_ms_per_frame", "CPU a frame, ms", (cpuMilliseconds() - cpuBefore) / count});
    figures.push_back({"cpu_ms_worst_frame", "CPU in the worst frame, ms", worstCpu});
    figures.push_back(
        {"frames_per_second", "Frames a second", 1000 * count / Milliseconds(Clock::now() - start).count()});
    std::ranges::sort(frames);
    figures.push_back({"frame_ms_median", "Median frame, ms", frames[frames.size() / 2]});
    figures.push_back({"frame_ms_p99", "99% of frames within, ms", frames[frames.size() * 99 / 100]});
    figures.push_back({"frame_ms_worst", "Worst frame, ms", frames.back()});
}

void measurePause(GameWindow& window, std::vector<Figure>& figures) {
    const auto runFor = [&](std::chrono::seconds duration) {
        for (const auto start = Clock::now(); Clock::now() - start < duration;) window.turn();
    };
    window.game().shell.handle(platform::KeyEvent{platform::Key::Escape, true});
    runFor(std::chrono::seconds(1));
    const double cpuBefore = cpuMilliseconds();
    runFor(std::chrono::seconds(3));
    figures.push_back(
        {"paused_cpu_percent", "CPU while paused, % of a core", (cpuMilliseconds() - cpuBefore) / 30});
}

/// Plays an obstacle run through the real screens as fast as it goes, drawing one frame in each second of it.
void measureEndurance(GameWindow& window, int minutes, std::vector<Figure>& figures) {
    scenes::Game& game = window.game();
    const auto drive = [&](int seconds) {
        for (int quarter = 0; quarter < seconds * 4 && game.shell.isRunning(); ++quarter) {
            if (game.shell.scenes.top().name() != "race") {
                game.startRace({.state = startRace(game.rules, acesOn(race::Mode::Obstacle, 1)),
                                .peopleOnly = {false, false}});
            }
            game.shell.update(0.25F);
            if (quarter % 4 == 0) window.turn();
        }
    };
    game.shell.settings().display = {.vsync = false, .frameCap = 0};
    drive(minutes * 60 / 4);
    figures.push_back(
        {"endurance_first_quarter_mib", "Peak memory a quarter into the endless run, MiB", peakMebibytes()});
    drive(minutes * 60 * 3 / 4);
    figures.push_back({"endurance_end_mib", "Peak memory at its end, MiB", peakMebibytes()});
}

double ticksPerSecond(const race::Rules& rules) {
    const double cpuBefore = cpuMilliseconds();
    double ticks = 0;
    for (int level = 1; level <= rules.levelCount(); ++level) {
        session::RaceSession session(rules, startRace(rules, acesOn(race::Mode::Versus, level)));
        session.runTo(race::maxTicks);
        ticks += session.state().tick;
    }
    return 1000 * ticks / (cpuMilliseconds() - cpuBefore);
}

void printFigures(const Arguments& arguments, const std::string& renderer,
                  const std::vector<Figure>& figures) {
    if (!arguments.has("--json")) {
        arguments.out() << fmt::format("{:<50}{}\n", "Renderer", renderer);
        for (const Figure& figure : figures)
            arguments.out() << fmt::format("{:<50}{:.1f}\n", figure.label, figure.value);
        return;
    }
    base::JsonWriter json;
    json.beginObject().key("renderer").text(renderer);
    for (const Figure& figure : figures)
        json.key(figure.key).number(base::Fixed::fromRaw(std::llround(figure.value * base::Fixed::scale)), 2);
    arguments.out() << json.end().finish();
}

/// A data folder of its own, so that the player's settings neither count nor change.
struct ScratchFolder {
    std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("pothole-bench-{:x}", base::unguessableSeed());

    ScratchFolder() = default;
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        remove_all(path, ignored);
    }
};

void bench(const Arguments& arguments) {
    const auto launched = Clock::now();
    const std::chrono::seconds duration(arguments.integer("--seconds", 1, 600).value_or(20));
    const auto enduranceMinutes = arguments.integer("--endurance", 1, 600);
    const auto players = static_cast<std::size_t>(arguments.integer("--players", 1, 4).value_or(1));
    const auto quality = arguments.choice<storage::Quality>("--quality");
    const ScratchFolder scratch;
    scenes::Content content(arguments.assetFolder());
    const int circuit =
        arguments.integer("--circuit", 1, content.rules.circuitCount()).value_or(heaviestCircuit);
    ui::Overrides overrides = overridesOf(arguments);
    // The same on every screen.
    if (!overrides.size)
        overrides.size = {storage::DisplaySettings{}.width, storage::DisplaySettings{}.height};
    GameWindow window(arguments, content, {{scratch.path}, overrides});
    window.turn();

    std::vector<Figure> figures{
        {"startup_ms", "To the menu's first frame, ms", Milliseconds(Clock::now() - launched).count()}};
    // Left automatic, it might step down half way.
    ui::Shell& shell = window.game().shell;
    shell.settings().display.quality = quality.value_or(shell.quality());
    measureFrames(window,
                  arguments.has("--open-road") ? openRoadScene(content.rules)
                                               : packScene(content.rules, circuit, players),
                  duration, figures);
    measurePause(window, figures);
    figures.push_back({"peak_memory_mib", "Peak memory, MiB", peakMebibytes()});
    figures.push_back({"ticks_per_second", "Ticks a second, two aces", ticksPerSecond(content.rules)});
    if (enduranceMinutes) measureEndurance(window, *enduranceMinutes, figures);
    printFigures(arguments, window.game().shell.window().rendererName(), figures);
}

} // namespace

Command benchCommand() {
    return {
        "bench",
        "Measure frame times, start-up, memory and ticks a second",
        "pothole bench --seconds 30 --json",
        {
            {"--seconds", "N", "How long to measure frames (default 20)"},
            {"--circuit", "N", "Where the pack of eight races (default: the heaviest to draw)"},
            {"--players", "N", "How many views of it (default 1)"},
            {"--open-road", "", "Two players on an open road, in the worst weather, in place of the pack"},
            {"--quality", "NAME", "lean, fast or fine (default: what the game starts with here)"},
            {"--endurance", "MINUTES", "Also watch memory over this much simulated endless driving"},
            {"--json", "", "As JSON"},
        },
        bench};
}

} // namespace pothole::cli
