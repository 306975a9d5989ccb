#include "subject.hpp"

#include <doctest/doctest.h>

// The speed trial is left out: a test must not depend on how busy the machine is.
namespace pothole::trials {
namespace {

void checkMet(const Findings& findings) {
    REQUIRE_FALSE(findings.empty());
    for (const Finding& finding : findings) {
        CHECK_MESSAGE(finding.met, finding.what, ": ", finding.measured, ", but the target is ",
                      finding.target);
    }
}

} // namespace

TEST_CASE("each bot beats the one below it") {
    checkMet(tryLadder(quickSubject()));
}

TEST_CASE("a clumsy driver beats rookie but not pro") {
    checkMet(tryClumsyDriver(quickSubject()));
}

TEST_CASE("an obstacle run spares ace, and ends for a person within minutes") {
    checkMet(tryObstacleRun(quickSubject()));
}

TEST_CASE("the bots keep off a steady rival") {
    checkMet(tryRamming(quickSubject()));
}

TEST_CASE("the roads are fair") {
    checkMet(tryFairness(quickSubject()));
}

TEST_CASE("no cheap trick pays") {
    checkMet(tryTricks(quickSubject()));
}

TEST_CASE("the models are balanced") {
    checkMet(tryCarBalance(quickSubject()));
}

TEST_CASE("the medal times are the measured ones, and gold can be won") {
    checkMet(tryMedals(quickSubject()));
}

TEST_CASE("a race takes 1.5 to 3 minutes") {
    checkMet(tryRaceLength(quickSubject()));
}

} // namespace pothole::trials
