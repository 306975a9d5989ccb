#include "editor/brushes.hpp"
#include "editor_user.hpp"
#include "proofreader.hpp"
#include "races.hpp"

namespace pothole::test {
namespace {

/// With the pointer on each button that has a tip.
void readEditorButtons(Proofreader& reader, const EditorUser& user) {
    for (const char* button :
         {"editor.test_drive", "editor.undo", "editor.redo", "editor.save", "editor.save_as", "editor.copy",
          "editor.paste", "editor.race", "editor.zoom.all", "editor.unnamed"}) {
        user.point(user.placeOf(button));
        reader.read(user);
    }
}

/// Uses everything on every palette, which also shows its settings.
void readEditorTools(Proofreader& reader, const EditorUser& user) {
    for (int tool = 0; tool < 8; ++tool) {
        for (int choice = 0; choice < 10; ++choice) {
            user.click(user.onMap(100 + 60 * choice + 20 * (tool % 2), tool % 2));
            reader.read(user);
            user.pressWithCtrl(Key::Z);
            user.press(Key::Tab);
        }
        reader.read(user);
        user.press(Key::PageDown);
    }
}

} // namespace

void readEditor(Proofreader& reader) {
    const EditorUser user(reader.language());
    user.startFrom("editor.start.draw");
    for (const gfx::Vec2 corner : {gfx::Vec2{300, 200}, {900, 200}, {600, 500}}) user.click(corner);
    reader.read(user);

    const editor::Draft oval = editor::ovalDraft(user.game().rules);
    user.edit(oval);
    user.waitForChecks();
    readEditorButtons(reader, user);
    readEditorTools(reader, user);

    editor::Draft faulty = oval;
    faulty.track.sections[2].lanes = race::fewestLanes;
    faulty.track.sections[2].island = race::Island{{0, 1}, race::Side::Left};
    user.edit(faulty);
    user.pick("editor.tool.features", "editor.feature.island");
    user.click(user.onMap(700));
    reader.read(user);
    user.clickOn("editor.tool.shape");
    user.drag(user.onMap(oval.points[3]), user.onMap(0) - gfx::Vec2{0, 80});
    reader.read(user);
    user.clickOn("editor.save");
    reader.read(user);

    race::RaceSetup trial{.mode = race::Mode::Trial};
    useTrack(trial, oval.track);
    raceToResults(user, runAboutToEnd(trial));
    reader.read(user);
}

} // namespace pothole::test
