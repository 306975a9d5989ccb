#pragma once

#include "prop_painter.hpp"

namespace pothole::view {

/// The props of one frame, in the order that they are drawn in.
class PropsInView {
public:
    void clear() { m_shown.clear(); }
    /// Keeps those that show.
    void gather(const DrawContext& view, std::span<const Prop> props);
    void sort();

    /// From tier `first` up to and including `last`.
    void draw(Storey storey, Tier first, Tier last) const;
    /// Of those that stand on the ground of that storey.
    void drawShadows(Storey storey) const;
    void drawPools() const;

private:
    struct Shown {
        PropPainter painter;
        float depth; ///< The lesser is drawn first, within a tier.
    };

    std::vector<Shown> m_shown;
};

} // namespace pothole::view
