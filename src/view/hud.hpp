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

    /// Against the ghost, at the last timing point.
    struct Split {
        int ticksBehind = 0;
        float age = 0;
    };
    static constexpr int splitsPerLap = 4;

    float needle = 0; ///< km/h. It is on a spring, so a boost throws it past the mark.
    float needleSpeed = 0;
    float sinceHeartBroke = 10;
    std::optional<Flash> banner;
    std::optional<Flash> reward;
    std::optional<Split> split;
    std::optional<int> splitsPassed;

    void onEvent(const base::Translator& text, const race::RaceState& state, const race::Event& event);
    /// Call after every tick of a race against a ghost.
    void timeSplits(const race::RaceState& state, const race::Car& car, const storage::Ghost& ghost);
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
    std::optional<race::MedalTimes> medalSeconds; ///< Of a time trial.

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

/// What two players share, on the line between their views: a circuit's map, or the lap as a strip.
void drawSharedLap(const HudContext& hud);

// The parts that they are made of. Each fits the place that it is given.

void drawDial(const HudContext& hud, gfx::Vec2 middle, float radius);
void drawHearts(const HudContext& hud, gfx::Vec2 firstMiddle, float scale);
void drawTurbo(const HudContext& hud, const gfx::Rect& area);
void drawWeather(const HudContext& hud, const gfx::Rect& area, bool withGrip);
void drawReward(const HudContext& hud);

/// Flags for rivals, crossings and whatever could cost HP, while they are out of sight. They stand where the
/// road leaves `free`, the part of the view that no panel hides.
void drawWarnings(const HudContext& hud, const gfx::Rect& free);

/// The next corner's arrow, and what to do about it. Nothing on an open road.
void drawCornerCall(const HudContext& hud, const gfx::Rect& area);

/// A circuit's lap, with every car on it.
void drawMap(const HudContext& hud, const gfx::Rect& area, const storage::Ghost* ghost);

/// A row for the best run and one for each medal, downward from `corner`.
void drawTimesToBeat(const HudContext& hud, gfx::Vec2 corner, float width, const storage::Ghost* ghost);
void drawSplit(const HudContext& hud, const gfx::Rect& area);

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
