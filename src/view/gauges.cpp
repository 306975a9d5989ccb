#include "event_looks.hpp"
#include "hud.hpp"
#include "pothole/base/text.hpp"

namespace pothole::view {
namespace {

constexpr float bannerSeconds = 2.6F;
constexpr float rewardSeconds = 0.9F;
constexpr int namedDriftSteps = 3;

std::string lapBanner(const base::Translator& text, const race::RaceState& state, const race::Car& car) {
    std::string headline = text("hud.lap_number", car.laps + 1);
    if (car.laps + 1 == state.laps) headline = text("hud.final_lap");
    if (state.hasFinished(car)) headline = text("hud.finish");
    if (state.laysFreshRoad()) headline = text("hud.level", state.levelAt(car.distance));
    return base::upperCase(headline) + " · " + timeText(text, car.tally.lastLapTicks);
}

} // namespace

void Gauges::onEvent(const base::Translator& text, const race::RaceState& state, const race::Event& event) {
    using race::EventKind;
    if (event.kind == EventKind::HpLost) sinceHeartBroke = 0;
    if (event.kind == EventKind::Lap)
        banner = {lapBanner(text, state, state.cars[event.seat]), gfx::colors::gold};
    if (event.kind == EventKind::Contact) banner = {base::upperCase(text("hud.contact")), gfx::colors::paper};
    if (isHardHit(event)) reward = {base::upperCase(text("hud.hard_hit")), gfx::rgb(0xff7b72)};
    if (event.kind == EventKind::StartBoost)
        reward = {base::upperCase(text("hud.good_start")), gfx::colors::cyan};
    if (event.kind == EventKind::DriftSpill)
        reward = {base::upperCase(text("hud.drift_lost")), gfx::colors::mist};
    if (event.kind == EventKind::DriftBoost) {
        const std::string key = fmt::format("hud.drift_{}", std::min(event.points, namedDriftSteps));
        reward = {base::upperCase(text(key)), driftColor(event.points)};
    }
    if (event.points <= 0) return;
    const bool showsPoints = state.mode != race::Mode::Pack && state.mode != race::Mode::Trial;
    if (event.kind == EventKind::Booster && showsPoints)
        reward = {fmt::format("+{}", event.points), gfx::colors::cyan};
    if (event.kind == EventKind::NearMiss) {
        const std::string points = showsPoints ? fmt::format(" +{}", event.points) : "";
        reward = {base::upperCase(text("hud.near_miss")) + points, gfx::colors::gold};
    }
}

void Gauges::timeSplits(const race::RaceState& state, const race::Car& car, const storage::Ghost& ghost) {
    const base::Fixed lap = state.road.lapLength();
    const int passed = wholeTimes(car.distance * splitsPerLap, lap);
    // A race that is resumed has no time for the points behind it.
    if (passed > splitsPassed.value_or(passed)) {
        const auto ghostTick =
            state.hasFinished(car) ? std::optional(ghost.ticks) : ghost.tickAt(lap * passed / splitsPerLap);
        if (ghostTick) split = {state.tick - *ghostTick};
    }
    splitsPassed = std::max(passed, splitsPassed.value_or(0));
}

void Gauges::update(float seconds, float speed) {
    constexpr float stiffness = 260;
    constexpr float damping = 13;
    constexpr float longestStep = 0.01F;
    const int steps = static_cast<int>(seconds / longestStep) + 1;
    for (int i = 0; i < steps; ++i) {
        needleSpeed += ((speed - needle) * stiffness - needleSpeed * damping) * seconds / gfx::real(steps);
        needle += needleSpeed * seconds / gfx::real(steps);
    }
    sinceHeartBroke += seconds;
    if (split) split->age += seconds;
    for (const auto& [flash, life] : {std::pair(&banner, bannerSeconds), std::pair(&reward, rewardSeconds)}) {
        if (*flash) (*flash)->age += seconds;
        if (*flash && (*flash)->age > life) flash->reset();
    }
}

} // namespace pothole::view
