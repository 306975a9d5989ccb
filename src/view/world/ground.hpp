#pragma once

#include "patches.hpp"
#include "relief.hpp"

namespace pothole::view {

/// What one cell has of one band.
struct Sheet {
    const Band* band;
    bool isTextured;
    Patches patches;

    /// The lower ground is drawn first, since a cliff may hide what lies at its foot.
    auto order() const { return std::pair(band->fromHeight + band->toHeight, isTextured); }
    void draw(const DrawContext& view) const;
};

/// Cuts a cell of the ground along the borders of its bands.
std::vector<Sheet> layGround(Relief& relief, GridPlace cell, std::uint64_t seed);

} // namespace pothole::view
