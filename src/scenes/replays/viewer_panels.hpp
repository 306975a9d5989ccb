#pragma once

#include "playback.hpp"

/// What the viewer shows round the race, apart from its deck.
namespace pothole::scenes {

/// How far what is being watched can be trusted.
enum class Trust : std::uint8_t { Checking, Verified, Partly, OtherRules, False };
constexpr auto enumNames(Trust /*tag*/) {
    return base::names("checking", "verified", "partly", "other_rules", "false");
}

void drawReplayTitle(gfx::Canvas& canvas, const Game& game, const Playback& playback, Trust trust);

/// The standings, the clock, the map, and the followed car's keys and gauges.
void drawReplayHud(gfx::Canvas& canvas, const Game& game, const Playback& playback,
                   const view::Camera& camera);

/// The seat whose row of the standings is there.
std::optional<std::size_t> seatInStandingsAt(const race::RaceState& state, gfx::Vec2 point);

} // namespace pothole::scenes
