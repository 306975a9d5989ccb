#pragma once

#include "pothole/race/level.hpp"
#include "pothole/race/track_file.hpp"
#include "pothole/race/tuning.hpp"

#include <filesystem>

namespace pothole::race {

/// A character who races in the pack.
struct Rival {
    std::string name;
    std::string car;    ///< No two share a model.
    std::string colour; ///< Six hex digits.
    Manner manner = Manner::Tidy;
};

/// Everything that stays the same from race to race.
struct Rules {
    Tuning tuning;
    std::vector<CarModel> models;
    EnumMap<BotRank, BotSkill> bots;
    Layout layout;
    std::vector<Pattern> patterns;
    std::vector<Level> levels;
    std::vector<Track> circuits; ///< Circuit 1 first.
    std::vector<Rival> rivals;

    int circuitCount() const { return static_cast<int>(circuits.size()); }

    int levelCount() const { return static_cast<int>(levels.size()); }

    /// Levels count from 1. The obstacle run goes on past the last, which then stands in.
    const Level& level(int number) const;

    /// How many models, from the first, have no trait. The open road is balanced for those.
    std::size_t plainModelCount() const;

    std::vector<std::string_view> modelNames() const;
    std::optional<std::size_t> findModel(std::string_view name) const;
};

/// Raised whenever a change to the code alters how some race goes.
inline constexpr int rulesVersion = 2;

/// Covers `rulesVersion` and every number that can alter a race. Where two digests agree, so do the races.
std::uint64_t rulesDigest(const Rules& rules);

/// A track file, with its `place` turned into its `level`. Throws base::Error.
Track readTrackFor(const Rules& rules, const std::filesystem::path& file, std::vector<std::string>& warnings);

/// Reads rules/, levels/ and circuits/. Throws base::Error.
Rules loadRules(const std::filesystem::path& assetFolder);

} // namespace pothole::race
