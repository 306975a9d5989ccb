#include "place_bests.hpp"

#include "storage/best_times.hpp"

namespace pothole::scenes {

PlaceBests::PlaceBests(Game& game, int firstPlace, int lastPlace) : m_game(game) {
    const auto read = [&rules = game.rules, &tour = game.tour, folder = game.shell.dataFolder(), firstPlace,
                       lastPlace] {
        Times times;
        for (int place = firstPlace; place <= std::min(lastPlace, rules.circuitCount()); ++place) {
            for (const auto event : {career::MedalEvent::Trial, career::MedalEvent::ReverseTrial}) {
                const race::RaceState start =
                    startRace(rules, career::eventSetup(rules, tour, place, event, {}));
                storage::Notices leftForTheRace;
                if (const auto best = loadBestTime(storage::trialOf(folder, start, rules), leftForTheRace))
                    times[{place, event}] = best->ghost.ticks;
            }
        }
        return times;
    };
    m_owner.post(game.shell.reading, read, [this](Times times) { m_trials = std::move(times); });
}

std::optional<int> PlaceBests::ticksIn(int place, career::MedalEvent event) const {
    if (event == career::MedalEvent::Duel) return m_game.progress.bestTicks(place);
    const auto found = m_trials.find({place, event});
    return found == m_trials.end() ? std::nullopt : std::optional(found->second);
}

} // namespace pothole::scenes
