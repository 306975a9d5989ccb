#pragma once

#include "../wording.hpp"

/// Each place of the Tour has a rival as its host.
namespace pothole::scenes {

const race::Stage& stageOf(const Game& game, int place);
/// Nothing for a car that no host drives.
std::optional<int> homeOfDriver(const Game& game, const race::Car& car);

/// When a host speaks: before an event, or after the player has won or lost it.
enum class Occasion : std::uint8_t { Before, Won, Lost };
constexpr auto enumNames(Occasion /*tag*/) {
    return base::names("before", "won", "lost");
}

/// Empty for a host who has no lines.
std::string hostLine(const Game& game, int place, Occasion occasion);

void drawFace(gfx::Canvas& canvas, const Game& game, int place, gfx::Vec2 middle, float diameter,
              gfx::SpriteStyle style = {});

/// A large face that moves: it sways, sweats over a defeat or sparkles over a win.
void drawLiveFace(gfx::Canvas& canvas, const Game& game, int place, gfx::Vec2 middle, Occasion occasion,
                  float seconds);

/// A speech bubble under the host's name. Its tail points at `speaker`, who is above it or to its left.
void drawSpeech(gfx::Canvas& canvas, const Game& game, int place, std::string_view line,
                const gfx::Rect& area, gfx::Vec2 speaker);

} // namespace pothole::scenes
