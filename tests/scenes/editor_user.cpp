#include "editor_user.hpp"

#include "editor/unsaved_work.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "scenes/editor/entrance.hpp"
#include "scenes/editor/map_view.hpp"

namespace pothole::test {

void EditorUser::startFrom(std::string_view tile, Device device) const {
    choose("menu.editor", device);
    choose(tile, device);
}

void EditorUser::edit(editor::Draft draft) const {
    shell().scenes.keepOnly(1);
    scenes::openEditor(game(), editor::Document(std::move(draft)), data().root / "saves/drafts/test.json");
    shell().settle();
    waitForFiles();
}

gfx::Vec2 EditorUser::placeOf(std::string_view words) const {
    const std::string wanted = base::upperCase(shell().text(words));
    // Of a hint and a button with the same words, the button.
    for (const gfx::TextRecord& record : texts()) {
        if (base::upperCase(record.text) == wanted) return record.box.middle();
    }
    base::fail("{} does not show {}", screen(), words);
}

void EditorUser::pick(std::string_view tool, std::string_view tile) const {
    clickOn(tool);
    for (int index = 0; index < 12; ++index) {
        const int row = index / 3;
        click({43 + 57 * gfx::real(index % 3), 414 + 57 * gfx::real(row)});
        if (shows(tile)) return;
    }
    base::fail("{} has no tile {}", tool, tile);
}

void EditorUser::raise(std::string_view setting) const {
    const std::string label = shell().text(setting);
    for (const gfx::TextRecord& record : texts()) {
        if (record.text != label || record.box.x < scenes::editing::mapArea.right()) continue;
        click({1260, record.box.middle().y});
        return;
    }
    base::fail("there is no setting {}", setting);
}

void EditorUser::drag(gfx::Vec2 from, gfx::Vec2 to) const {
    hold(MouseButton::Left, from);
    for (const float share : {0.3F, 0.7F, 1.F}) {
        point(mix(from, to, share));
        advance(0.02F);
    }
    release(MouseButton::Left, to);
}

void EditorUser::pressWithCtrl(Key key) const {
    send(platform::KeyEvent{.key = key, .down = true, .ctrl = true});
    release(key);
}

editor::Plan EditorUser::plan() const {
    storage::Notices notices;
    const auto unsaved = editor::unsavedFiles(data());
    if (!unsaved.empty())
        return editor::Plan(editor::resumeUnsaved(unsaved.front(), game().rules, notices).draft());
    return editor::Plan(
        editor::Document::open(base::listFolder(data().tracks()).at(0), game().rules, notices).draft());
}

gfx::Vec2 EditorUser::onMap(base::Fixed at, base::Fixed lane) const {
    press(Key::Home);
    const editor::Plan now = plan();
    scenes::editing::MapView map;
    map.fit(now);
    return map.toStage(now.spotOf({at, lane}));
}

void EditorUser::waitForChecks() const {
    while (shell().scenes.top().isAnimating()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
        advance(0.02F);
    }
}

} // namespace pothole::test
