#include "rig.hpp"

#include "support/files.hpp"

namespace pothole::race {

const Rules& shippedRules() {
    static const Rules rules = loadRules(test::assetFolder());
    return rules;
}

Track trackFrom(const std::string& json) {
    std::vector<std::string> warnings;
    Track track = parseTrack(json, "test.json", warnings);
    for (const std::string& warning : warnings)
        CHECK_CONTAINS(warning, "vehicles could be on the road at once");
    return track;
}

Events race(RaceState& state, int ticks, const Rules& rules) {
    Events events;
    for (int tick = 0; tick < ticks && !state.isOver(); ++tick) {
        stepSeats(state, rules, askSeats(state, rules), events);
    }
    return events;
}

double real(Fixed value) {
    return static_cast<double>(value.raw()) / Fixed::scale;
}

doctest::Approx within(double tolerance, double value) {
    // Approx is relative; a scale far above every value makes it absolute.
    constexpr double scale = 1e12;
    return doctest::Approx(value).scale(scale).epsilon(tolerance / scale);
}

Rig::Rig(Mode mode, const std::string& items, const std::string& section) {
    const Track track = trackFrom(fmt::format(R"({{"sections": [{{{}}}], "items": [{}]}})", section, items));
    state = startRace(shippedRules(), {.mode = mode, .track = track, .models = {0, 0}});
    for (Car& each : state.cars) each.model.topSpeed = 200;
}

Rig& Rig::put(std::size_t seat, Fixed distance, Fixed lane, Fixed speed) {
    car(seat).distance = distance;
    car(seat).laps = state.road.lapIndexAt(distance);
    car(seat).side = {.lane = lane};
    car(seat).speed = speed;
    return *this;
}

void Rig::run(int ticks, Command first, Command second) {
    for (int tick = 0; tick < ticks; ++tick) step(state, shippedRules(), {first, second}, events);
}

void Rig::runUntil(EventKind kind, Command first, Command second) {
    const auto soFar = [&] { return std::ranges::count(events, kind, &Event::kind); };
    const auto before = soFar();
    for (int tick = 0; tick < 20'000 && soFar() == before; ++tick) run(1, first, second);
    REQUIRE_MESSAGE(soFar() > before, "no event ", std::string(base::nameOf(kind)));
}

int Rig::count(EventKind kind, std::size_t seat) const {
    return static_cast<int>(std::ranges::count_if(
        events, [&](const Event& event) { return event.kind == kind && event.seat == seat; }));
}

Rig flying(const std::string& items, const std::string& section) {
    return Rig(Mode::Obstacle, items, section).put(0, 0, 0, 200);
}

std::string item(std::string_view kind, double at, double lane, std::string_view more) {
    return fmt::format(R"({{"kind": "{}", "at": {}, "lane": {}{}{}}})", kind, at, lane,
                       more.empty() ? "" : ", ", more);
}

} // namespace pothole::race
