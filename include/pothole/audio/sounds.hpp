#pragma once

#include "pothole/base/enum_names.hpp"

#include <cstddef>
#include <cstdint>
#include <filesystem>

namespace pothole::audio {

/// Sounds that play once. Win, Loss and Record are stings: short pieces that the music makes room for.
enum class Effect : std::uint8_t {
    Booster,
    Pothole,
    BigPothole,
    Oil,
    Ice,
    SnowPile,
    Crash,
    Contact,
    Barrier,
    NearMiss,
    Turbo,
    TurboReady,
    Lap,
    FinalLap,
    Countdown,
    Go,
    Warning,
    HeartBreak,
    MenuMove,
    MenuSelect,
    MenuBack,
    MenuDenied,
    ScoreTick,
    Shot,
    ShotHit,
    ShotMiss,
    DieRoll,
    Win,
    Loss,
    Record,
    DriftStep,
    DriftBoost,
    DriftSpill,
    StartBoost,
    Jump,
    Landing,
    Splash,
    Ducks,
    Buffalo,
    Train,
    Repaired,
};

enum class Music : std::uint8_t { None, Menu, Countryside, Desert, Snow, Calm, City, Coast, Mountains };

/// The sound of a place, behind everything else.
enum class Ambience : std::uint8_t {
    None,
    Canals,
    Bridge,
    Streets,
    Surf,
    Dunes,
    Turbines,
    Pines,
    OldTown,
    Jungle,
    Karsts,
    Terraces,
    Summit,
};

/// Sounds that last as long as their cause.
enum class Loop : std::uint8_t {
    Engine,
    TyresAsphalt,
    TyresDirt,
    TyresSand,
    Verge,
    Skid,
    Rain,
    Wind,
    EngineTunnel,
    Sliding,
    Water,
    CrossingBell,
    Rails,
    Ratchet,
};

// The names are those of the files.
constexpr auto enumNames(Effect /*tag*/) {
    return base::names("booster", "pothole", "big_pothole", "oil", "ice", "snow_pile", "crash", "contact",
                       "barrier", "near_miss", "turbo", "turbo_ready", "lap", "final_lap", "countdown", "go",
                       "warning", "heart_break", "menu_move", "menu_select", "menu_back", "menu_denied",
                       "score_tick", "shot", "shot_hit", "shot_miss", "die_roll", "win", "loss", "record",
                       "drift_step", "drift_boost", "drift_spill", "start_boost", "jump", "landing", "splash",
                       "ducks", "buffalo", "train", "repaired");
}

constexpr auto enumNames(Music /*tag*/) {
    return base::names("none", "menu", "countryside", "desert", "snow", "calm", "city", "coast", "mountains");
}

constexpr auto enumNames(Ambience /*tag*/) {
    return base::names("none", "canals", "bridge", "streets", "surf", "dunes", "turbines", "pines",
                       "old_town", "jungle", "karsts", "terraces", "summit");
}

constexpr auto enumNames(Loop /*tag*/) {
    return base::names("engine", "tyres_asphalt", "tyres_dirt", "tyres_sand", "verge", "skid", "rain", "wind",
                       "engine_tunnel", "sliding", "water", "crossing_bell", "rails", "ratchet");
}

inline constexpr std::size_t loopCount = base::countOf<Loop>;

/// How to play a sound. The balance is baked into the files, so the defaults are the intended mix.
struct Playback {
    float volume = 1; ///< 0 to 1.
    float pitch = 1;  ///< 2 is an octave up.
    float pan = 0;    ///< -1 left to 1 right.
};

/// Where a sound is, relative to the audio folder. A `None` has an empty path.
[[nodiscard]] std::filesystem::path fileOf(Effect effect);
[[nodiscard]] std::filesystem::path fileOf(Music music);
[[nodiscard]] std::filesystem::path fileOf(Loop loop);
[[nodiscard]] std::filesystem::path fileOf(Ambience ambience);

/// A race's piece has a lift: more players, who join in for the last lap.
[[nodiscard]] constexpr bool hasLift(Music music) {
    return music != Music::None && music != Music::Menu && music != Music::Calm;
}
[[nodiscard]] std::filesystem::path liftFileOf(Music music);

[[nodiscard]] constexpr bool isSting(Effect effect) {
    return effect == Effect::Win || effect == Effect::Loss || effect == Effect::Record;
}

} // namespace pothole::audio
