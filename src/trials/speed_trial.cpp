#include "pack_runs.hpp"
#include "pothole/race/report.hpp"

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
        judgeWorldHash(subject)};
}

} // namespace pothole::trials
