#include "race_sound.hpp"

#include "event_looks.hpp"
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

/// In a pack the engines together are never louder than the two that the mix is made for.
constexpr float enginesInMix = 2;
constexpr float playersInPackMix = 1.6F;

float panOf(const race::RaceState& state, std::size_t player) {
    if (state.playerCount() == 1) return 0;
    return player % 2 == 0 ? -0.7F : 0.7F;
}

float gainOfEachPlayer(const race::RaceState& state) {
    return state.mode == race::Mode::Pack ? std::min(1.F, playersInPackMix / gfx::real(state.playerCount()))
                                          : 1;
}

/// The loops of one car.
struct Channel {
    audio::Mixer& mixer;
    std::size_t number;
    float gain;
    float pan;

    /// The playback's pan counts from the channel's.
    void hold(Loop loop, audio::Playback playback) const {
        mixer.holdLoop(loop, number, {playback.volume * gain, playback.pitch, pan + playback.pan});
    }
};

std::optional<Effect> effectOf(const race::Event& event, const race::RaceState& state) {
    if (isHardHit(event)) return Effect::Crash;
    const race::Car& car = state.cars[event.seat];
    const EventSound& sound = eventSounds[event.kind];
    const bool isLast = event.kind == EventKind::Lap ? car.laps + 1 == state.laps : car.isWrecked();
    return isLast && sound.lastEffect ? sound.lastEffect : sound.effect;
}

void holdWeather(const Channel& channel, const race::Road& road, double metres) {
    using race::Weather;
    const auto weather = sharesAround(road, metres, 45, &race::Section::weather);
    const float wind =
        weather[Weather::Sandstorm] + 0.7F * weather[Weather::Snowfall] + 0.25F * weather[Weather::Fog];
    if (weather[Weather::Rain] > 0) channel.hold(Loop::Rain, {weather[Weather::Rain]});
    if (wind > 0) channel.hold(Loop::Wind, {wind});
}

/// The bell and the train of the loudest level crossing, as a car at `metres` hears them.
void holdCrossings(const Channel& channel, const Presenter& presenter, double metres) {
    constexpr double earshot = 220;
    const race::RaceState& state = presenter.state();
    const race::Tuning& tuning = presenter.rules().tuning;
    audio::Playback bell{.volume = 0};
    audio::Playback rails{.volume = 0};
    state.forEachFixedItem(
        toFixed(metres - earshot / 2), toFixed(metres + earshot), [&](const race::PlacedItem& placed) {
            if (placed.item.kind != race::ItemKind::Train) return;
            const double ahead = toDouble(placed.distance) - metres;
            const float nearness = gfx::ramp(gfx::real(std::max(ahead, -2 * ahead) / earshot), 1, 0.2F);
            if (isTrainDue(placed.item, state.tick, tuning)) bell.volume = std::max(bell.volume, nearness);
            const float lane = toFloat(laneAfter(placed.item, state.tick, tuning));
            const float volume = nearness * gfx::ramp(std::abs(lane), 16, 3);
            if (volume > rails.volume) rails = {volume, 1, std::clamp(lane / 10, -0.6F, 0.6F)};
        });
    if (bell.volume > 0) channel.hold(Loop::CrossingBell, bell);
    if (rails.volume > 0) channel.hold(Loop::Rails, rails);
}

Loop rollingLoopOf(const race::Car& car, const race::Surface& surface, const race::Tuning& tuning) {
    if (surface.isFloodedAt(car.side.lane)) return Loop::Water;
    return isOffRoad(car, surface, tuning) ? Loop::Verge : tyreSounds[surface.terrainAt(car.side.lane)];
}

void holdSkid(const Channel& channel, const race::Car& car, const CarPose& pose) {
    if (pose.driftStep) {
        channel.hold(Loop::Sliding, {0.9F, 1 + 0.09F * gfx::real(*pose.driftStep)});
        return;
    }
    float volume = pose.squeal;
    if (pose.skidding) volume = std::max(volume, pose.braking ? 0.9F : 0.4F);
    if (car.slideTicks > 0) volume = std::max(volume, 0.9F);
    if (volume > 0) channel.hold(Loop::Skid, {volume, 1 + 0.15F * pose.squeal});
}

/// A bump is louder and deeper the harder it is, and comes from the side that was hit.
audio::Playback playbackOf(const race::Event& event, const race::Car& car) {
    if (event.kind != EventKind::Bump)
        return {.pitch =
                    std::exp2(eventSounds[event.kind].semitonesPerStep * gfx::real(event.points - 1) / 12)};
    const float strength = gfx::real(event.points) / 100;
    return {gfx::mix(0.2F, 1, strength), gfx::mix(1.4F, 1, strength), toFloat(event.lane - car.side.lane)};
}

void holdEngine(const Channel& channel, const Presenter& presenter, std::size_t seat, Throttle throttle) {
    const race::RaceState& state = presenter.state();
    const CarPose& pose = presenter.pose(seat);
    const float share = pose.speed / toFloat(state.cars[seat].model.topSpeed);
    audio::Playback engine =
        audio::engineNote(std::max(share, throttle.revs), throttle.pressed && presenter.isDriven(seat));
    engine.pitch *= 1 + 0.2F * pose.height; // With nothing to push against, it races.
    const bool inTunnel = state.road.surfaceAt(toFixed(pose.at.metres)).cover == race::Cover::Tunnel;
    channel.hold(inTunnel ? Loop::EngineTunnel : Loop::Engine, engine);
}

void holdPlayer(const Channel& channel, const Presenter& presenter, std::size_t seat, Throttle throttle) {
    const race::RaceState& state = presenter.state();
    const race::Car& car = state.cars[seat];
    const CarPose& pose = presenter.pose(seat);
    holdWeather(channel, state.road, pose.at.metres);
    if (!state.isOver()) holdCrossings(channel, presenter, pose.at.metres);
    if (car.repairTicks > 0) channel.hold(Loop::Ratchet, {});
    if (car.isWrecked()) return;

    holdEngine(channel, presenter, seat, throttle);
    if (pose.height > 0) return;
    const float share = pose.speed / toFloat(car.model.topSpeed);
    channel.hold(rollingLoopOf(car, state.road.surfaceAt(toFixed(pose.at.metres)), presenter.rules().tuning),
                 {std::min(share * 1.3F, 1.F), 0.8F + 0.35F * share});
    if (presenter.isDriven(seat)) holdSkid(channel, car, pose);
}

/// How loud a rival is, and where, for the player who is nearest to it.
audio::Playback asHeard(const Presenter& presenter, std::size_t seat) {
    constexpr float earshot = 60;
    const race::RaceState& state = presenter.state();
    const RoadPoint& rival = presenter.pose(seat).at;
    audio::Playback heard{.volume = 0};
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        const RoadPoint& own = presenter.pose(state.seatOf(player)).at;
        const float lanes = rival.lane - own.lane;
        const float ahead = toFloat(state.road.gap(toFixed(own.metres), toFixed(rival.metres)));
        const float nearness =
            gfx::ramp(std::hypot(ahead, lanes * pixelsPerLane / pixelsPerMetre), earshot, 5);
        const float volume = 0.6F * gainOfEachPlayer(state) * nearness * nearness;
        if (volume > heard.volume)
            heard = {volume, 1, panOf(state, player) + std::clamp(0.5F * lanes, -0.8F, 0.8F)};
    }
    return heard;
}

/// Each rival keeps a channel after the players', and together they have what the players leave of the mix.
void holdRivals(audio::Mixer& mixer, const Presenter& presenter) {
    const race::RaceState& state = presenter.state();
    std::array<audio::Playback, race::maxCars> heard;
    float total = 0;
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        const bool isSilent = state.playerIn(seat) || state.cars[seat].isWrecked();
        heard[seat] = isSilent ? audio::Playback{.volume = 0} : asHeard(presenter, seat);
        total += heard[seat].volume;
    }
    const float room = enginesInMix - gainOfEachPlayer(state) * gfx::real(state.playerCount());
    const float gain = room / std::max(total, room);
    std::size_t number = state.playerCount();
    for (std::size_t seat = 0; seat < state.cars.size(); ++seat) {
        if (state.playerIn(seat)) continue;
        holdEngine({mixer, number++, heard[seat].volume * gain, heard[seat].pan}, presenter, seat,
                   {.pressed = state.tick > 0 && !presenter.pose(seat).braking});
    }
}

static_assert(race::maxCars <= audio::channelCount);

} // namespace

void playEvents(audio::Mixer& mixer, const race::RaceState& state, const race::Events& events) {
    // Several players' effects seldom peak together, so they give up less than their loops do.
    const float gain = std::sqrt(gainOfEachPlayer(state));
    for (const race::Event& event : events) {
        const auto effect = effectOf(event, state);
        const auto player = state.playerIn(event.seat);
        if (!effect || !player) continue;
        const float pan = panOf(state, *player);
        const audio::Playback playback = playbackOf(event, state.cars[event.seat]);
        mixer.play(*effect, {playback.volume * gain, playback.pitch, pan + playback.pan});
        if (event.kind == EventKind::Lap && state.isRacing(state.cars[event.seat]) && !state.isOver())
            mixer.play(Effect::TurboReady, {0.6F * gain, 1, pan});
    }
}

void holdRaceSounds(audio::Mixer& mixer, const Presenter& presenter, std::span<const Throttle> throttles) {
    const race::RaceState& state = presenter.state();
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        const std::size_t seat = state.seatOf(player);
        holdPlayer({mixer, player, gainOfEachPlayer(state), panOf(state, player)}, presenter, seat,
                   throttles[player]);
    }
    if (state.mode == race::Mode::Pack) holdRivals(mixer, presenter);
}

} // namespace pothole::view
