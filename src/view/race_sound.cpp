#include "race_sound.hpp"

#include "features/crossings.hpp"
#include "pothole/audio/engine_note.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/items.hpp"
#include "sections.hpp"

namespace pothole::view {
namespace {

using audio::Effect;
using audio::Loop;
using race::EventKind;

struct EventSound {
    std::optional<Effect> effect;
    std::optional<Effect> lastEffect; ///< In its place, for the last lap and the last HP.
    float semitonesPerStep = 0;       ///< How it rises with the steps of a drift's charge.
};

constexpr auto eventSounds = base::enumTable<EventKind, EventSound>({
    {EventKind::Booster, {Effect::Booster}},
    {EventKind::Pothole, {Effect::Pothole}},
    {EventKind::BigPothole, {Effect::BigPothole}},
    {EventKind::Oil, {Effect::Oil}},
    {EventKind::Ice, {Effect::Ice}},
    {EventKind::SnowPile, {Effect::SnowPile}},
    {EventKind::Traffic, {Effect::Crash}},
    {EventKind::Contact, {Effect::Contact}},
    {EventKind::Bump, {Effect::Contact}},
    {EventKind::Lap, {Effect::Lap, Effect::FinalLap}},
    {EventKind::Turbo, {Effect::Turbo}},
    {EventKind::Finish, {}},
    {EventKind::NearMiss, {Effect::NearMiss}},
    {EventKind::Barrier, {Effect::Barrier}},
    {EventKind::HpLost, {Effect::HeartBreak, Effect::Crash}},
    {EventKind::Ramp, {}},
    {EventKind::Ducks, {Effect::Ducks}},
    {EventKind::Buffalo, {Effect::Buffalo}},
    {EventKind::Train, {Effect::Train}},
    {EventKind::Jump, {Effect::Jump}},
    {EventKind::Landing, {Effect::Landing}},
    {EventKind::Splash, {Effect::Splash}},
    {EventKind::Drift, {}},
    {EventKind::DriftStep, {.effect = Effect::DriftStep, .semitonesPerStep = 5}},
    {EventKind::DriftBoost, {.effect = Effect::DriftBoost, .semitonesPerStep = 2}},
    {EventKind::DriftSpill, {Effect::DriftSpill}},
    {EventKind::StartBoost, {Effect::StartBoost}},
    {EventKind::Repaired, {Effect::Repaired}},
});

constexpr auto tyreSounds = base::enumTable<race::Terrain, Loop>({
    {race::Terrain::Asphalt, Loop::TyresAsphalt},
    {race::Terrain::Dirt, Loop::TyresDirt},
    {race::Terrain::Sand, Loop::TyresSand},
});

constexpr auto environmentMusic = base::enumTable<race::Environment, audio::Music>({
    {race::Environment::Countryside, audio::Music::Countryside},
    {race::Environment::Desert, audio::Music::Desert},
    {race::Environment::Snow, audio::Music::Snow},
});

float panOf(const Players& players, std::size_t player) {
    if (players.count() == 1) return 0;
    return player % 2 == 0 ? -0.7F : 0.7F;
}

std::optional<Effect> effectOf(const race::Event& event, const race::RaceState& state) {
    const race::Car& car = state.cars[event.seat];
    const EventSound& sound = eventSounds[event.kind];
    const bool isLast = event.kind == EventKind::Lap ? car.laps + 1 == state.laps : car.isWrecked();
    return isLast && sound.lastEffect ? sound.lastEffect : sound.effect;
}

void holdWeather(audio::Mixer& mixer, const race::Road& road, double metres, std::size_t player, float pan) {
    using race::Weather;
    const auto weather = sharesAround(road, metres, 45, &race::Section::weather);
    const float wind =
        weather[Weather::Sandstorm] + 0.7F * weather[Weather::Snowfall] + 0.25F * weather[Weather::Fog];
    if (weather[Weather::Rain] > 0) mixer.holdLoop(Loop::Rain, player, {weather[Weather::Rain], 1, pan});
    if (wind > 0) mixer.holdLoop(Loop::Wind, player, {wind, 1, pan});
}

/// The bell and the train of the loudest level crossing, as a car at `metres` hears them.
void holdCrossings(audio::Mixer& mixer, const Presenter& presenter, double metres, std::size_t player,
                   float pan) {
    constexpr double earshot = 220;
    const race::RaceState& state = presenter.state();
    const race::Tuning& tuning = presenter.rules().tuning;
    audio::Playback bell{.volume = 0, .pan = pan};
    audio::Playback rails{.volume = 0};
    state.forEachFixedItem(
        toFixed(metres - earshot / 2), toFixed(metres + earshot), [&](const race::PlacedItem& placed) {
            if (placed.item.kind != race::ItemKind::Train) return;
            const double ahead = toDouble(placed.distance) - metres;
            const float nearness = gfx::ramp(gfx::real(std::max(ahead, -2 * ahead) / earshot), 1, 0.2F);
            if (isTrainDue(placed.item, state.tick, tuning)) bell.volume = std::max(bell.volume, nearness);
            const float lane = toFloat(laneAfter(placed.item, state.tick, tuning));
            const float volume = nearness * gfx::ramp(std::abs(lane), 16, 3);
            if (volume > rails.volume) rails = {volume, 1, pan + std::clamp(lane / 10, -0.6F, 0.6F)};
        });
    if (bell.volume > 0) mixer.holdLoop(Loop::CrossingBell, player, bell);
    if (rails.volume > 0) mixer.holdLoop(Loop::Rails, player, rails);
}

Loop rollingLoopOf(const race::Car& car, const race::Surface& surface, const race::Tuning& tuning) {
    if (surface.isFloodedAt(car.side.lane)) return Loop::Water;
    return isOffRoad(car, surface, tuning) ? Loop::Verge : tyreSounds[surface.terrainAt(car.side.lane)];
}

void holdSkid(audio::Mixer& mixer, const race::Car& car, const CarPose& pose, std::size_t player, float pan) {
    if (pose.driftStep) {
        mixer.holdLoop(Loop::Sliding, player, {0.9F, 1 + 0.09F * gfx::real(*pose.driftStep), pan});
        return;
    }
    float volume = pose.squeal;
    if (pose.skidding) volume = std::max(volume, pose.braking ? 0.9F : 0.4F);
    if (car.slideTicks > 0) volume = std::max(volume, 0.9F);
    if (volume > 0) mixer.holdLoop(Loop::Skid, player, {volume, 1 + 0.15F * pose.squeal, pan});
}

} // namespace

void playEvents(audio::Mixer& mixer, const race::RaceState& state, const Players& players,
                const race::Events& events) {
    for (const race::Event& event : events) {
        const auto effect = effectOf(event, state);
        const auto player = players.playerIn(event.seat);
        if (!effect || !player) continue;
        const float pan = panOf(players, *player);
        const float semitones = eventSounds[event.kind].semitonesPerStep * gfx::real(event.points - 1);
        mixer.play(*effect, {.pitch = std::exp2(semitones / 12), .pan = pan});
        if (event.kind == EventKind::Lap && !state.isOver()) mixer.play(Effect::TurboReady, {0.6F, 1, pan});
    }
}

void holdRaceSounds(audio::Mixer& mixer, const Presenter& presenter, const Players& players,
                    std::span<const Throttle> throttles) {
    const race::RaceState& state = presenter.state();
    double leader = 0;
    for (std::size_t player = 0; player < players.count(); ++player) {
        const race::Car& car = state.cars[players.seatOf(player)];
        const CarPose& pose = presenter.pose(players.seatOf(player));
        const float pan = panOf(players, player);
        const float share = pose.speed / toFloat(car.model.topSpeed);
        leader = std::max(leader, pose.at.metres);
        holdWeather(mixer, state.road, pose.at.metres, player, pan);
        if (!state.isOver()) holdCrossings(mixer, presenter, pose.at.metres, player, pan);
        if (car.repairTicks > 0) mixer.holdLoop(Loop::Ratchet, player, {.pan = pan});
        if (car.isWrecked()) continue;

        const bool isDriven = !state.isOver() && state.isRacing(car);
        const race::Surface surface = state.road.surfaceAt(toFixed(pose.at.metres));
        const Throttle throttle = throttles[player];
        audio::Playback engine =
            audio::engineNote(std::max(share, throttle.revs), throttle.pressed && isDriven);
        engine.pitch *= 1 + 0.2F * pose.height; // With nothing to push against, it races.
        engine.pan = pan;
        mixer.holdLoop(surface.cover == race::Cover::Tunnel ? Loop::EngineTunnel : Loop::Engine, player,
                       engine);
        if (pose.height > 0) continue;
        mixer.holdLoop(rollingLoopOf(car, surface, presenter.rules().tuning), player,
                       {std::min(share * 1.3F, 1.F), 0.8F + 0.35F * share, pan});
        if (isDriven) holdSkid(mixer, car, pose, player, pan);
    }
    mixer.playMusic(environmentMusic[state.road.surfaceAt(toFixed(leader)).environment]);
}

} // namespace pothole::view
