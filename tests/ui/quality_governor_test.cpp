#include "pothole/ui/quality_governor.hpp"

#include <doctest/doctest.h>

namespace pothole::ui {
namespace {

using storage::Quality;

Quality qualityAfter(Quality first, int frameRate, int seconds, int frameCap) {
    QualityGovernor governor(first);
    for (int frame = 0; frame < frameRate * seconds; ++frame)
        governor.noteFrame(1 / static_cast<float>(frameRate), frameCap);
    return governor.quality();
}

} // namespace

TEST_CASE("the quality steps down while frames come late") {
    CHECK(qualityAfter(Quality::Fine, 40, 1, 60) == Quality::Fine);
    CHECK(qualityAfter(Quality::Fine, 40, 3, 60) == Quality::Fast);
    CHECK(qualityAfter(Quality::Fine, 40, 5, 0) == Quality::Lean);
    CHECK(qualityAfter(Quality::Fast, 40, 60, 360) == Quality::Lean);
}

TEST_CASE("a slow screen, a low cap and a stall are not late frames") {
    CHECK(qualityAfter(Quality::Fine, 60, 60, 360) == Quality::Fine);
    CHECK(qualityAfter(Quality::Fine, 50, 60, 360) == Quality::Fine);
    CHECK(qualityAfter(Quality::Fine, 30, 60, 30) == Quality::Fine);

    QualityGovernor governor(Quality::Fine);
    for (int frame = 0; frame < 600; ++frame) governor.noteFrame(frame % 20 == 0 ? 0.25F : 1.F / 60, 60);
    CHECK(governor.quality() == Quality::Fine);
}

} // namespace pothole::ui
