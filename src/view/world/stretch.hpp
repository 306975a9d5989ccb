#pragma once

#include "site.hpp"

namespace pothole::view {

/// A line across the road, and what the rules have there.
struct Cut : Station {
    double metres = 0;
    race::Surface surface{};
    Locality locality{};

    /// Pixels from the road's middle, for a place `offset` outside the edge on a side.
    float outside(float side, float offset) const { return side * (edge + offset); }
};

/// A piece of road that is short enough to have straight sides.
struct Slice {
    Cut near;
    Cut far;
    race::Surface surface; ///< At its middle.
    std::int64_t firstStation;
    int stations;
};

/// Where a strip along the road meets a cut: pixels from the road's middle, swapped to mirror it.
struct RibbonEnd {
    float left;
    float right;
    gfx::Color color;
    float sourceLeft = 0;
    float sourceRight = 1;
    float light = 0;
    float leftHeight = 0;
    float rightHeight = 0;
};

/// One stretch of road while it is being laid into its block.
class Stretch {
public:
    Stretch(const Site& land, Block& into, std::int64_t number);

    const Site& site;
    Block& block;
    std::vector<Slice> slices;

    const gfx::Sprite& sprite(std::string_view name) const { return site.art.atlas[name]; }
    Cut cutAt(double metres) const {
        return {site.shape.at(metres), metres, site.surfaceAt(metres), site.zoning.at(metres)};
    }

    /// One slice of a strip that repeats along the road. The strip's height is a multiple of 96.
    void ribbon(Layer layer, const gfx::Sprite& strip, const Slice& slice, RibbonEnd near,
                RibbonEnd far) const;

    /// The same, with `endAt` giving the RibbonEnd at a Cut.
    template <class EndAt>
    void ribbon(Layer layer, const gfx::Sprite& strip, const Slice& slice, EndAt endAt) const {
        ribbon(layer, strip, slice, endAt(slice.near), endAt(slice.far));
    }

    /// Visits (number, Cut) about every `spacing` pixels.
    template <class Visit>
    void forEachStep(float spacing, Visit visit) const {
        const double step = site.shape.stepFor(spacing);
        // Half a step in, so that none falls on the end of a lap.
        const auto firstFrom = [&](double metres) { return floorToInteger(metres / step + 0.5); };
        for (auto number = firstFrom(slices.front().near.metres);
             number < firstFrom(slices.back().far.metres); ++number)
            visit(number, cutAt((static_cast<double>(number) + 0.5) * step));
    }
};

void laySurface(const Stretch& stretch);
void layCorners(const Stretch& stretch);
void layIslands(const Stretch& stretch);
void layWater(const Stretch& stretch);
void layCovers(const Stretch& stretch);
void layStrips(const Stretch& stretch);

} // namespace pothole::view
