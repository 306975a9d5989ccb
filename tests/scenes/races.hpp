#pragma once

#include "fixture.hpp"

#include <span>

/// Races set up for one test, and ways to look into them.
namespace pothole::test {

inline constexpr float countdownSeconds = 2.4F;
inline constexpr std::string_view emptyStraight = R"({"sections": [{"length": 3000}]})";

race::RaceSetup trackSetup(race::Mode mode, std::string_view trackJson = emptyStraight);
/// A straight with one item on it.
race::RaceSetup itemSetup(race::Mode mode, race::ItemKind kind, int metres, float lane = 0);

/// With people in the players' seats, and a bot in any other.
storage::Run runAtTheStart(race::RaceSetup setup);
/// Driven by bots until a moment before its end, and then handed to people. The first car is the faster.
storage::Run runAboutToEnd(race::RaceSetup setup, std::optional<int> tourStage = std::nullopt);

/// From the main menu. `mode` is the key of its name.
void openRoadsOf(const Fixture& game, std::string_view mode);
void pressEnterUntilRacing(const Fixture& game);

/// Starts the race, and waits for the green light.
void goRacing(const Fixture& fixture, storage::Run run);
/// Lets time pass until the screen comes up.
void waitFor(const Fixture& fixture, std::string_view screen);
/// Starts the race, and waits until its results listen to keys.
void raceToResults(const Fixture& fixture, storage::Run run);

/// The race on the stack as it is now. It is read through the autosave, which this writes.
race::RaceState raceNow(const Fixture& fixture);

/// Draws a frame. Where on the stage these sprites show in it.
std::vector<gfx::Rect> placesOf(const Fixture& fixture, std::span<const gfx::Sprite> sprites);
std::vector<gfx::Rect> placesOf(const Fixture& fixture, std::string_view spriteName);

} // namespace pothole::test
