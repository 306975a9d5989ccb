#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

TEST_CASE_FIXTURE(Fixture, "the gap to the rival says who is ahead of whom") {
    const auto startAhead = [&](std::size_t seat) {
        storage::Run run = runAtTheStart(trackSetup(race::Mode::Bot));
        run.state.cars[seat].distance = 673;
        game().startRace(run);
    };
    startAhead(0);
    CHECK(shows("1st"));
    CHECK(shows("673 m behind you"));
    startAhead(1);
    CHECK(shows("2nd"));
    CHECK(shows("673 m ahead of you"));
}

} // namespace pothole::test
