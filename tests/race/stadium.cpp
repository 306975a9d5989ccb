#include "stadium.hpp"

#include <numbers>

namespace pothole::race {

std::string stadiumJson(double radius, const std::string& more, const std::string& items) {
    const std::string keys = more.empty() ? "" : ", " + more;
    const std::string half = fmt::format(R"({{"length": {}{}}}, {{"length": {:.2f}, "turn": 180{}}})",
                                         stadiumStraight, keys, radius * std::numbers::pi, keys);
    return fmt::format(R"({{"format": 2, "sections": [{}, {}], "items": [{}]}})", half, half, items);
}

Stadium::Stadium(double radius, double speed, double lane, const std::string& more, const std::string& items)
    : Rig(Mode::Trial) {
    state = startRace(shippedRules(),
                      {.mode = Mode::Trial, .track = trackFrom(stadiumJson(radius, more, items))});
    state.tick = 1; // Past the start boost.
    const auto fixed = [](double value) {
        return Fixed::fromRaw(static_cast<std::int64_t>(value * Fixed::scale));
    };
    put(0, fixed(stadiumStraight), fixed(lane), fixed(speed));
}

std::vector<double> Stadium::holdThroughCorner(Command keys) {
    std::vector<double> lanes;
    while (surface().curvature != 0 && lanes.size() < 5000) {
        run(1, keys);
        lanes.push_back(real(car().side.lane));
    }
    return lanes;
}

} // namespace pothole::race
