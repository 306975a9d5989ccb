#include "pack_runs.hpp"

namespace pothole::trials {

using namespace race;

RaceSetup samplePack(const Subject& subject, int sample, BotRank rivals, std::optional<BotRank> player) {
    const std::vector<CircuitChoice> circuits = everyCircuit(subject.rules);
    const auto number = static_cast<std::size_t>(sample);
    const Seed seed = subject.firstSeed + sample;
    const std::size_t model = base::scramble(static_cast<std::uint64_t>(seed)) % subject.rules.models.size();
    // By sevens, so that a few samples already see many circuits.
    RaceSetup setup = timeTrialOn(circuits[number * 7 % circuits.size()], model, seed);
    setup.mode = Mode::Pack;
    setup.drivers = {player ? Driver(Bot{.rank = *player}) : Person{}, Bot{.rank = rivals}};
    return setup;
}

BotRank classFor(int sample) {
    constexpr int samplesPerRound = 24;
    return base::valuesOf<BotRank>[static_cast<std::size_t>(sample + sample / samplesPerRound) %
                                   base::countOf<BotRank>];
}

} // namespace pothole::trials
