#include "race_sound.hpp"

#include "pothole/audio/engine_note.hpp"
#include "pothole/race/driving.hpp"
#include "pothole/race/setup.hpp"

namespace pothole::scenes {
namespace {

using audio::Effect;
using audio::Loop;
using race::EventKind;

float panOf(const race::RaceState& state, std::size_t seat) {
    if (state.mode != race::Mode::Versus) return 0;
    return seat == 0 ? -0.7F : 0.7F;
}

std::optional<Effect> effectOf(const race::Event& event, const race::RaceState& state) {
    const race::Car& car = state.cars[event.seat];
    switch (event.kind) {
    case EventKind::Booster: return Effect::Booster;
    case EventKind::Pothole: return Effect::Pothole;
    case EventKind::BigPothole: return Effect::BigPothole;
    case EventKind::Oil: return Effect::Oil;
    case EventKind::Ice: return Effect::Ice;
    case EventKind::SnowPile: return Effect::SnowPile;
    case EventKind::Traffic: return Effect::Crash;
    case EventKind::Contact: return Effect::Contact;
    case EventKind::Lap: return car.laps + 1 == state.laps ? Effect::FinalLap : Effect::Lap;
    case EventKind::Turbo: return Effect::Turbo;
    case EventKind::NearMiss: return Effect::NearMiss;
    case EventKind::Barrier: return Effect::Barrier;
    case EventKind::HpLost: return car.isWrecked() ? Effect::Crash : Effect::HeartBreak;
    case EventKind::Finish: break;
    }
    return std::nullopt;
}

void holdWeather(audio::Mixer& mixer, const race::RaceState& state, std::size_t seat, double metres) {
    using race::Weather;
    const auto weather = sharesAround(state.road, metres, 45, &race::Section::weather);
    const float wind =
        weather[Weather::Sandstorm] + 0.7F * weather[Weather::Snowfall] + 0.25F * weather[Weather::Fog];
    if (weather[Weather::Rain] > 0)
        mixer.holdLoop(Loop::Rain, seat, {weather[Weather::Rain], 1, panOf(state, seat)});
    if (wind > 0) mixer.holdLoop(Loop::Wind, seat, {wind, 1, panOf(state, seat)});
}

} // namespace

void playEvents(audio::Mixer& mixer, const race::RaceState& state, const race::Events& events) {
    for (const race::Event& event : events) {
        const auto effect = effectOf(event, state);
        if (!effect || event.seat >= playerCount(state.mode)) continue;
        mixer.play(*effect, {.pan = panOf(state, event.seat)});
        if (event.kind == EventKind::Lap && !state.isOver())
            mixer.play(Effect::TurboReady, {0.6F, 1, panOf(state, event.seat)});
    }
}

void holdRaceSounds(audio::Mixer& mixer, const race::RaceState& state, const race::Tuning& tuning,
                    const RaceView& view, const race::Commands& keys, const std::array<float, 2>& revs) {
    constexpr std::array tyres{Loop::TyresAsphalt, Loop::TyresDirt,
                               Loop::TyresSand}; // In the order of Terrain.
    constexpr std::array pieces{audio::Music::Countryside, audio::Music::Desert, audio::Music::Snow};

    double leader = 0;
    for (std::size_t seat = 0; seat < playerCount(state.mode); ++seat) {
        const race::Car& car = state.cars[seat];
        const CarPose& pose = view.pose(seat);
        const float pan = panOf(state, seat);
        const float share = pose.speed / toFloat(car.model.topSpeed);
        leader = std::max(leader, pose.metres);
        holdWeather(mixer, state, seat, pose.metres);
        if (car.isWrecked()) continue;

        audio::Playback engine =
            audio::engineNote(std::max(share, revs[seat]), keys[seat].accelerate && !state.isOver());
        engine.pan = pan;
        mixer.holdLoop(Loop::Engine, seat, engine);
        const race::Terrain terrain = state.road.surfaceAt(toFixed(pose.metres)).terrain;
        const Loop rolling = isOnVerge(car, tuning) ? Loop::Verge : tyres[static_cast<std::size_t>(terrain)];
        mixer.holdLoop(rolling, seat, {std::min(share * 1.3F, 1.F), 0.8F + 0.35F * share, pan});
        if (!state.isOver() && (pose.skidding || car.slideTicks > 0)) {
            mixer.holdLoop(Loop::Skid, seat, {pose.braking || car.slideTicks > 0 ? 0.9F : 0.4F, 1, pan});
        }
    }
    mixer.playMusic(pieces[static_cast<std::size_t>(state.road.surfaceAt(toFixed(leader)).environment)]);
}

} // namespace pothole::scenes
