#include "editor/unsaved_work.hpp"
#include "editor_user.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/random.hpp"
#include "races.hpp"
#include "storage/best_times.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

using race::ItemKind;

race::Track savedTrack(const Fixture& game) {
    std::vector<std::string> warnings;
    race::Track track =
        race::readTrackFor(game.game().rules, base::listFolder(game.data().tracks()).at(0), warnings);
    CHECK(warnings.empty());
    return track;
}

std::vector<ItemKind> kindsOn(const race::Track& track) {
    std::vector<ItemKind> kinds(track.items.size());
    std::ranges::transform(track.items, kinds.begin(), &race::Item::kind);
    return kinds;
}

struct OvalEditor : EditorUser {
    OvalEditor() { edit(editor::ovalDraft(game().rules)); }

    /// Under the name that is offered.
    void saveAsOffered() const {
        clickOn("editor.save");
        choose("text.done", Device::Mouse);
    }
};

} // namespace

TEST_CASE_FIXTURE(EditorUser,
                  "with the mouse: draw, furnish, test drive, undo, save, copy, race, and paste elsewhere") {
    startFrom("editor.start.draw");
    const std::array<gfx::Vec2, 6> corners{
        {{330, 170}, {880, 150}, {950, 400}, {700, 400}, {600, 570}, {300, 500}}};
    for (const gfx::Vec2 corner : corners) click(corner);
    click(corners.front());
    REQUIRE(screen() == "editor");

    pick("editor.tool.items", "item.ramp");
    click(onMap(100));
    pick("editor.tool.items", "item.pothole");
    for (const int at : {400, 500, 600}) click(onMap(at, 1));
    REQUIRE(plan().draft().track.items.size() == 4);
    CHECK(toDouble(abs(plan().draft().track.items[1].at - 400)) < 2);
    CHECK(toDouble(abs(plan().draft().track.items[1].lane - 1)) < 0.2);

    send(platform::WheelEvent{3});
    const std::vector<gfx::Rect> potholes = placesOf(*this, "pothole_0");
    clickOn("editor.test_drive");
    REQUIRE(screen() == "test-drive");
    hold(Key::Up);
    advance(3, 10);
    release(Key::Up);
    clickOn("editor.back_to_editor");
    REQUIRE(screen() == "editor");
    CHECK(placesOf(*this, "pothole_0") == potholes);
    CHECK_FALSE(slotWrittenAt(data(), storage::autosaveSlot));

    clickOn("editor.undo");
    clickOn("editor.save");
    type("Can Tho");
    choose("text.done", Device::Mouse);
    waitForChecks();
    CHECK(shows("editor.check.way.good"));
    const race::Track track = savedTrack(*this);
    CHECK(track.name == "Can Tho");
    CHECK(kindsOn(track) == std::vector{ItemKind::Ramp, ItemKind::Pothole, ItemKind::Pothole});
    CHECK(track.medalSeconds);
    CHECK(editor::unsavedFiles(data()).empty());

    clickOn("editor.copy");
    clickOn("editor.race");
    pressEnterUntilRacing(*this);
    advance(countdownSeconds + 3, 10);
    CHECK(raceNow(*this).cars.size() == 8);
    CHECK(raceNow(*this).road.lap(0).digest() == track.lap().digest());

    EditorUser other("vi");
    other.window.copied = "Thử nhé:\n" + window.copied.insert(60, "\r\n ");
    other.startFrom("editor.start.paste");
    other.clickOn("editor.save");
    other.choose("text.done", Device::Mouse);
    CHECK(readBytes(other.data().tracks() / "track-001.json") ==
          readBytes(data().tracks() / "track-001.json"));
}

TEST_CASE_FIXTURE(EditorUser, "one stroke round the map draws a circuit") {
    startFrom("editor.start.draw");
    const auto around = [](int degrees) {
        return gfx::Vec2{620, 350} + gfx::Vec2{240, 0}.rotated(gfx::real(degrees) * gfx::pi / 180);
    };
    hold(MouseButton::Left, around(0));
    for (int degrees = 0; degrees <= 360; degrees += 5) {
        point(around(degrees));
        advance(0.02F);
    }
    release(MouseButton::Left, around(360));
    REQUIRE(screen() == "editor");
    CHECK(plan().faults().empty());
    CHECK(toDouble(abs(plan().lap().length() - 1311)) < 30);
}

TEST_CASE_FIXTURE(OvalEditor, "a drag is one step to undo, and unsaved work survives a crash") {
    const editor::Draft before = plan().draft();
    const gfx::Vec2 handle = onMap(before.points[3]);
    drag(handle, handle + gfx::Vec2{0, 90});
    const editor::Draft dragged = plan().draft();
    REQUIRE(toDouble(dragged.length()) > toDouble(before.length()));
    pressWithCtrl(Key::Z);
    CHECK(plan().draft() == before);
    pressWithCtrl(Key::Y);

    // Nothing is written on the way out, so a copy of the folder now is what a crash would leave.
    const EditorUser later;
    std::filesystem::remove_all(later.folder.path()); // MinGW's copy() cannot overwrite.
    std::filesystem::copy(folder.path(), later.folder.path(), std::filesystem::copy_options::recursive);
    later.startFrom("editor.unnamed");
    later.pressWithCtrl(Key::S);
    later.press(Key::Enter);
    CHECK(savedTrack(later).sections == dragged.track.sections);
    CHECK(editor::unsavedFiles(later.data()).empty());
}

TEST_CASE_FIXTURE(
    OvalEditor,
    "a track that the game would refuse says where, is not driven, and is saved only after a question") {
    drag(onMap(plan().draft().points[3]), onMap(0) - gfx::Vec2{0, 80});
    CHECK(shows("editor.check.crossing.remedy"));
    clickOn("editor.test_drive");
    CHECK(screen() == "editor");
    clickOn("editor.save");
    REQUIRE(shows("editor.save.ask"));
    CHECK(base::listFolder(data().tracks()).empty());
    choose("editor.save.anyway");
    choose("text.done");
    CHECK(editor::unsavedFiles(data()).empty());
    CHECK(plan().faults().front().kind == race::FaultKind::Crossing);
}

TEST_CASE_FIXTURE(OvalEditor, "strokes paint what they cover, and settings change what is selected") {
    pick("editor.tool.surface", "terrain.sand");
    drag(onMap(60), onMap(1380));
    pick("editor.tool.features", "editor.feature.island");
    drag(onMap(600), onMap(700));
    raise("editor.row.rough_side");
    pick("editor.tool.traffic", "editor.vehicle.bus");
    click(onMap(800));
    raise("editor.row.speed");
    drag(onMap(800), onMap(850, 1));
    clickOn("editor.tool.place");
    clickOn("level.sa_pa");
    raise("editor.row.laps");

    const editor::Plan now = plan();
    for (const int at : {1385, 55}) CHECK(now.sectionAt(at).terrain == race::Terrain::Sand);
    for (const int at : {1375, 65}) CHECK(now.sectionAt(at).terrain == race::Terrain::Asphalt);
    CHECK(now.sectionAt(650).island.value().roughSide == race::Side::Left);
    CHECK_FALSE(now.sectionAt(705).island);
    const race::Track& track = now.draft().track;
    REQUIRE(track.items.size() == 1);
    CHECK(track.items[0].vehicle == race::VehicleKind::Bus);
    CHECK(toDouble(track.items[0].speed) == 55);
    CHECK(toDouble(abs(track.items[0].at - 850)) < 2);
    CHECK(track.place == "sa_pa");
    CHECK(now.sectionAt(0).environment == race::Environment::Snow);
    CHECK(track.laps == 4);
    clickOn("editor.tool.shape");
    click(onMap(850, 1), MouseButton::Right);
    CHECK(plan().draft().track.items.empty());
}

TEST_CASE_FIXTURE(OvalEditor, "a pad alone moves a point, puts down an item and takes a test drive") {
    const base::Fixed before = plan().lap().length();
    press(PadControl::North);
    hold(PadControl::South);
    hold(PadControl::Up);
    advance(0.4F);
    release(PadControl::Up);
    release(PadControl::South);
    advance(0.1F);
    CHECK(toDouble(plan().lap().length()) > toDouble(before + 3));
    for (int tool = 0; tool < 3; ++tool) press(PadControl::LeftShoulder);
    press(PadControl::South);
    advance(0.1F);
    CHECK(kindsOn(plan().draft().track) == std::vector{ItemKind::Pothole});
    press(PadControl::Start);
    CHECK(screen() == "test-drive");
    press(PadControl::Start);
    CHECK(screen() == "editor");
}

TEST_CASE("random clicks, drags and keys can all be undone") {
    for (int seed = 1; seed <= 2; ++seed) {
        INFO("seed ", seed);
        const OvalEditor user;
        const editor::Draft opened = user.plan().draft();
        auto random = base::Random::seeded(static_cast<std::uint64_t>(seed));
        const auto within = [&random](const gfx::Rect& area) {
            const float x = gfx::real(random.between(0, 100)) / 100 * area.width;
            return area.corner() + gfx::Vec2{x, gfx::real(random.between(0, 100)) / 100 * area.height};
        };
        constexpr int steps = 120;
        for (int step = 0; step < steps; ++step) {
            const editor::Plan now = user.plan();
            const gfx::Vec2 onRoad = user.onMap(now.lap().length() * random.between(0, 99) / 100);
            const gfx::Vec2 nearby = within(gfx::Rect::around(onRoad, 80, 80));
            constexpr std::array keys{Key::Delete, Key::Tab, Key::PageDown, Key::Enter};
            switch (random.below(8)) {
            case 0: user.click(within({20, 60, 160, 580})); break;
            case 1: user.click(within({1070, 100, 195, 195})); break;
            case 2: user.press(keys.at(random.below(keys.size()))); break;
            case 3: user.pressWithCtrl(random.below(2) == 0 ? Key::Z : Key::Y); break;
            case 4: user.click(onRoad, MouseButton::Right); break;
            case 5: user.click(onRoad); break;
            default: user.drag(onRoad, nearby);
            }
            if (user.screen() == "test-drive") user.press(Key::Escape);
            REQUIRE(user.screen() == "editor");
        }
        CHECK(user.plan().draft() != opened);
        for (int step = 0; step < steps; ++step) user.pressWithCtrl(Key::Z);
        CHECK(user.plan().draft() == opened);
    }
}

TEST_CASE_FIXTURE(OvalEditor, "a bad clipboard is explained, and changes nothing") {
    window.copied = "hello";
    pressWithCtrl(Key::V);
    CHECK_CONTAINS(shell().toasts.showing(), "there is no track in it");
    CHECK(screen() == "editor");
    CHECK(plan().draft() == editor::ovalDraft(game().rules));
}

TEST_CASE_FIXTURE(OvalEditor, "a saved track is raced in every mode, and keeps a record and a ghost") {
    saveAsOffered();
    waitForChecks();
    const race::Track track = savedTrack(*this);
    for (const char* mode : {"mode.obstacle", "mode.bot", "mode.versus", "mode.pack", "mode.trial"}) {
        INFO(std::string(mode));
        const Fixture racer;
        racer.folder.write("tracks/mine.json", readBytes(data().tracks() / "track-001.json"));
        openRoadsOf(racer, mode);
        racer.choose("editor.unnamed");
        pressEnterUntilRacing(racer);
        racer.advance(countdownSeconds + 3, 4);
        CHECK(raceNow(racer).road.lap(0).digest() == track.lap().digest());
    }

    race::RaceSetup trial{.mode = race::Mode::Trial};
    useTrack(trial, track);
    storage::Run run = runAboutToEnd(trial);
    run.recording.emplace().record(0, run.state.cars[0]);
    raceToResults(*this, run);
    storage::Notices notices;
    CHECK(loadBestTime(storage::trialOf(data(), run.state, game().rules), notices).value().ghost.ticks >=
          run.state.tick);
}

TEST_CASE_FIXTURE(OvalEditor, "the results lead back to the track's file, or to a copy once that has gone") {
    saveAsOffered();
    waitForChecks();
    const race::Track track = savedTrack(*this);
    race::RaceSetup trial{.mode = race::Mode::Trial};
    useTrack(trial, track);
    for (const char* state : {"editor.saved", "editor.unsaved"}) {
        raceToResults(*this, runAboutToEnd(trial));
        choose("editor.edit_raced", Device::Mouse);
        REQUIRE(screen() == "editor");
        CHECK(shows(state));
        pressWithCtrl(Key::S);
        if (screen() != "editor") press(Key::Enter);
        waitForChecks();
        CHECK(base::listFolder(data().tracks(), ".json").size() == 1);
        CHECK(savedTrack(*this).lap().digest() == track.lap().digest());
        CHECK(savedTrack(*this).place == track.place);
        std::filesystem::remove_all(data().tracks());
    }
}

TEST_CASE_FIXTURE(OvalEditor, "a second track is not offered the first one's name") {
    saveAsOffered();
    clickOn("editor.save_as");
    choose("text.done", Device::Mouse);
    CHECK(shows("My circuit 2"));
}

TEST_CASE_FIXTURE(OvalEditor,
                  "the mouse gets from a point's settings to the circuit's without changing the road") {
    const editor::Draft before = plan().draft();
    click(onMap(before.points[1]));
    REQUIRE_FALSE(shows("editor.row.laps"));
    click({1254, 78});
    CHECK(shows("editor.row.laps"));
    CHECK(plan().draft() == before);
}

TEST_CASE_FIXTURE(OvalEditor, "the place's tool shows the driver's view of the spot that is clicked") {
    const gfx::Vec2 farSide = onMap(700);
    CHECK(placesOf(*this, "car_comet").empty());
    clickOn("editor.tool.place");
    const std::vector<gfx::Rect> atTheStart = placesOf(*this, "car_comet");
    REQUIRE_FALSE(atTheStart.empty());
    click(farSide);
    const std::vector<gfx::Rect> there = placesOf(*this, "car_comet");
    REQUIRE_FALSE(there.empty());
    CHECK(there != atTheStart);
}

TEST_CASE_FIXTURE(OvalEditor, "a cup carries a track of one's own, even after its file has gone") {
    saveAsOffered();
    const race::Track track = savedTrack(*this);
    press(Key::Escape);
    storage::PlayerSettings& player = shell().settings().players[0];
    player.automaticThrottle = player.brakingHelp = player.steeringHelp = true;
    shell().settings().choices.packCars = 2;
    for (const char* label :
         {"menu.race", "mode.cup", "cup.own", "level.mekong_delta", "editor.unnamed", "cup.start"})
        choose(label);
    pressEnterUntilRacing(*this);
    waitFor(*this, "results");
    std::filesystem::remove_all(data().tracks());
    relaunch();
    choose("menu.continue");
    CHECK(shows("editor.unnamed"));
    choose("cup.next_race");
    advance(countdownSeconds + 3, 4);
    CHECK(raceNow(*this).road.lap(0).digest() == track.lap().digest());
    CHECK(raceNow(*this).trackName == track.name);
}

} // namespace pothole::test
