#include "pothole/trials/trials.hpp"

namespace pothole::trials {

Subject loadSubject(const std::filesystem::path& assetFolder, Scale scale) {
    Subject subject{.rules = race::loadRules(assetFolder), .scale = scale};
    subject.tour = race::loadTour(assetFolder, subject.rules);
    return subject;
}

std::span<const Trial> allTrials() {
    static constexpr std::array trials{
        Trial{"ladder", "Does each bot beat the one below it?", tryLadder},
        Trial{"clumsy", "Can a newcomer beat rookie, but not pro?", tryClumsyDriver},
        Trial{"obstacle", "How long does an obstacle run last?", tryObstacleRun},
        Trial{"ramming", "Do the bots keep off a rival who holds a line?", tryRamming},
        Trial{"fairness", "Is there always a way through, and warning enough?", tryFairness},
        Trial{"tricks", "Does honest driving beat every cheap trick?", tryTricks},
        Trial{"cars", "Is every model worth choosing?", tryCarBalance},
        Trial{"medals", "Are the Tour's medal times the measured ones, and can gold be won?", tryMedals},
        Trial{"length", "How long does a race take?", tryRaceLength},
        Trial{"speed", "How fast do the rules and the bots run?", trySpeed},
        Trial{"corners", "Do braking, drifting and watching the road pay on every circuit?", tryCorners},
        Trial{"cheats", "Does honest cornering beat every cheap trick?", tryCornerTricks},
        Trial{"beginners", "Can people who are new get round the circuits?", tryBeginners},
        Trial{"models", "Do the circuits suit different models, and none of them all?", tryCircuitCars},
        Trial{"gold", "Are the circuits' medal times the measured ones?", tryCircuitMedals},
        Trial{"ways", "Is there a fair way round every circuit, and does no bot get stuck?",
              tryCircuitFairness},
        Trial{"ranks", "Does each bot beat the one below it on the circuits?", tryCircuitLadder},
        Trial{"pack", "Is the racing in the pack close, and can it be won?", tryCloseRacing},
        Trial{"chances", "Is nobody in the pack helped or held back?", tryEvenChances},
        Trial{"bumps", "Do cars in the pack stay apart, keep moving and finish?", tryCleanContact},
        Trial{"fouls", "Does driving beat ramming, blocking and wrecking?", tryPackTricks},
        Trial{"replays", "Does every race leave a small replay that verifies?", tryReplays},
        Trial{"welcome", "Does help get a clumsy driver through the Tour's first three places?",
              tryTourStart},
        Trial{"tour", "Does the Tour rise without a wall, and reward often?", tryTourCurve},
        Trial{"summit", "Can every gold of the Tour be won, in the first six models?", tryTourGolds},
    };
    return trials;
}

} // namespace pothole::trials
