#include "drafts.hpp"
#include "editor/plan.hpp"
#include "editor/share_text.hpp"

#include <doctest/doctest.h>

// The game itself wrote these two, from a circuit drawn in its window. Every later release must open them.
namespace pothole::editor {
namespace {

std::string frozenText(const char* name) {
    return test::readBytes(test::sourceFolder() / "tests/editor/format-2" / name);
}

} // namespace

TEST_CASE("a track that the editor once saved is raced and edited as it was drawn") {
    const race::Track track = asRaced(frozenText("track-001.json"));
    CHECK(track.name == "Vòng Cần Thơ");
    CHECK(track.place == "mekong_delta");
    CHECK(track.laps == 1);
    CHECK(track.lap().length().whole() == 2113);
    CHECK(toString(track.medalSeconds.value()[race::Medal::Gold], 1) == "41.2");
    CHECK(std::ranges::count(track.items, race::ItemKind::Pothole, &race::Item::kind) == 4);

    const Plan plan(reopened(frozenText("track-001.json")));
    CHECK(plan.lap().sections() == track.sections);
    CHECK(plan.faults().empty());
    CHECK(plan.sectionAt(600).terrain == race::Terrain::Dirt);
    CHECK(plan.sectionAt(1650).water);
    REQUIRE(plan.draft().points.size() == 11);
    CHECK(toString(plan.draft().points[1], 3) == "175.191");
}

TEST_CASE("a line that the editor once copied opens as the track that it was copied from") {
    std::vector<std::string> warnings;
    CHECK(parseShareText(frozenText("shared.txt"), rules(), warnings) ==
          reopened(frozenText("track-001.json")));
    CHECK(warnings.empty());
}

} // namespace pothole::editor
