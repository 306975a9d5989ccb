#pragma once

#include "fixture.hpp"

/// Replays set up for one test.
namespace pothole::test {

/// The first twelve seconds of a pack of eight bots.
const std::string& packReplay();
/// With the first `from` changed.
std::string packReplayWith(std::string_view from, std::string_view to);

/// Opens the viewer, and waits for its verdict.
void watch(const Fixture& fixture, const std::string& replayJson);

} // namespace pothole::test
