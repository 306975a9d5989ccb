#include "desk.hpp"
#include "pothole/race/report.hpp"
#include "pothole/race/step.hpp"

namespace pothole::storage {
namespace {

using race::EventKind;

/// A race is saved a few ticks after the event, if the car then shows its effect.
struct Moment {
    std::string name;
    EventKind event;
    int race::Car::* timer;
    std::vector<Mode> modes;
};

race::RaceSetup randomSetup(base::Random& random, Mode mode) {
    race::RaceSetup setup{.mode = mode};
    setup.level = random.between(1, gameRules().levelCount());
    setup.seed = random.next();
    setup.models[0] = random.below(3);
    setup.models[1] = 3 + random.below(3);
    for (race::Driver& driver : setup.drivers) {
        driver = race::Bot{base::valuesOf<race::BotRank>[random.below(base::countOf<race::BotRank>)]};
    }
    return setup;
}

/// The first driver wanders blindly, so that it soon hits something or someone.
race::RaceState raceWithWanderer(base::Random& random, Mode mode) {
    race::RaceSetup setup = randomSetup(random, mode);
    std::string script = "0:up";
    for (int tick = 100; tick < 9000; tick += 100) {
        const char* const side = tick % 400 < 200 ? "left" : "right";
        script += fmt::format(" {}:up+{} {}:up", tick, side, tick + random.between(10, 40));
    }
    setup.drivers[0] = race::KeyScript::parse(script);
    return race::startRace(gameRules(), setup);
}

bool driveInto(const Moment& moment, race::RaceState& state, int ticksAfter) {
    while (!state.isOver() && state.tick < 9000) {
        race::Events events;
        race::step(state, gameRules(), race::askDrivers(state, gameRules()), events);
        const auto event = std::ranges::find(events, moment.event, &race::Event::kind);
        if (event == events.end()) continue;
        driveOn(state, ticksAfter);
        if (!state.isOver() && state.cars[event->seat].*moment.timer > 0) return true;
    }
    return false;
}

void checkResumesAlike(race::RaceState uninterrupted, int ticks) {
    Desk desk;
    const Run run{.state = uninterrupted, .id = newRunId(), .peopleOnly = {false, true}};
    writeSlot(desk.folder, 4, run, gameRules(), desk.notices);
    Run resumed = readSlot(desk.folder, 4, gameRules()).saved.value().run;
    CHECK(resumed == run);
    driveOn(uninterrupted, ticks);
    driveOn(resumed.state, ticks);
    CHECK(race::stateHash(resumed.state) == race::stateHash(uninterrupted));
}

} // namespace

TEST_CASE("a race saved at a random tick ends in the same hash as the uninterrupted race") {
    auto random = base::Random::seeded(1);
    for (const Mode mode : base::valuesOf<Mode>) {
        for (int round = 0; round < 2; ++round) {
            race::RaceState state = race::startRace(gameRules(), randomSetup(random, mode));
            driveOn(state, random.between(0, 6000));
            CAPTURE(state.seed);
            checkResumesAlike(state, mode == Mode::Obstacle ? 8000 : 30'000);
        }
    }
}

TEST_CASE("so does one saved in the middle of a slide, a turbo, an explosion or a restart") {
    const std::vector everyMode{Mode::Obstacle, Mode::Bot, Mode::Versus};
    const std::vector<Moment> moments{
        {"sliding on oil", EventKind::Oil, &race::Car::slideTicks, everyMode},
        {"sliding on ice", EventKind::Ice, &race::Car::slideTicks, everyMode},
        {"under turbo", EventKind::Turbo, &race::Car::turboTicks, everyMode},
        {"after traffic exploded", EventKind::Traffic, &race::Car::blinkTicks, {Mode::Obstacle}},
        {"after contact", EventKind::Contact, &race::Car::blinkTicks, {Mode::Bot, Mode::Versus}},
    };
    auto random = base::Random::seeded(2);
    for (const Moment& moment : moments) {
        for (const Mode mode : moment.modes) {
            INFO(moment.name, " in mode ", base::nameOf(mode));
            race::RaceState state;
            bool reached = false;
            for (int attempt = 0; attempt < 200 && !reached; ++attempt) {
                // A turbo takes a whole lap to earn, which a wanderer seldom survives.
                state = moment.event == EventKind::Turbo
                            ? race::startRace(gameRules(), randomSetup(random, mode))
                            : raceWithWanderer(random, mode);
                reached = driveInto(moment, state, random.between(0, 10));
            }
            REQUIRE(reached);
            checkResumesAlike(state, 1500);
        }
    }
}

TEST_CASE("the same race saved twice differs only in the date, and a slot is the same file") {
    Desk desk;
    const auto raced = [] {
        auto random = base::Random::seeded(3);
        Run run{.state = race::startRace(gameRules(), randomSetup(random, Mode::Obstacle))};
        driveOn(run.state, 600);
        return run;
    };
    writeSave(desk.folder.root / "mine.json", raced());
    writeSlot(desk.folder, 8, raced(), gameRules(), desk.notices);
    CHECK(undatedSave(desk.folder.root / "mine.json") == undatedSave(desk.folder.root / "saves/slot-8.json"));
}

TEST_CASE("a save opens whole and runs on after the tuning and the generator have changed") {
    race::Rules changed = gameRules();
    changed.tuning.hp = 3;
    changed.tuning.turbo.ticks /= 2;
    changed.tuning.steering.barrierLane = 2.1_fx;
    changed.layout.endlessLap += 500;
    std::ranges::reverse(changed.models);
    std::ranges::reverse(changed.patterns);
    std::ranges::reverse(changed.levels);
    for (race::CarModel& model : changed.models) model.topSpeed -= 30;

    for (const int slot : {1, 2}) {
        Run run = runIn(formatOneFolder(), slot, changed);
        CHECK(run == runIn(formatOneFolder(), slot));
        const int laps = run.state.cars.back().laps;
        driveOn(run.state, 5000, changed);
        CHECK(run.state.cars.back().laps > laps);
        const Desk desk;
        writeSave(desk.folder.slot(1), run);
        CHECK(runIn(desk.folder, 1, changed) == run);
    }
}

} // namespace pothole::storage
