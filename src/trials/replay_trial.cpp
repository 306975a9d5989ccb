#include "pack_runs.hpp"
#include "pothole/race/report.hpp"
#include "replay/verifier.hpp"
#include "sampling.hpp"
#include "storage/run_replay.hpp"

#include <fmt/format.h>

namespace pothole::trials {

using namespace race;

namespace {

/// Mode, road, cars, drivers and help all change with the number.
RaceSetup mixedSetup(const Subject& subject, int sample, base::Random& random) {
    const Rules& rules = subject.rules;
    RaceSetup setup{.mode = base::valuesOf<Mode>[static_cast<std::size_t>(sample) % base::countOf<Mode>],
                    .seed = subject.firstSeed + sample};
    setup.level = random.between(1, rules.levelCount());
    setup.laps = random.chance(0.1_fx) ? standardLaps : 1;
    const int road = random.between(0, 3);
    if (road > 0) {
        setup.circuit = {road == 1 ? CircuitChoice::random : random.between(1, rules.circuitCount())};
        if (random.chance(0.5_fx)) setup.circuit->direction = Direction::Reverse;
    }
    if (road == 3) setup.track = circuitTrack(rules, *setup.circuit, setup.level, setup.seed);
    for (std::size_t& model : setup.models)
        model = random.below(static_cast<std::uint32_t>(rules.models.size()));
    setup.drivers = {Person{}, Bot{.rank = classFor(sample / 5)}};
    if (random.chance(0.2_fx))
        setup.drivers[0] = KeyScript::parse("0:up 300:up+left 330:up+turbo 900:up+right 930:up");
    setup.entrants = entrantsOf(rules, setup);
    if (random.chance(0.3_fx)) setup.entrants[0].help = {true, true, random.chance(0.5_fx)};
    return setup;
}

storage::Run throughASave(const storage::Run& run, const Rules& rules) {
    const auto file = std::filesystem::temp_directory_path() / ("pothole-" + storage::newRunId() + ".json");
    storage::writeSave(file, run);
    storage::Run loaded = storage::readSave(file, rules).run;
    std::filesystem::remove(file);
    return loaded;
}

storage::Run driveTo(const Rules& rules, storage::Run run, int lastTick, int revTicks = 0) {
    session::RaceSession session(rules, std::move(run));
    session.setSource(0, humanPilot(rules, session.state().seed));
    session.revOnGrid(0, true, revTicks);
    session.runTo(lastTick);
    return session.run();
}

struct ReplaySample {
    bool wasSaved = false;
    bool verifies = false;
};

ReplaySample recordAndVerify(const Subject& subject, int sample) {
    const Rules& rules = subject.rules;
    auto random = base::Random::seeded(static_cast<std::uint64_t>(subject.firstSeed + sample));
    storage::Run run{startRace(rules, mixedSetup(subject, sample, random))};
    const int revTicks = random.between(0, 60);
    const bool isSaved = sample % 2 == 1;
    if (isSaved) {
        run = throughASave(driveTo(rules, std::move(run), random.between(0, 3000), revTicks), rules);
        if (random.chance(0.3_fx)) seatDriver(run.state, 0, Bot{});
    }
    const int lastTick = run.state.isEndless() ? ticksPerMinute : 3 * ticksPerMinute;
    run = driveTo(rules, std::move(run), lastTick, isSaved ? 0 : revTicks);

    const replay::Replay recorded = replay::parseReplay(storage::replayJsonOf(run), "replay");
    const replay::Verdict verdict = verify(recorded, rules);
    return {isSaved, verdict.holds() && recorded.recording.start.tick == 0 &&
                         resultLine(verdict.end.value()) == resultLine(run.state)};
}

Finding judgeVerdicts(std::vector<ReplaySample> samples, bool saved) {
    std::erase_if(samples, [&](const ReplaySample& sample) { return sample.wasSaved != saved; });
    const Share share = shareOf(samples, &ReplaySample::verifies);
    return {saved ? "reloaded races that verify alike" : "unbroken races that verify alike", "all",
            share.text(), share.count == share.total};
}

Finding judgeSize(const Subject& subject, bool withHuman) {
    const auto kilobytes = measureAll(subject.sample(1, 48), [&](int sample) {
        const BotRank rank = classFor(sample);
        const RaceSetup setup =
            samplePack(subject, sample, rank, withHuman ? std::nullopt : std::optional(rank));
        const storage::Run run = driveTo(subject.rules, {startRace(subject.rules, setup)}, raceTickLimit);
        return static_cast<double>(storage::replayJsonOf(run).size()) / 1000;
    });
    const double largest = std::ranges::max(kilobytes);
    return {withHuman ? "size of that with the model of a person" : "size of a three-lap pack of bots",
            "under 300 KB", fmt::format("{:.0f} KB on average, {:.0f} at most", meanOf(kilobytes), largest),
            largest < 300};
}

} // namespace

Findings tryReplays(const Subject& subject) {
    const auto samples =
        measureAll(subject.sample(20, 2000), [&](int sample) { return recordAndVerify(subject, sample); });
    return {judgeVerdicts(samples, false), judgeVerdicts(samples, true), judgeSize(subject, false),
            judgeSize(subject, true)};
}

} // namespace pothole::trials
