#include "pothole/audio/engine_note.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <limits>
#include <vector>

namespace pothole::audio {

TEST_CASE("the engine climbs through five gears, each higher than the last") {
    std::vector<float> pitchesAtChanges;
    float last = engineNote(0, true).pitch;
    for (int percent = 1; percent <= 140; ++percent) {
        const float pitch = engineNote(static_cast<float>(percent) / 100, true).pitch;
        if (pitch <= last) {
            CHECK(pitch < 0.9F * last);
            pitchesAtChanges.push_back(last);
        }
        last = pitch;
    }
    CHECK(pitchesAtChanges.size() == 4);
    CHECK(std::ranges::is_sorted(pitchesAtChanges));
    CHECK(engineNote(1, true).pitch > pitchesAtChanges.back());
}

TEST_CASE("the engine is louder at speed and softer off the throttle") {
    CHECK(engineNote(0, false).volume > 0);
    CHECK(engineNote(1, true).volume > engineNote(0, true).volume);
    CHECK(engineNote(0.5F, false).volume < engineNote(0.5F, true).volume);
    CHECK(engineNote(1.4F, true).volume <= 1);
}

TEST_CASE("speeds out of range sound like the nearest one in range") {
    CHECK(engineNote(-3, true).pitch == engineNote(0, true).pitch);
    CHECK(engineNote(99, true).pitch == engineNote(1.4F, true).pitch);
    CHECK(engineNote(std::numeric_limits<float>::quiet_NaN(), true).pitch == engineNote(0, true).pitch);
}

} // namespace pothole::audio
