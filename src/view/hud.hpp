#pragma once

#include "camera.hpp"
#include "pothole/race/events.hpp"
#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"
#include "pothole/storage/ghost.hpp"
#include "pothole/ui/widgets.hpp"
#include "presenter.hpp"
#include "timing.hpp"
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
    const Presenter& presenter;
    std::span<const std::string> driverNames; ///< By seat.
    std::size_t player;
    const Gauges& gauges;
    const Camera& camera;
    std::optional<int> scoreToBeat;
    std::optional<race::MedalTimes> medalSeconds; ///< Of a time trial.
    const Timing* timing;                         ///< Of a pack.
    bool ghostIsGuest = false;                    ///< It is from a replay, and not the best run.
    std::optional<std::size_t> watchedSeat;       ///< In a replay, in place of the player's.

    std::size_t seat() const { return watchedSeat ? *watchedSeat : state.seatOf(player); }
    const CarPose& pose() const { return presenter.pose(seat()); }
    bool isPack() const { return timing != nullptr; }
    gfx::Color colorOf(std::size_t driver) const { return driverColor(state, rules, driver); }
    const race::Car& car() const { return state.cars[seat()]; }
    gfx::Vec2 carOnStage() const { return camera.toStage(pose().at); }
    const gfx::Sprite& sprite(std::string_view name) const { return shell.atlas()[name]; }

    /// In capitals.
    template <class... Values>
    std::string label(std::string_view key, const Values&... values) const {
        return capitals(shell.text(key, values...));
    }

    static std::string capitals(std::string_view text);
};

void drawSoloHud(const HudContext& hud, const storage::Ghost* ghost);
/// The card of keys stands in the standings' place, while it shows.
void drawSoloPackHud(const HudContext& hud, bool withStandings);
void drawSplitHud(const HudContext& hud);
void drawQuarterHud(const HudContext& hud);

/// What several players share, between their views or in the spare quarter: the lap, and a pack's standings.
void drawSharedHud(const HudContext& hud);

/// Where a lone player's panels end. On a very wide window they stay where the eye can reach them.
gfx::Rect soloEdges(const HudContext& hud);

// The parts that they are made of. Each fits the place that it is given.

void drawDial(const HudContext& hud, gfx::Vec2 middle, float radius);
void drawHearts(const HudContext& hud, gfx::Vec2 firstMiddle, float scale);
void drawTurbo(const HudContext& hud, const gfx::Rect& area);
void drawWeather(const HudContext& hud, const gfx::Rect& area, bool withGrip);
void drawPlace(const HudContext& hud, gfx::Vec2 at, float size);
/// The lap, the distance and the time, 240 by 88.
void drawLapClock(const HudContext& hud, gfx::Vec2 corner);
/// Returns the place that it took beside the car, which may be empty.
gfx::Rect drawReward(const HudContext& hud, float size = 24);

/// The banner of the moment, or else `forecast`. It grows from the edge of `area` that `align` names.
void drawNews(const HudContext& hud, const gfx::Rect& area, gfx::Align align, float size,
              const std::optional<std::string>& forecast = std::nullopt);
/// The next change of the road, if it comes soon.
std::optional<std::string> forecastLine(const HudContext& hud);
/// The same, narrow enough to stand beside the road in a split screen.
void drawForecastCard(const HudContext& hud, gfx::Vec2 corner);
inline constexpr float forecastCardWidth = 116;

/// A row for each car, downward from `first`. The gaps are to a lone player, or else to the leader.
void drawStandings(const HudContext& hud, const gfx::Rect& first);
void drawStandingRow(const HudContext& hud, const gfx::Rect& row, int place, std::size_t seat,
                     const std::string& figure);
/// The race's time, or the time that is left once it is closing.
void drawRaceClock(const HudContext& hud, const gfx::Rect& area);
/// A row for each help that the player has, downward from `first`. Returns where they end.
float drawHelp(const HudContext& hud, gfx::Rect first);
/// The result of a player who is home, over the road that they need no longer. Returns its place.
gfx::Rect drawFinishCard(const HudContext& hud, gfx::Vec2 middle);

/// A ring round the player's car, and names over the cars inside `free`. A name gives way to other names and
/// to what is `taken`; a rival's to cars and items too.
void drawNameTags(const HudContext& hud, const gfx::Rect& free, std::vector<gfx::Rect> taken);

/// Flags for rivals, crossings and whatever could cost HP, while they are out of sight. They stand where the
/// road leaves `free`, the part of the view that no panel hides.
void drawWarnings(const HudContext& hud, const gfx::Rect& free);

/// The next corner's arrow, and what to do about it. Nothing on an open road.
void drawCornerCall(const HudContext& hud, const gfx::Rect& area);

/// A car on a map. A player's is larger, and has a light rim.
void drawCarDot(const HudContext& hud, std::size_t seat, gfx::Vec2 at, float radius);

/// A circuit's lap, with every car on it.
void drawMap(const HudContext& hud, const gfx::Rect& area, const storage::Ghost* ghost);

/// A row for the best run and one for each medal, downward from `corner`.
void drawTimesToBeat(const HudContext& hud, gfx::Vec2 corner, float width, const storage::Ghost* ghost);
void drawSplit(const HudContext& hud, const gfx::Rect& area);

/// The lap as a line from bottom to top, coloured by environment, with the cars on it.
void drawLapStrip(const HudContext& hud, gfx::Vec2 bottom, float height);

std::string lapText(const HudContext& hud);

/// The seat of the car that is nearest along the road, if there is another.
std::optional<std::size_t> nearestRival(const HudContext& hud);

} // namespace pothole::view
