#include "drafts.hpp"
#include "editor/plan.hpp"
#include "editor/share_text.hpp"
#include "editor/unsaved_work.hpp"

#include <doctest/doctest.h>

// The game itself wrote these, from circuits drawn in its editor. Every later release must open them.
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

TEST_CASE("work that the editor once left unsaved is taken up again") {
    storage::Notices notices;
    const Document document =
        resumeUnsaved(test::sourceFolder() / "tests/editor/format-2/unsaved.json", rules(), notices);
    CHECK_FALSE(document.isSaved());
    CHECK(document.draft().length().whole() == 1471);
    CHECK(Plan(document.draft()).faults().empty());
    CHECK(notices.empty());
}

} // namespace pothole::editor
