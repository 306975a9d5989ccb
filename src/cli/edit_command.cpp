#include "commands.hpp"
#include "game_window.hpp"
#include "named_files.hpp"
#include "scenes/editor/entrance.hpp"

namespace pothole::cli {
namespace {

void editTrack(const Arguments& arguments) {
    scenes::Content content(arguments.assetFolder());
    std::optional<editor::Document> document;
    if (const auto file = arguments.path("FILE")) {
        std::vector<std::string> warnings;
        document = editor::Document::open(*file, content.rules, warnings);
        arguments.warn(warnings);
        if (wouldReplaceAsset(*file, arguments.assetFolder())) document->leaveFile();
    }
    GameWindow window(arguments, content, {arguments.dataFolder(), overridesOf(arguments)});
    window.game().open("editor");
    if (document) openEditor(window.game(), std::move(*document));
    window.game().shell.settle();
    window.play();
}

} // namespace

Command editCommand() {
    return {"edit",
            "Open the track editor",
            "pothole edit tracks/track-001.json",
            {{"FILE", "", "A circuit's track file, to which Save writes back", {FileAccess::Read, "track"}}},
            editTrack};
}

} // namespace pothole::cli
