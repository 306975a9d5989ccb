#pragma once

#include "camera.hpp"
#include "car_pose.hpp"
#include "players.hpp"
#include "pothole/race/events.hpp"
#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"
#include "pothole/storage/ghost.hpp"
#include "pothole/ui/widgets.hpp"
#include "wording.hpp"

namespace pothole::view {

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

    void onEvent(const base::Translator& text, const race::RaceState& state, const race::Event& event);
    void update(float seconds, float speed);
};

/// One player's part of one frame of the HUD.
struct HudContext {
    gfx::Canvas& canvas;
    const ui::Shell& shell;
    const race::Rules& rules;
    const race::RaceState& state;
    const Players& players;
    std::span<const std::string> driverNames; ///< By seat.
    std::size_t player;
    const Gauges& gauges;
    const CarPose& pose;
    const Camera& camera;
    std::optional<int> scoreToBeat;

    std::size_t seat() const { return players.seatOf(player); }
    const race::Car& car() const { return state.cars[seat()]; }
    gfx::Vec2 carOnStage() const { return camera.toStage(pose.at); }
    const gfx::Sprite& sprite(std::string_view name) const { return shell.atlas()[name]; }

    /// In capitals.
    template <class... Values>
    std::string label(std::string_view key, const Values&... values) const {
        return capitals(shell.text(key, values...));
    }

    static std::string capitals(std::string_view text);
};

void drawSoloHud(const HudContext& hud, const storage::Ghost* ghost);
void drawSplitHud(const HudContext& hud);

// The parts that both are made of.

void drawDial(const HudContext& hud, gfx::Vec2 middle, float radius);
void drawHearts(const HudContext& hud, gfx::Vec2 firstMiddle, float scale);
void drawTurbo(const HudContext& hud, const gfx::Rect& area);
void drawWeather(const HudContext& hud, const gfx::Rect& area, bool withGrip);
void drawReward(const HudContext& hud);

/// Flags at the view's edges for whatever could cost HP and is not yet in sight.
void drawWarnings(const HudContext& hud, float bottom);

/// The lap as a line from bottom to top, coloured by environment, with the cars on it.
void drawLapStrip(const HudContext& hud, gfx::Vec2 bottom, float height);

/// The next change of the road.
struct Forecast {
    long metres;                      ///< Rounded up to tens.
    std::vector<std::string> changes; ///< "DESERT", "RAIN"
};

/// None unless the road changes soon.
std::optional<Forecast> forecastOf(const HudContext& hud);
std::string lapText(const HudContext& hud);

/// 1 for the leader.
int placeOf(const HudContext& hud);
/// The seat of the car that is nearest along the road, if there is another.
std::optional<std::size_t> nearestRival(const HudContext& hud);

} // namespace pothole::view
