#include "confetti.hpp"

namespace pothole::ui {

using namespace gfx;

void Confetti::update(float seconds) {
    constexpr float piecesPerSecond = 70;
    const auto before = static_cast<int>(m_piecesToThrow);
    m_piecesToThrow = std::max(0.F, m_piecesToThrow - seconds * piecesPerSecond);
    for (auto piece = static_cast<int>(m_piecesToThrow); piece < before; ++piece) throwPiece();
    m_pieces.update(seconds);
}

void Confetti::throwPiece() {
    constexpr std::array paints{colors::gold, colors::red, colors::blue, colors::paper, colors::green};
    const float side = m_noise.chance(0.5F) ? -1 : 1;
    m_pieces.add({.sprite = m_sprite,
                  .at = {stage.middle().x + side * 660, 520},
                  .velocity = {-side * m_noise.between(60, 900), -m_noise.between(700, 1500)},
                  .life = m_noise.between(2.2F, 3.4F),
                  .color = paints[m_noise.below(paints.size())],
                  .startScale = 1.5F,
                  .endScale = 1.3F,
                  .spin = m_noise.spread(9),
                  .drag = 2.6F,
                  .gravity = {0, 330}});
}

} // namespace pothole::ui
