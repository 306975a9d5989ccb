#include "drafts.hpp"
#include "editor/checker.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace pothole::editor {
namespace {

Findings finalFindings(const Checker& checker) {
    while (!checker.findings().value().isComplete) std::this_thread::sleep_for(std::chrono::milliseconds(2));
    return checker.findings().value();
}

} // namespace

TEST_CASE("ace sets the medal times that a stock circuit has, and a new check takes over from an old one") {
    Checker checker(rules());
    checker.start(walledOval({800}).track);
    const race::Track& stock = rules().circuits[0];
    checker.start(stock);
    const Findings findings = finalFindings(checker);
    CHECK(findings.medals.value().forward == stock.medalSeconds);
    CHECK(findings.medals.value().reverse == stock.reverseMedalSeconds);
    CHECK_FALSE(findings.unfairAt);
    checker.cancel();
    CHECK_FALSE(checker.findings());
}

TEST_CASE("a wall across the road is found where it stands") {
    Checker checker(rules());
    checker.start(walledOval({60}).track);
    const Fixed at = finalFindings(checker).unfairAt.value();
    CHECK(toDouble(at) > 40);
    CHECK(toDouble(at) < 60);
}

} // namespace pothole::editor
