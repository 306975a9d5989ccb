#pragma once

#include "../named_run.hpp"
#include "countdown.hpp"
#include "view/hud.hpp"
#include "view/race_view.hpp"

namespace pothole::scenes {

/// What the players see of a race: a view and a HUD for each, and the panels at the start.
class RacePicture {
public:
    /// The run stays where it is, and always holds the present.
    RacePicture(const Game& game, NamedRun shown);

    std::optional<storage::Ghost> ghost;
    bool ghostIsGuest = false;
    std::optional<int> scoreToBeat;
    std::optional<race::MedalTimes> medalSeconds; ///< Of a time trial.
    std::vector<view::MedalGhost> medalGhosts;    ///< The slowest first.
    bool teachesKeys = false;
    bool isSpectators = false; ///< Its one player is only followed, and is not painted as this machine's.

    void afterTick(const race::SeatCommands& keys, const race::Events& events);
    /// `racingSeconds` is the part of the frame that came after the green light.
    void update(float seconds, float racingSeconds, float tickFraction);

    /// Under another screen it is `covered`, and shows no words.
    void draw(gfx::Canvas& canvas, const Countdown& countdown, bool covered);

    /// Each player's road, from the car forward. Where there is no other room, the far end goes first.
    std::vector<gfx::Rect> keptClear() const;

    const view::Presenter& presenter() const { return m_view.presenter(); }

private:
    /// What the splits are timed against: the best run, or else the next medal.
    const storage::Ghost* splitGhost() const;
    const race::RaceState& state() const { return m_shown.run.state; }
    const view::CarPose& poseOf(std::size_t player) const { return presenter().pose(state().seatOf(player)); }
    /// Of the card that teaches a lone player the keys.
    float keyCardOpacity() const;
    void drawHud(const view::HudContext& hud) const;
    void drawSplitStartPanels(gfx::Canvas& canvas, const Countdown& countdown) const;
    void drawStartPanels(gfx::Canvas& canvas, const Countdown& countdown) const;

    const Game& m_game;
    NamedRun m_shown;
    view::RaceView m_view;
    std::vector<view::Gauges> m_gauges;
    std::optional<view::Timing> m_timing; // Of a pack.
    float m_age = 0;
};

} // namespace pothole::scenes
