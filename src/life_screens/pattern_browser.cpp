#include "pickers.hpp"
#include "pothole/base/text.hpp"
#include "pothole/gfx/shapes.hpp"
#include "scene_kit/file_browser.hpp"

namespace pothole::scenes::sandbox {
namespace {

using std::filesystem::path;

constexpr auto patternExtensions = base::names(".rle", ".cells", ".lif", ".life", ".mc");
constexpr auto gollyFolders = base::names("/usr/share/golly/Patterns", "/usr/local/share/golly/Patterns",
                                          "/Applications/Golly/Patterns");

bool isPatternFile(const path& file) {
    const auto extensionOf = [](const path& name) {
        return base::lowerAscii(base::pathText(name.extension()));
    };
    const std::string extension = extensionOf(extensionOf(file) == ".gz" ? file.stem() : file);
    return std::ranges::count(patternExtensions, extension) > 0;
}

void drawGliderIcon(gfx::Canvas& canvas, gfx::Vec2 middle, gfx::Color color) {
    using gfx::Vec2;
    for (const Vec2 cell : {Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 1}, Vec2{0, 1}, Vec2{1, 1}})
        fillRect(canvas, gfx::Rect::around(middle + cell * 7, 6, 6), color);
}

} // namespace

path patternFolder(const ui::Shell& shell) {
    std::error_code unreadable;
    return absolute(shell.dataFolder().root / "patterns", unreadable).lexically_normal();
}

void openFileBrowser(SceneContext& context, const path& folder, std::function<void(const path&)> onPick) {
    const ui::Shell& shell = context.shell;
    FileRequest request{.screenName = "life_files",
                        .strings = "life.files",
                        .places = {{patternFolder(shell), shell.text("life.files.mine")}},
                        .folder = folder,
                        .accepts = isPatternFile,
                        .drawFileIcon = drawGliderIcon,
                        .onPick = std::move(onPick)};
    const auto* const golly = std::ranges::find_if(gollyFolders, [](std::string_view place) {
        std::error_code unreadable;
        return is_directory(base::pathFromText(place), unreadable);
    });
    if (golly != gollyFolders.end())
        request.places.push_back({base::pathFromText(*golly), shell.text("life.files.golly")});
    scenes::openFileBrowser(context, std::move(request));
}

} // namespace pothole::scenes::sandbox
