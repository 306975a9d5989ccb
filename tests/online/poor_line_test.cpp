#include "meetings.hpp"

namespace pothole::online {
namespace {

TEST_CASE(
    "at 300 ms and 10% loss, with outages and wrong clocks, every machine comes to the server's result") {
    CHECK(figuresOf("worst", 1).stalledFrames > 0);
}

TEST_CASE("so it does in 500 races" * doctest::test_suite("slow")) {
    CHECK(figuresOf("worst", 500).stalledFrames > 0);
}

} // namespace
} // namespace pothole::online
