#include "site.hpp"

#include "covers.hpp"
#include "view/items.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Environment;

constexpr auto groundColors = base::enumTable<Environment, Color>({
    {Environment::Countryside, rgb(0x6aab45)},
    {Environment::Desert, rgb(0xe8b565)},
    {Environment::Snow, rgb(0xeef4fb)},
});

} // namespace

Shares<Environment> Site::environmentsAt(GroundPoint point) const {
    constexpr float blend = 120;
    const double metres = shape.locate(point).point.metres;
    const float nearest = (shape.at(metres).middle - point).length();
    Shares<Environment> shares;
    float sum = shares[surfaceAt(metres).environment] = 0.01F;
    shape.forEachStepNear(96, point, nearest + blend, [&](std::int64_t /*number*/, double step) {
        const float weight = ramp((shape.at(step).middle - point).length(), nearest + blend, nearest);
        shares[surfaceAt(step).environment] += weight;
        sum += weight;
    });
    for (float& share : shares.values) share /= sum;
    return shares;
}

const Scenery& Site::sceneryAt(GroundPoint point, Noise& noise) const {
    const Vec2 jitter{noise.spread(110), noise.spread(110)};
    const double metres = shape.locate(point + jitter).point.metres;
    return art.scenery(rules.level(state.levelAt(toFixed(metres))), surfaceAt(metres).environment);
}

float Site::canalWidthAt(double metres) const {
    constexpr float breadth = 250; ///< With its banks.
    float width = 1;
    if (shape.isClosed()) {
        // It dries up at the start line, where the noise has a seam.
        const double lapLength = toDouble(state.road.lapLength());
        metres -= lapLength * std::floor(metres / lapLength);
        width = ramp(real(std::min(metres, lapLength - metres)), 30, 55);
    }
    width = std::min(width,
                     ramp(smoothNoise(metres / 190, static_cast<std::uint64_t>(state.seed)), 0.42F, 0.52F));
    // Inside a tight corner it would fold over itself.
    const float turnTowardsIt = real(shape.at(metres - 30).heading - shape.at(metres + 30).heading);
    width = std::min(width, ramp(turnTowardsIt, 0.95F, 0.6F));
    if (width == 0) return 0;
    const Station station = shape.at(metres);
    const GroundPoint farBank = station.across(-station.edge - breadth);
    return std::min(
        {width,
         ramp(sharesAround(state.road, metres, 90, &race::Section::environment)[Environment::Countryside],
              0.85F, 0.99F),
         ramp(sharesAround(state.road, metres, 45, &race::Section::cover)[race::Cover::None], 0.85F, 0.99F),
         ramp(shape.locate(farBank).clearance, breadth * 0.55F, breadth * 0.98F),
         ramp(distanceToLandmark(station.across(-station.edge - breadth / 2)), 130, 340)});
}

float Site::distanceToLandmark(GroundPoint point) const {
    float nearest = 10'000;
    for (const Landmark& landmark : landmarks) nearest = std::min(nearest, landmark.distanceTo(point));
    return nearest;
}

bool Site::hasRoom(GroundPoint point, float radius, float clearance) const {
    const RoadShape::Nearest road = shape.locate(point);
    return road.clearance >= std::max(clearance, coverReachAt(state.road, road.point.metres, radius)) &&
           distanceToLandmark(point) >= radius && !isOnItemBed(state.road, road.point.metres, radius);
}

Color groundColorOf(const Shares<Environment>& shares) {
    Color color;
    float sum = 0;
    for (const Environment kind : base::valuesOf<Environment>) {
        sum += shares[kind];
        if (shares[kind] > 0) color = mix(color, groundColors[kind], shares[kind] / sum);
    }
    return color;
}

} // namespace pothole::view
