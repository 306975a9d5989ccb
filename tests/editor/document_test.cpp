#include "drafts.hpp"
#include "editor/brushes.hpp"
#include "editor/own_tracks.hpp"
#include "editor/shaping.hpp"
#include "editor/unsaved_work.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/race/circuit_generator.hpp"

#include <doctest/doctest.h>

namespace pothole::editor {
namespace {

struct Studio {
    test::TempFolder folder;
    storage::DataFolder data{folder.path()};
    storage::Notices notices;

    std::string save(Document& document) {
        document.save(data, std::nullopt, notices);
        return test::readBytes(document.file()->path);
    }

    Document openCopyOf(int circuit) {
        const auto stock =
            base::listFolder(test::assetFolder() / "circuits").at(static_cast<std::size_t>(circuit - 1));
        return Document::open(folder.write("tracks/copy.json", test::readBytes(stock)), rules(), notices);
    }
};

Draft named(Draft draft, std::string name) {
    draft.track.name = std::move(name);
    return draft;
}

template <class Enum>
Enum anyOf(base::Random& random) {
    return base::valuesOf<Enum>[random.below(base::countOf<Enum>)];
}

std::optional<Draft> randomEdit(const Plan& plan, base::Random& random) {
    const Draft& draft = plan.draft();
    const std::size_t point = random.below(static_cast<std::uint32_t>(draft.points.size()));
    const Fixed at = draft.length() * random.between(0, 999) / 1000;
    const Fixed lane = Fixed(random.between(-30, 30)) / 10;
    const int reach = random.below(8) == 0 ? 900 : 40;
    const int right = random.between(-reach, reach);
    const Spot step(right, random.between(-reach, reach));
    const std::array<Brush, 5> brushes{Width{random.between(race::fewestLanes, race::mostLanes)},
                                       anyOf<race::Terrain>(random), anyOf<race::Environment>(random),
                                       anyOf<race::Weather>(random), anyOf<Feature>(random)};
    const Paint paint = paintOf(brushes.at(random.below(brushes.size())), lane, rules().level(1));
    switch (random.below(10)) {
    case 0: return withPointAt(draft, at);
    case 1: return withoutPoint(draft, point);
    case 2: return random.below(2) == 0 ? startingAt(draft, point) : turnedRound(draft);
    case 3: return withItem(plan, anyOf<race::ItemKind>(random), {at, lane});
    case 4: return withItem(plan, anyOf<race::VehicleKind>(random), {at, lane});
    case 5:
    case 6:
        return painted(draft, {at, at + std::min(draft.length(), Fixed(random.between(0, 3000)) / 10)},
                       paint);
    default: return withPointMoved(draft, point, plan.spotOfPoint(point) + step);
    }
}

} // namespace

TEST_CASE_FIXTURE(Studio, "each stock circuit opens and saves back to the same road") {
    REQUIRE(rules().circuitCount() == 12);
    for (int number = 1; number <= rules().circuitCount(); ++number) {
        INFO("circuit ", number);
        const race::Track& stock = rules().circuits[static_cast<std::size_t>(number - 1)];
        Document document = openCopyOf(number);
        document.change(named(document.draft(), "Another name"));
        const std::string text = save(document);
        const race::Track saved = asRaced(text);
        CHECK(saved.lap().digest() == stock.lap().digest());
        CHECK(saved.items == stock.items);
        CHECK(saved.medalSeconds == stock.medalSeconds);
        CHECK(saved.place == stock.place);
        CHECK(reopened(text) == document.draft());
    }
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Studio, "random edits give files that the game refuses just when the editor says so") {
    int accepted = 0;
    int refused = 0;
    for (int seed = 1; seed <= 24; ++seed) {
        INFO("seed ", seed);
        auto random = base::Random::seeded(static_cast<std::uint64_t>(seed));
        if (seed > 12) folder.write("tracks/copy.json", trackJson(generateCircuit(rules(), seed - 12, seed)));
        Document document =
            seed > 12 ? Document::open(data.tracks() / "copy.json", rules(), notices) : openCopyOf(seed);
        const std::string opened = test::readBytes(document.file()->path);
        for (int step = 0; step < 50; ++step) {
            const Plan plan(document.draft());
            const std::string text = draftJson(plan.draft());
            const bool isAccepted = test::errorOf([&] { asRaced(text); }) == "no error";
            REQUIRE(isAccepted == plan.faults().empty());
            ++(isAccepted ? accepted : refused);
            const Draft again = reopened(text);
            REQUIRE(again.hasRaceOf(plan.draft()));
            REQUIRE(again.points == plan.draft().points);

            if (random.below(isAccepted ? 8 : 2) == 0) {
                document.undo();
            } else if (random.below(10) == 0) {
                document.redo();
            } else {
                document.change(randomEdit(plan, random).value_or(plan.draft()));
            }
        }
        while (document.canRedo()) document.redo();
        const std::string last = save(document);
        CHECK(last != opened);
        while (document.canUndo()) document.undo();
        CHECK(save(document) == opened);
        while (document.canRedo()) document.redo();
        CHECK(save(document) == last);
    }
    CHECK(accepted > 300);
    CHECK(refused > 100);
}

TEST_CASE_FIXTURE(Studio, "medal times go when the race changes, and ace's take their place") {
    Document document = openCopyOf(1);
    Draft longer = document.draft();
    longer.track.laps = 5;
    document.change(longer);
    CHECK_FALSE(asRaced(save(document)).medalSeconds);
    const race::MedalTimes times = rules().circuits[1].medalSeconds.value();
    document.save(data, Medals{times, times}, notices);
    CHECK(asRaced(test::readBytes(document.file()->path)).medalSeconds == times);
}

TEST_CASE_FIXTURE(Studio, "a name never becomes a path, and no save takes another track's file") {
    const auto other = folder.write("tracks/track-002.json", "someone else's");
    std::vector<std::string> files;
    for (const char* name : {"../../saves/settings", "/etc/x", "CON", "CON"}) {
        Document document(named(ovalDraft(rules()), name));
        CHECK(asRaced(save(document)).name == name);
        CHECK(document.file()->path.parent_path() == data.tracks());
        files.push_back(document.file()->path.filename().string());
    }
    CHECK(files ==
          std::vector<std::string>{"track-001.json", "track-003.json", "track-004.json", "track-005.json"});
    CHECK(test::readBytes(other) == "someone else's");
}

TEST_CASE_FIXTURE(Studio, "a raced lap leads to its file, and a new file is offered a name of its own") {
    folder.write("tracks/a.json", "damaged");
    folder.write("tracks/b.json", draftJson(named(stockDraft(1), "Mine")));
    folder.write("tracks/c.json", draftJson(named(stockDraft(2), "Mine 2")));
    folder.write("tracks/d.json", draftJson(named(stockDraft(2), "Twin")));
    const auto fileOf = [&](const race::Track& track, std::string_view name) {
        const auto document = ownTrackWith(track.lap(), name, data, rules());
        return document ? document->file()->path.filename().string() : "none";
    };
    CHECK(fileOf(reversed(stockDraft(1).track), "Mine") == "b.json");
    CHECK(fileOf(stockDraft(2).track, "Twin") == "d.json");
    CHECK(fileOf(stockDraft(2).track, "Renamed since") == "c.json");
    CHECK(fileOf(stockDraft(3).track, "Mine") == "none");

    CHECK(unusedName("Yours", {}, data, rules()) == "Yours");
    CHECK(unusedName("Mine", {}, data, rules()) == "Mine 3");
    CHECK(unusedName("Sa Pa", {"Sa Pa"}, data, rules()) == "Sa Pa 2");
}

TEST_CASE_FIXTURE(Studio, "a file that has changed since it was opened is left alone") {
    Document document = openCopyOf(1);
    const auto file = folder.write("tracks/copy.json", draftJson(stockDraft(2)));
    document.change(named(document.draft(), "Mine"));
    CHECK(asRaced(save(document)).name == "Mine");
    CHECK(test::readBytes(file) == draftJson(stockDraft(2)));
    REQUIRE(notices.size() == 1);
    CHECK_CONTAINS(notices[0], "saved as track-001.json");
}

TEST_CASE_FIXTURE(Studio, "unsaved work comes back with its file, even if it cannot be raced") {
    Document document = openCopyOf(1);
    const Plan plan(document.draft());
    document.change(withPointMoved(plan.draft(), 1, plan.spotOfPoint(4)).value());
    REQUIRE_FALSE(Plan(document.draft()).faults().empty());
    keepUnsaved(newUnsavedFile(data), document.draft(), document.file());

    Document resumed = resumeUnsaved(unsavedFiles(data).at(0), rules(), notices);
    CHECK(resumed.draft().hasRaceOf(document.draft()));
    CHECK_FALSE(resumed.isSaved());
    save(resumed);
    CHECK(resumed.file()->path == document.file()->path);
    resumed.undo();
    CHECK(resumed.draft() == plan.draft());
}

TEST_CASE("the rules ignore the editor's key, and the editor does without one that does not fit") {
    const std::string head = R"({"sections": [{"length": 800, "turn": 360}], "editor": )";
    for (const char* key : {"7}", R"({"points": [0, 500, 900]}})", R"({"points": [0, 300, 200]}})"}) {
        CHECK(asRaced(head + key).sections.size() == 1);
        std::vector<std::string> warnings;
        CHECK(parseDraft(head + key, "f", rules(), warnings).points == std::vector<Fixed>{0, 200, 600});
        CHECK(warnings.size() == 1);
    }
}

TEST_CASE("what is no closed circuit is refused with its cause") {
    const auto refusal = [](std::string_view text) { return test::errorOf([&] { reopened(text); }); };
    CHECK_CONTAINS(refusal(R"({"sections": [{"length": 800}]})"), "open road");
    CHECK_CONTAINS(refusal(R"({"sections": [{"length": 800, "turn": 300}]})"), "does not close");
    CHECK_CONTAINS(refusal(R"({"place": "moon", "sections": [{"length": 800, "turn": 360}]})"),
                   "place: must be");
}

} // namespace pothole::editor
