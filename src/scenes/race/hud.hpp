#pragma once

#include "../view/race_view.hpp"
#include "../wording.hpp"
#include "pothole/ui/widgets.hpp"

namespace pothole::scenes {

/// What the HUD remembers about one player, for the things that move.
struct Gauges {
    struct Flash {
        std::string text;
        gfx::Color color;
        float age = 0;
    };

    float needle = 0; ///< km/h. It is on a spring, so a boost throws it past the mark.
    float needleSpeed = 0;
    float sinceHeartBroke = 10;
    std::optional<Flash> banner;
    std::optional<Flash> reward;

    void onEvent(const Game& game, const race::RaceState& state, const race::Event& event);
    void update(float seconds, float speed);
};

/// One player's part of one frame of the HUD.
struct HudSeat {
    gfx::Canvas& canvas;
    const Game& game;
    const storage::Run& run;
    std::size_t seat;
    const Gauges& gauges;
    const CarPose& pose;
    ViewMap map;
    gfx::Rect viewport;

    const race::RaceState& state() const { return run.state; }
    const race::Car& car() const { return run.state.cars[seat]; }
    const gfx::Sprite& sprite(std::string_view name) const { return game.shell.atlas()[name]; }

    /// In capitals.
    template <class... Values>
    std::string label(std::string_view key, const Values&... values) const {
        return capitals(game.shell.text(key, values...));
    }

    static std::string capitals(std::string_view text);
};

void drawSoloHud(const HudSeat& hud, const storage::Ghost* ghost);
void drawSplitHud(const HudSeat& hud);

// The parts that both are made of.

void drawDial(const HudSeat& hud, gfx::Vec2 middle, float radius);
void drawHearts(const HudSeat& hud, gfx::Vec2 firstMiddle, float scale);
void drawTurbo(const HudSeat& hud, const gfx::Rect& area);
void drawWeather(const HudSeat& hud, const gfx::Rect& area, bool withGrip);
void drawReward(const HudSeat& hud);

/// Flags at the view's edges for whatever could cost HP and is not yet in sight.
void drawWarnings(const HudSeat& hud, float bottom);

/// The lap as a line from bottom to top, coloured by environment, with the cars on it.
void drawLapStrip(const HudSeat& hud, gfx::Vec2 bottom, float height);

/// "DESERT · RAIN IN 300 m", if the road changes soon.
std::optional<std::string> forecastText(const HudSeat& hud);
std::string lapText(const HudSeat& hud);
bool isLeading(const HudSeat& hud);

} // namespace pothole::scenes
