#include "pack_runs.hpp"
#include "pothole/race/report.hpp"
#include "replay/player.hpp"
#include "storage/run_replay.hpp"

#include <fmt/format.h>

#include <ctime>
#include <limits>

namespace pothole::trials {

using namespace race;

namespace {

/// Processor time, so that other programs do not count.
template <class Work>
double cpuSeconds(Work work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

template <class MakeSetup>
Finding judgeSpeed(const Subject& subject, std::string what, int samples, int target, MakeSetup makeSetup) {
    double slowest = std::numeric_limits<double>::max();
    for (int sample = 0; sample < subject.sample(1, samples); ++sample) {
        double raced = 0;
        const double spent =
            cpuSeconds([&] { raced = secondsOf(playOut(subject.rules, makeSetup(sample))); });
        slowest = std::min(slowest, raced / spent);
    }
    return {std::move(what), fmt::format("{} times real time", target), fmt::format("{:.0f} times", slowest),
            slowest >= target};
}

Finding judgeWorldHash(const Subject& subject) {
    constexpr int rounds = 100'000;
    RaceState state =
        playOut(subject.rules, samplePack(subject, 0, BotRank::Pro, BotRank::Pro), {}, 30 * ticksPerSecond);
    const double microseconds = cpuSeconds([&] {
                                    // Each round feeds the next, so that none can be left out.
                                    for (int round = 0; round < rounds; ++round)
                                        state.tick = static_cast<int>(worldHash(state) % maxTicks);
                                }) *
                                1e6 / rounds;
    return {"hash of a world of eight cars", "under 10 microseconds", fmt::format("{:.2f}", microseconds),
            microseconds < 10};
}

Finding judgeSeeking(const Subject& subject) {
    const RaceSetup setup = samplePack(subject, 0, BotRank::Pro, BotRank::Pro);
    session::RaceSession race(subject.rules, storage::Run{startRace(subject.rules, setup)});
    race.runTo(raceTickLimit);
    const std::string file = storage::replayJsonOf(race.run());
    std::optional<replay::Player> player;
    const double opening = cpuSeconds([&] {
        player.emplace(subject.rules,
                       std::make_shared<const replay::Replay>(replay::parseReplay(file, "pack")));
    });
    double slowest = 0;
    // Backward, so that no seek can go on from the one before.
    for (int tick = player->lastTick(); tick >= 0; tick -= 7)
        slowest = std::max(slowest, cpuSeconds([&] { player->seek(tick); }));
    return {"slowest seek in a three-lap pack", "under 100 ms",
            fmt::format("{:.1f} ms, after {:.0f} ms to open it", slowest * 1000, opening * 1000),
            slowest < 0.1};
}

} // namespace

Findings trySpeed(const Subject& subject) {
    const auto duelOfAces = [&](int sample) {
        RaceSetup setup = sampleSetup(subject.rules, sample);
        setup.drivers = {Bot{.rank = BotRank::Ace}, Bot{.rank = BotRank::Ace}};
        return setup;
    };
    const auto packOfAces = [&](int sample) {
        return samplePack(subject, sample, BotRank::Ace, BotRank::Ace);
    };
    return {
        judgeSpeed(subject, "ace against ace, slowest level", subject.rules.levelCount(), 1000, duelOfAces),
        judgeSpeed(subject, "a pack of aces, slowest circuit", 2 * subject.rules.circuitCount(), 500,
                   packOfAces),
        judgeWorldHash(subject), judgeSeeking(subject)};
}

} // namespace pothole::trials
