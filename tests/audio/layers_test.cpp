#include "platform/sound_layers.hpp"
#include "pothole/audio/sounds.hpp"
#include "recording.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>

namespace pothole::audio {
namespace {

/// The real decoder on the real files, compared with each of them decoded whole.
struct LayeredPiece {
    std::filesystem::path folder = test::assetFolder() / "audio";
    const test::Recording& piece = test::Recording::of(fileOf(Music::City));
    const test::Recording& lift = test::Recording::of(liftFileOf(Music::City));
    platform::LayeredLoop loop;
    std::size_t position = 0;

    LayeredPiece() { REQUIRE(loop.open(folder / fileOf(Music::City))); }

    /// Reads on. Returns how far, in steps of a 16-bit sample, the sound strays from the piece plus so much
    /// of its lift. The share moves from one value to the other over each chunk.
    float errorOver(int chunks, float shareFrom, float shareTo) {
        float worst = 0;
        for (int count = 0; count < chunks; ++count) {
            const auto chunk = loop.nextChunk();
            REQUIRE_FALSE(chunk.empty());
            for (std::size_t i = 0; i < chunk.size(); ++i) {
                const std::size_t at = position++ % piece.samples.size();
                const float share =
                    std::lerp(shareFrom, shareTo, static_cast<float>(i) / static_cast<float>(chunk.size()));
                const float wanted = piece.samples[at] + share * lift.samples[at / piece.channels];
                worst = std::max(worst, std::abs(static_cast<float>(chunk[i]) - wanted * 32'768));
            }
        }
        return worst;
    }
};

} // namespace

TEST_CASE_FIXTURE(LayeredPiece, "a layer fades in at any moment, keeps time round the seam, and fades out") {
    REQUIRE(loop.openLayer(folder / liftFileOf(Music::City)));
    CHECK(errorOver(37, 0, 0) == 0);
    loop.setLayerOn(true);
    CHECK(errorOver(1, 0, 1) < 2);
    CHECK(errorOver(200, 1, 1) == 0);
    CHECK(position > piece.samples.size());
    loop.setLayerOn(false);
    CHECK(errorOver(1, 1, 0) < 2);
    CHECK(errorOver(5, 0, 0) == 0);
    loop.setLayerOn(true);
    CHECK(errorOver(1, 0, 1) < 2);
    CHECK(errorOver(5, 1, 1) == 0);
}

TEST_CASE_FIXTURE(LayeredPiece, "a piece plays on without a layer that is missing or does not fit") {
    loop.setLayerOn(true);
    CHECK_FALSE(loop.openLayer(folder / "gone.ogg"));
    CHECK(errorOver(2, 0, 0) == 0);
    CHECK_FALSE(loop.openLayer(folder / liftFileOf(Music::Desert)));
    CHECK(errorOver(2, 0, 0) == 0);
}

} // namespace pothole::audio
