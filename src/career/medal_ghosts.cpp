#include "medal_ghosts.hpp"

#include "session/race_session.hpp"

namespace pothole::career {
namespace {

constexpr int longestGhostTicks = 10 * 60 * race::ticksPerSecond;

/// Those whose own times come nearest, so that each ghost shows how to drive for its medal.
constexpr auto ghostDrivers = base::enumTable<race::Medal, race::BotRank>({
    {race::Medal::Bronze, race::BotRank::Club},
    {race::Medal::Silver, race::BotRank::Pro},
    {race::Medal::Gold, race::BotRank::Ace},
});

storage::Ghost retimed(const storage::Ghost& run, int ticks) {
    storage::Ghost ghost{.model = run.model, .ticks = ticks};
    for (int tick = 0; tick < ticks + storage::Ghost::ticksPerSample; tick += storage::Ghost::ticksPerSample)
        ghost.samples.push_back(run.positionAt(base::Fixed(tick) * run.ticks / ticks));
    return ghost;
}

} // namespace

std::optional<storage::Ghost> medalGhost(const race::Rules& rules, race::RaceSetup trial,
                                         const race::MedalTimes& seconds, race::Medal medal) {
    const int ticks = (seconds[medal] * race::ticksPerSecond).whole();
    if (ticks <= 0 || ticks > longestGhostTicks) return std::nullopt;
    trial.entrants.clear();
    trial.drivers[0] = race::Bot{.rank = ghostDrivers[medal]};
    trial.seed = 1; // The same ghost at every attempt. No road with medals is laid from its seed.
    storage::Run run{.state = startRace(rules, trial)};
    run.recording.emplace().record(0, run.state.cars.front());
    session::RaceSession session(rules, std::move(run));
    session.runTo(longestGhostTicks);
    if (!session.state().isOver()) return std::nullopt;
    return retimed(*session.run().recording, ticks);
}

} // namespace pothole::career
