#pragma once

#include "pothole/replay/recording.hpp"

/// The long lists of a recording, spelled as runs. The parsers throw base::Error, and never make more than
/// they are asked for.
namespace pothole::replay {

/// "120u 8ul 30-": for so many ticks, those of up, down, left, right and turbo, or none.
std::string keyRunsText(const race::KeyScript& keys, int lastTick);
race::KeyScript parseKeyRuns(std::string_view text, int firstTick, int ticks);

/// "100 3 0*2": each number's step from the one before, and how often it repeats. That is 100, 103, 103, 103.
std::string seriesText(const Series& series);

struct SeriesLimits {
    std::size_t mostNumbers = 0;
    std::int64_t low = 0;
    std::int64_t high = 0;
};

Series parseSeries(std::string_view text, const SeriesLimits& limits);

} // namespace pothole::replay
