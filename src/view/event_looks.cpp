#include "event_looks.hpp"

#include "effects.hpp"
#include "features/crossings.hpp"
#include "features/ramps.hpp"
#include "wording.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::EventKind;
using race::ItemKind;

constexpr Color oilColor = rgb(0x0c0c14);
constexpr Color iceColor = rgb(0xd8f0ff);

template <int Size>
void showPothole(Effects& effects, RoadPoint at, const CarPose& car) {
    const float speed = car.pixelsPerSecond();
    effects.burst(at, speed * 0.8F, {&RaceArt::grit, 10 * Size, rgb(0xa8957c), 260, 0.5F, 1.3F, 0.7F});
    effects.burst(at, speed * 0.6F,
                  {&RaceArt::puffs, 3 * Size, rgb(0xb9a68a).faded(0.55F), 110, 0.5F, 0.5F, 1.2F});
}

template <const Color& Drops>
void showSlick(Effects& effects, RoadPoint at, const CarPose& car) {
    effects.burst(at, car.pixelsPerSecond() * 0.7F, {&RaceArt::grit, 12, Drops, 220, 0.45F, 1.4F, 0.6F});
}

void showSnow(Effects& effects, RoadPoint at, const CarPose& car) {
    const float speed = car.pixelsPerSecond();
    effects.burst(at, speed * 0.75F,
                  {&RaceArt::puffs, 14, colors::white.faded(0.85F), 230, 0.6F, 0.5F, 1.3F});
    effects.burst(at, speed * 0.9F, {&RaceArt::grit, 20, colors::white, 380, 0.6F, 1.6F, 0.8F});
}

void showCrash(Effects& effects, RoadPoint at, const CarPose& car) {
    effects.explode(at, car.pixelsPerSecond() * 0.5F);
}

void showContact(Effects& effects, RoadPoint at, const CarPose& car) {
    const float speed = car.pixelsPerSecond();
    effects.sparks(at, speed * 0.6F, 14, colors::gold);
    effects.burst(at, speed * 0.5F, {&RaceArt::debris, 4, rgb(0xb8bcc4), 260, 0.6F, 0.9F, 0.6F});
    effects.burst(at, speed * 0.4F, {&RaceArt::puffs, 4, rgb(0xd0d0d0).faded(0.6F), 120, 0.6F, 0.7F, 1.6F});
}

template <int Sparks>
void showBump(Effects& effects, RoadPoint at, const CarPose& car) {
    effects.sparks(at, car.pixelsPerSecond() * 0.85F, Sparks, colors::gold);
}

void showHardHit(Effects& effects, RoadPoint at, const CarPose& car) {
    effects.flare(at, car.pixelsPerSecond());
    showContact(effects, at, car);
    effects.burst(at, car.pixelsPerSecond() * 0.9F,
                  {&RaceArt::debris, 6, colors::paper, 420, 0.7F, 1.3F, 0.8F});
}

void showScrape(Effects& effects, RoadPoint at, const CarPose& car) {
    effects.sparks(at.moved({at.lane < 0 ? -22.F : 22.F, 0}), car.pixelsPerSecond() * 0.8F, 8, colors::gold);
}

void showBoost(Effects& effects, RoadPoint /*at*/, const CarPose& car) {
    effects.sparks(car.at.moved({0, 36}), car.pixelsPerSecond() * 0.7F, 12, colors::cyan);
}

void showDucks(Effects& effects, RoadPoint at, const CarPose& car) {
    const float speed = car.pixelsPerSecond();
    effects.scatterDucks(at, speed * 0.85F);
    effects.burst(at, speed * 0.6F, {&RaceArt::feathers, 12, colors::white, 200, 0.9F, 1.1F, 0.9F});
}

/// From under the wheels.
template <int Size>
void showDust(Effects& effects, RoadPoint /*at*/, const CarPose& car) {
    for (const Vec2 wheel : rearWheels) {
        effects.burst(
            car.pointAt(wheel * 1.3F), car.pixelsPerSecond() * 0.65F,
            {&RaceArt::puffs, 3 * Size, rgb(0xd9ccb4).faded(0.55F), 110.F * Size, 0.55F, 0.5F, 1.3F});
    }
}

void showSplash(Effects& effects, RoadPoint /*at*/, const CarPose& car) {
    const float speed = car.pixelsPerSecond();
    const RoadPoint nose = car.pointAt({0, -30});
    effects.burst(nose, speed * 0.7F,
                  {&RaceArt::puffs, 8, rgb(0xe6f5ff).faded(0.6F), 240, 0.45F, 0.5F, 1.3F});
    effects.burst(nose, speed * 0.85F, {&RaceArt::drops, 26, rgb(0xd8f0ff), 380, 0.55F, 1.2F, 0.6F});
}

void showCharge(Effects& effects, RoadPoint /*at*/, const CarPose& car) {
    const int step = car.driftStep.value_or(car.surgeStep);
    effects.sparks(car.pointAt({0, 36}), car.pixelsPerSecond() * 0.9F, 6 + 4 * step, driftColor(step));
}

void showSpill(Effects& effects, RoadPoint /*at*/, const CarPose& car) {
    effects.burst(car.pointAt({0, 36}), car.pixelsPerSecond() * 0.7F,
                  {&RaceArt::puffs, 5, rgb(0x4a4852).faded(0.7F), 130, 0.5F, 0.5F, 1.2F});
}

void showRepaired(Effects& effects, RoadPoint /*at*/, const CarPose& car) {
    effects.sparks(car.at, 0, 18, colors::green);
}

constexpr auto eventLooks = base::enumTable<EventKind, EventLook>({
    {EventKind::Booster, {.show = showBoost}},
    {EventKind::Pothole, {.jolt = 0.7F, .shake = 2, .show = showPothole<1>}},
    {EventKind::BigPothole, {.jolt = 1, .shake = 3.5F, .show = showPothole<2>}},
    {EventKind::Oil, {.show = showSlick<oilColor>, .slideMarks = oilColor.faded(0.7F)}},
    {EventKind::Ice, {.show = showSlick<iceColor>, .slideMarks = iceColor.faded(0.7F)}},
    {EventKind::SnowPile, {.jolt = 1, .shake = 5, .show = showSnow}},
    {EventKind::Traffic, {.jolt = 1, .shake = 6, .show = showCrash}},
    {EventKind::Contact, {.jolt = 1, .shake = 5, .show = showContact}},
    {EventKind::Bump, {.jolt = 1, .shake = 6, .show = showHardHit}},
    {EventKind::Lap, {}},
    {EventKind::Turbo, {.show = showBoost}},
    {EventKind::Finish, {}},
    {EventKind::NearMiss, {}},
    {EventKind::Barrier, {.jolt = 0.5F, .shake = 2.5F, .show = showScrape}},
    {EventKind::HpLost, {}},
    {EventKind::Ramp, {}},
    {EventKind::Ducks, {.jolt = 0.4F, .shake = 1.5F, .show = showDucks}},
    {EventKind::Buffalo, {.jolt = 1, .shake = 5, .show = showDust<2>}},
    {EventKind::Train, {.jolt = 1, .shake = 6, .show = showContact}},
    {EventKind::Jump, {.show = showDust<1>}},
    {EventKind::Landing, {.jolt = 0.8F, .shake = 3.5F, .show = showDust<2>}},
    {EventKind::Splash, {.shake = 1.5F, .show = showSplash}},
    {EventKind::Drift, {}},
    {EventKind::DriftStep, {.show = showCharge}},
    {EventKind::DriftBoost, {.shake = 1.5F, .show = showCharge}},
    {EventKind::DriftSpill, {.show = showSpill}},
    {EventKind::StartBoost, {.show = showBoost}},
    {EventKind::Repaired, {.show = showRepaired}},
});

constexpr auto itemLooks = base::enumTable<ItemKind, ItemLook>({
    {ItemKind::Booster, {.glows = true}},
    {ItemKind::Pothole, {}},
    {ItemKind::BigPothole, {}},
    {ItemKind::Oil, {}},
    {ItemKind::Ice, {}},
    {ItemKind::SnowPile, {.burst = "snow_pile_burst"}},
    {ItemKind::Traffic, {}},
    {ItemKind::Ramp, {.drawBed = drawHumpback, .draw = drawRamp}},
    {ItemKind::Ducks, {.drawBed = drawAnimalPath, .draw = drawDucks}},
    {ItemKind::Buffalo, {.drawBed = drawAnimalPath, .draw = drawBuffalo}},
    {ItemKind::Train, {.drawBed = drawRailway, .draw = drawTrain}},
});

} // namespace

EventLook lookOf(const race::Event& event) {
    if (event.kind != EventKind::Bump || isHardHit(event)) return eventLooks[event.kind];
    constexpr std::array shows{showBump<2>, showBump<5>, showBump<9>, showBump<14>};
    const float strength = ramp(real(event.points), 0, 100);
    return {.jolt = 0.8F * strength,
            .shake = 3.5F * strength,
            .show = shows[static_cast<std::size_t>(strength * shows.size())]};
}

const ItemLook& lookOf(ItemKind kind) {
    return itemLooks[kind];
}

} // namespace pothole::view
