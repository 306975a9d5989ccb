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
    };
    return trials;
}

} // namespace pothole::trials
