#pragma once

#include "pothole/gfx/atlas.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/particles.hpp"

namespace pothole::ui {

/// Thrown from both sides of the stage for a few seconds after a win.
class Confetti {
public:
    explicit Confetti(const gfx::Atlas& atlas) : m_sprite(&atlas["confetti"]) {}

    void start() { m_piecesToThrow = 175; }
    void update(float seconds);
    void draw(gfx::Canvas& canvas) const { m_pieces.draw(canvas); }
    bool isEmpty() const { return m_piecesToThrow == 0 && m_pieces.isEmpty(); }

private:
    void throwPiece();

    const gfx::Sprite* m_sprite;
    gfx::Particles m_pieces{240};
    gfx::Noise m_noise{7};
    float m_piecesToThrow = 0;
};

} // namespace pothole::ui
