#include "stretch.hpp"

namespace pothole::view {
namespace {

constexpr int stationsPerRow = 6;

/// Whether the road between two stations can be drawn in one piece. Every edge of a triangle costs time.
bool fitsOneSlice(const Cut& near, const Cut& middle, const Cut& far, int stations) {
    constexpr float unseenBulge = 0.7F;
    const race::Surface& first = near.surface;
    const race::Surface& last = far.surface;
    if (first.island.has_value() != last.island.has_value() || first.water != last.water ||
        first.cover != last.cover)
        return false;
    const bool changes = first.terrain != last.terrain || first.environment != last.environment ||
                         first.island != last.island || first.water;
    if (changes && stations > 3) return false;
    return std::ranges::all_of(bothSides, [&](float side) {
        const auto barrierOf = [side](const Cut& cut) {
            return cut.across(cut.outside(side, barrierOffset));
        };
        const gfx::Vec2 chord = barrierOf(far) - barrierOf(near);
        const float bulge = dot(barrierOf(middle) - barrierOf(near), {chord.y, -chord.x});
        return std::abs(bulge) <= unseenBulge * chord.length();
    });
}

} // namespace

Stretch::Stretch(const Site& land, Block& into, std::int64_t number) : site(land), block(into) {
    const auto cutOf = [&](std::int64_t station, double further = 0) {
        return cutAt((static_cast<double>(station) + further) * site.shape.metresPerStation());
    };
    const std::int64_t first = number * RoadShape::stationsPerStretch;
    for (auto station = first; station < first + RoadShape::stationsPerStretch;) {
        const Cut near = cutOf(station);
        // The strips start over with each row, so no slice may reach into the next.
        const auto leftInRow = static_cast<int>(stationsPerRow - wrapped(station, stationsPerRow));
        int stations = leftInRow;
        while (stations > 1 &&
               !fitsOneSlice(near, cutOf(station, stations / 2.0), cutOf(station + stations), stations))
            --stations;
        slices.push_back(
            {near, cutOf(station + stations), cutOf(station, stations / 2.0).surface, station, stations});
        station += stations;
    }
}

void Stretch::ribbon(Layer layer, const gfx::Sprite& strip, const Slice& slice, RibbonEnd near,
                     RibbonEnd far) const {
    const auto period = std::max(static_cast<std::int64_t>(strip.source.height / RoadShape::stationSpacing),
                                 std::int64_t{stationsPerRow});
    const float bottom = 1 - gfx::real(wrapped(slice.firstStation, period)) / gfx::real(period);
    const float top = bottom - gfx::real(slice.stations) / gfx::real(period);
    const auto left = [](const Cut& cut, const RibbonEnd& end, float along) {
        return PatchCorner{
            cut.across(end.left), {end.sourceLeft, along}, end.color, end.light, end.leftHeight};
    };
    const auto right = [](const Cut& cut, const RibbonEnd& end, float along) {
        return PatchCorner{
            cut.across(end.right), {end.sourceRight, along}, end.color, end.light, end.rightHeight};
    };
    block.add(layer, strip,
              {left(slice.far, far, top), right(slice.far, far, top), left(slice.near, near, bottom),
               right(slice.near, near, bottom)});
}

} // namespace pothole::view
