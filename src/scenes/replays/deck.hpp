#pragma once

#include "playback.hpp"

namespace pothole::scenes {

/// The viewer's controls: the play button, the timeline and the speeds.
class Deck {
public:
    static constexpr gfx::Rect area{24, 584, 1232, 70};

    /// True if the event was the deck's.
    bool onPointer(const ui::PointerEvent& event, Playback& playback);
    bool isDragged() const { return m_isDragged; }
    void letGo() { m_isDragged = false; }

    void draw(gfx::Canvas& canvas, const ui::Shell& shell, const Playback& playback) const;

private:
    gfx::Vec2 m_pointer;
    bool m_isDragged = false;
};

} // namespace pothole::scenes
