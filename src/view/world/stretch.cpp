#include "stretch.hpp"

namespace pothole::view {
namespace {

constexpr int stationsPerRow = 3;

/// Whether the road between two cuts can be drawn in one piece.
bool isUniform(const Cut& near, const Cut& far) {
    constexpr double unseenTurn = 0.05;
    return std::abs(far.heading - near.heading) < unseenTurn && near.surface.island == far.surface.island &&
           near.surface.water == far.surface.water && near.surface.cover == far.surface.cover;
}

} // namespace

Stretch::Stretch(const Site& land, Block& into, std::int64_t number) : site(land), block(into) {
    const auto cutOf = [&](std::int64_t station) {
        return cutAt(static_cast<double>(station) * site.shape.metresPerStation());
    };
    const std::int64_t first = number * RoadShape::stationsPerStretch;
    for (auto row = first; row < first + RoadShape::stationsPerStretch; row += stationsPerRow) {
        const int stations = isUniform(cutOf(row), cutOf(row + stationsPerRow)) ? stationsPerRow : 1;
        for (auto station = row; station < row + stationsPerRow; station += stations) {
            const Cut near = cutOf(station);
            const Cut far = cutOf(station + stations);
            slices.push_back({near, far, site.surfaceAt((near.metres + far.metres) / 2), station, stations});
        }
    }
}

void Stretch::ribbon(Layer layer, const gfx::Sprite& strip, const Slice& slice, RibbonEnd near,
                     RibbonEnd far) const {
    const auto period = std::max(static_cast<std::int64_t>(strip.source.height / RoadShape::stationSpacing),
                                 std::int64_t{stationsPerRow});
    const float bottom = 1 - gfx::real(wrapped(slice.firstStation, period)) / gfx::real(period);
    const float top = bottom - gfx::real(slice.stations) / gfx::real(period);
    block.add(layer, strip,
              {{{slice.far.across(far.left), {far.sourceLeft, top}, far.color},
                {slice.far.across(far.right), {far.sourceRight, top}, far.color},
                {slice.near.across(near.left), {near.sourceLeft, bottom}, near.color},
                {slice.near.across(near.right), {near.sourceRight, bottom}, near.color}}});
}

} // namespace pothole::view
