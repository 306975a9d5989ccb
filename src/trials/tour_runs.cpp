#include "tour_runs.hpp"

#include "career/rewards.hpp"
#include "circuit_runs.hpp"
#include "sampling.hpp"

namespace pothole::trials {
namespace {

using career::MedalEvent;

constexpr int secondsInMenus = 30; ///< Around each event.

/// Adds the visit of one place to a journey.
void visitPlace(Journey& journey, const PlaceAttempts& place, std::size_t first,
                std::span<const MedalEvent> events) {
    base::EnumMap<MedalEvent, int> medals;
    bool isPassed = false;
    const auto drive = [&](MedalEvent event, std::size_t turn) {
        const Attempt& attempt = place[event][(first + turn) % place[event].size()];
        if (career::rewardsBetween(0, journey.medals).empty())
            journey.secondsToFirstReward += attempt.seconds + secondsInMenus;
        const int gained = std::max(0, career::medalCount(attempt.result.medal) - medals[event]);
        medals[event] += gained;
        journey.medals += gained;
        isPassed = isPassed || attempt.result.passes;
    };
    for (const MedalEvent event : events) drive(event, 0);
    for (std::size_t turn = 1; !isPassed && turn < place[MedalEvent::Race].size(); ++turn) {
        ++journey.retries;
        drive(MedalEvent::Race, turn);
    }
    journey.getsThrough = journey.getsThrough && isPassed;
}

} // namespace

Attempt attemptEvent(const Subject& subject, Tourist tourist, int place, MedalEvent event, int sample,
                     std::size_t model) {
    const race::Rules& rules = subject.rules;
    const race::Seed seed = subject.firstSeed + sample;
    const bool isHelped = tourist == Tourist::Clumsy;
    const race::RaceSetup setup =
        career::eventSetup(rules, subject.tour, place, event, {model, {isHelped, isHelped, isHelped}, seed});
    Pilot pilot = clumsyPilot();
    if (tourist == Tourist::Human) pilot = humanPilot(rules, seed);
    if (tourist == Tourist::Ace) pilot = acePilot(rules, seed);
    const storage::Run run{.state = playOut(rules, setup, {pilot}), .tourStage = place};
    return {career::resultOf(rules, subject.tour, run),
            run.state.finishTick(run.state.cars[0]).value_or(run.state.tick) / race::ticksPerSecond};
}

std::vector<PlaceAttempts> attemptPlaces(const Subject& subject, Tourist tourist, int places, int races) {
    return measureAll(places, [&](int index) {
        PlaceAttempts attempts;
        for (const MedalEvent event : career::tourEvents) {
            for (int sample = 0; sample < (event == MedalEvent::Race ? races : (races + 3) / 4); ++sample)
                attempts[event].push_back(attemptEvent(subject, tourist, index + 1, event, sample));
        }
        return attempts;
    });
}

Journey travel(const std::vector<PlaceAttempts>& places, int number, std::span<const MedalEvent> events) {
    auto random = base::Random::seeded(static_cast<std::uint64_t>(number));
    Journey journey;
    int wait = 0;
    for (const PlaceAttempts& place : places) {
        const int before = journey.medals;
        visitPlace(journey, place, random.below(static_cast<std::uint32_t>(place[MedalEvent::Race].size())),
                   events);
        journey.longestWait = std::max(journey.longestWait, ++wait);
        if (!career::rewardsBetween(before, journey.medals).empty()) wait = 0;
    }
    return journey;
}

} // namespace pothole::trials
