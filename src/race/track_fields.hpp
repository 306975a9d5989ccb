#pragma once

#include "pothole/base/text_file.hpp"
#include "pothole/race/road_fields.hpp"
#include "pothole/race/rules.hpp"

/// The parts of reading a track file, for the editor, which also opens laps that cannot be raced yet.
namespace pothole::race {

inline constexpr int newestTrackFormat = 2;
inline constexpr std::size_t trackSizeLimit = 8 * base::mebibyte;

/// Where the editor keeps its points. The rules ignore it.
inline constexpr std::string_view editorKey = "editor";

/// All but the lap.
template <class Io>
void trackHeadFields(Io& io, Track& track) {
    const bool isPlain = !needsFormatTwo(track.sections, track.items) && !track.place &&
                         !track.medalSeconds && !track.reverseMedalSeconds;
    io.format(isPlain && !base::Reading<Io> ? 1 : newestTrackFormat);
    if constexpr (base::Reading<Io>) io.keepToFormat(newestTrackFormat);
    io.withDefault("name", track.name);
    io.withDefault("laps", track.laps, 1, maxLaps);
    io("level", track.level, 1, 1000);
    io("seed", track.seed, 0, maxSeed);
    if (io.isOlderThan(2)) return;
    io("place", track.place);
    io("medal_seconds", track.medalSeconds, 1, 100'000);
    io("reverse_medal_seconds", track.reverseMedalSeconds, 1, 100'000);
}

/// Makes the name fit to be shown. A track without one takes its file's.
void tidyName(Track& track, const std::filesystem::path& file);

/// Turns the track's `place` into its `level`. Throws base::Error if there is no such place.
void findPlace(Track& track, const Rules& rules, std::string_view source);

} // namespace pothole::race
