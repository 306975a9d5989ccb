#pragma once

#include "../race/race_audio.hpp"
#include "pothole/scenes/game.hpp"
#include "pothole/ui/tick_clock.hpp"
#include "replay/player.hpp"
#include "view/hud.hpp"
#include "view/race_view.hpp"

namespace pothole::scenes {

/// A replay running at some speed behind one of its cars, with its picture and its sound.
class Playback {
public:
    static constexpr std::array speeds{0.25F, 0.5F, 1.F, 2.F, 4.F, 8.F};
    static constexpr std::size_t usualSpeed = 2;

    Playback(Game& game, replay::Player player);
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;

    std::size_t speed = usualSpeed; ///< In `speeds`.
    bool isPaused = false;

    /// At the end it starts again.
    void togglePause();
    bool isPlaying() const { return !isPaused && !m_player.isAtEnd(); }
    /// The cars roll on for a while after the end.
    bool isMoving() const;

    /// Takes effect at the next update, so that a mouse that drags costs one seek a frame.
    void seek(int tick);
    /// Where it is, or is about to be.
    int tick() const { return m_wantedTick.value_or(m_state.tick); }

    void follow(std::size_t seat);
    std::size_t seat() const { return m_seat; }

    /// A playback that `isHeld` stands still without being paused.
    void update(float seconds, bool isHeld);
    view::Camera drawWorld(gfx::Canvas& canvas, float carY);

    const replay::Player& player() const { return m_player; }
    const race::RaceState& state() const { return m_state; }
    const view::Presenter& presenter() const { return m_view->presenter(); }
    const view::Gauges& gauges() const { return m_gauges; }

private:
    void jumpTo(int tick);
    const race::Events& stepOnce();
    void playSounds(float seconds);

    Game& m_game;
    replay::Player m_player;
    race::RaceState m_state; // The player's, at an address that the view can keep.
    std::optional<view::RaceView> m_view;
    view::Gauges m_gauges;
    RaceAudio m_audio;
    ui::TickClock m_clock;
    std::size_t m_seat;
    std::optional<int> m_wantedTick;
    float m_secondsAtEnd = 0;
};

} // namespace pothole::scenes
