#include "race_sound.hpp"

#include "pothole/audio/engine_note.hpp"
#include "pothole/race/driving.hpp"
#include "sections.hpp"

namespace pothole::view {
namespace {

using audio::Effect;
using audio::Loop;
using race::EventKind;

struct EventSound {
    std::optional<Effect> effect;
    std::optional<Effect> lastEffect; ///< In its place, for the last lap and the last HP.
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
    {EventKind::Lap, {Effect::Lap, Effect::FinalLap}},
    {EventKind::Turbo, {Effect::Turbo}},
    {EventKind::Finish, {}},
    {EventKind::NearMiss, {Effect::NearMiss}},
    {EventKind::Barrier, {Effect::Barrier}},
    {EventKind::HpLost, {Effect::HeartBreak, Effect::Crash}},
    {EventKind::Ramp, {}},
    {EventKind::Ducks, {}},
    {EventKind::Buffalo, {}},
    {EventKind::Train, {}},
    {EventKind::Jump, {}},
    {EventKind::Landing, {}},
    {EventKind::Splash, {}},
    {EventKind::Drift, {}},
    {EventKind::DriftStep, {}},
    {EventKind::DriftBoost, {}},
    {EventKind::DriftSpill, {}},
    {EventKind::StartBoost, {}},
    {EventKind::Repaired, {}},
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

} // namespace

void playEvents(audio::Mixer& mixer, const race::RaceState& state, const Players& players,
                const race::Events& events) {
    for (const race::Event& event : events) {
        const auto effect = effectOf(event, state);
        const auto player = players.playerIn(event.seat);
        if (!effect || !player) continue;
        const float pan = panOf(players, *player);
        mixer.play(*effect, {.pan = pan});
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
        if (car.isWrecked()) continue;

        const Throttle throttle = throttles[player];
        audio::Playback engine =
            audio::engineNote(std::max(share, throttle.revs), throttle.pressed && !state.isOver());
        engine.pan = pan;
        mixer.holdLoop(Loop::Engine, player, engine);
        const race::Terrain terrain = state.road.surfaceAt(toFixed(pose.at.metres)).terrain;
        const Loop rolling = isOnVerge(car, presenter.rules().tuning) ? Loop::Verge : tyreSounds[terrain];
        mixer.holdLoop(rolling, player, {std::min(share * 1.3F, 1.F), 0.8F + 0.35F * share, pan});
        if (!state.isOver() && (pose.skidding || car.slideTicks > 0)) {
            mixer.holdLoop(Loop::Skid, player, {pose.braking || car.slideTicks > 0 ? 0.9F : 0.4F, 1, pan});
        }
    }
    mixer.playMusic(environmentMusic[state.road.surfaceAt(toFixed(leader)).environment]);
}

} // namespace pothole::view
