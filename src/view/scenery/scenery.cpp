#include "scenery.hpp"

namespace pothole::view {

float Side::levelAt(float distance, float bump) const {
    const auto next = std::ranges::lower_bound(relief, distance, {}, &ReliefPoint::distance);
    const ReliefPoint& to = next == relief.end() ? relief.back() : *next;
    const ReliefPoint& from = next == relief.begin() ? to : *(next - 1);
    const float share = &from == &to ? 0 : gfx::ramp(distance, from.distance, to.distance);
    return gfx::mix(from.level, to.level, share) + bump * gfx::mix(from.roughness, to.roughness, share);
}

const Band& Scenery::bandAt(float level) const {
    return *std::find_if(bands.begin(), bands.end() - 1,
                         [level](const Band& band) { return level < band.levels.most; });
}

float Scenery::lowestGround() const {
    return std::ranges::min_element(bands, {}, &Band::fromHeight)->fromHeight;
}

const Zone* Scenery::zoneNamed(std::string_view name) const {
    const auto found = std::ranges::find(zones, name, &Zone::name);
    return found == zones.end() ? nullptr : &*found;
}

} // namespace pothole::view
