#include "meetings.hpp"

namespace pothole::online {
namespace {

void checkFeel(lab::Figures& figures) {
    CHECK(figures.ticksIgnoringKeys == 0);
    CHECK(figures.keyChanges > 1000);
    CHECK(figures.keyChangesLate * 500 < figures.keyChanges);
    CHECK(figures.rivalCorrections.size() > 1000);
    CHECK(lab::quantileOf(figures.rivalCorrections, 0.99) < 1.F / 3);
    CHECK(figures.largestShownStep < lab::quantileOf(figures.rivalCorrections, 1) / 3);
    CHECK(figures.eventsShown == doctest::Approx(static_cast<double>(figures.trueEvents)).epsilon(0.1));
    CHECK(figures.stalledFrames == 0);
}

TEST_CASE("at 150 ms one's own keys act at once, and corrections are small and eased in") {
    lab::Figures figures = figuresOf("fair", 2);
    checkFeel(figures);
}

TEST_CASE("so it is in 500 races, and pro is within 1% of its time offline" * doctest::test_suite("slow")) {
    lab::Figures figures = figuresOf("fair", 500);
    checkFeel(figures);
    CHECK(std::abs(figures.onlineTicks - figures.offlineTicks) * 100 < figures.offlineTicks);
}

TEST_CASE("one player at 500 ms stalls nobody") {
    CHECK(figuresOf("straggler", 1).stalledFrames == 0);
}

} // namespace
} // namespace pothole::online
