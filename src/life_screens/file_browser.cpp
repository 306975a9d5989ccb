#include "pickers.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "scene_kit/backdrop_menu.hpp"

namespace pothole::scenes::sandbox {
namespace {

using namespace gfx;
using std::filesystem::path;

constexpr std::size_t rowsPerPage = 11;
constexpr ui::Spacing fileRows{{ui::margin, 212, 1160, 37}, {0, 39}};

constexpr auto patternExtensions = base::names(".rle", ".cells", ".lif", ".life", ".mc");
constexpr auto gollyFolders = base::names("/usr/share/golly/Patterns", "/usr/local/share/golly/Patterns",
                                          "/Applications/Golly/Patterns");

struct FolderEntry {
    path target;
    std::string label;
    bool isFolder = true;
};

bool isFolder(const path& place) {
    std::error_code unreadable;
    return is_directory(place, unreadable);
}

bool isPatternFile(const path& file) {
    const auto extensionOf = [](const path& name) {
        return base::lowerAscii(base::pathText(name.extension()));
    };
    const std::string extension = extensionOf(extensionOf(file) == ".gz" ? file.stem() : file);
    std::error_code unreadable;
    return std::ranges::count(patternExtensions, extension) > 0 && is_regular_file(file, unreadable);
}

/// A row of well-known folders, over the folders and pattern files of the present one.
class FileBrowser final : public BackdropMenu {
public:
    FileBrowser(SceneContext& context, const path& folder, std::function<void(const path&)> onPick)
        : BackdropMenu(context, Background::SceneBelow), m_onPick(std::move(onPick)) {
        m_places.push_back({patternFolder(shell()), text("life.files.mine")});
        const auto* const golly = std::ranges::find_if(gollyFolders, isFolder, base::pathFromText);
        if (golly != gollyFolders.end())
            m_places.push_back({base::pathFromText(*golly), text("life.files.golly")});
        std::error_code unreadable;
        m_places.push_back({std::filesystem::current_path(unreadable), text("life.files.current")});
        setViewport(
            {fileRows.first.x, fileRows.first.y, fileRows.first.width, rowsPerPage * fileRows.step.y});
        enter(folder);
    }

    std::string_view name() const override { return "life_files"; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing buttons{{ui::margin, 108, 280, 44}, {294, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(m_places.size() + m_entries.size());
        for (const FolderEntry& place : m_places)
            all.push_back({place.label, buttons[all.size()], [this, &place] { enter(place.target); }});
        for (std::size_t row = 0; row < m_entries.size(); ++row) {
            all.push_back({.label = m_entries[row].label,
                           .area = fileRows[row],
                           .select = [this, row] { pick(m_entries[row]); },
                           .scrolls = true});
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = BackdropMenu::hints();
        all.push_back({ui::Action::Previous, ""});
        all.push_back({ui::Action::Next, text("life.files.page")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Previous) setFocus(focus() - std::min(focus(), rowsPerPage));
        if (event.action == ui::Action::Next) setFocus(focus() + rowsPerPage);
        BackdropMenu::onAction(event);
    }

private:
    void enter(path folder) {
        m_folder = std::move(folder);
        m_entries.clear();
        if (m_folder.has_relative_path())
            m_entries.push_back({m_folder.parent_path(), text("life.files.up")});
        const std::size_t firstOwn = m_entries.size();
        std::vector<FolderEntry> files;
        for (const path& entry : base::listFolder(m_folder)) {
            const bool leadsOn = isFolder(entry);
            if (!leadsOn && !isPatternFile(entry)) continue;
            const std::string label = base::excerpt(base::pathText(entry.filename()), 80);
            (leadsOn ? m_entries : files).push_back({entry, label, leadsOn});
        }
        m_entries.insert(m_entries.end(), files.begin(), files.end());
        m_isEmpty = m_entries.size() == firstOwn;
        // By way of the top row, so that the list scrolls back to it.
        setFocus(m_places.size());
        if (!m_isEmpty) BackdropMenu::onAction({ui::Action::Down});
    }

    void pick(const FolderEntry& entry) {
        if (entry.isFolder) {
            enter(entry.target);
            return;
        }
        goBack();
        m_onPick(entry.target);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("life.files.title"), text("life.files.formats"));
        ui::drawCard(canvas, {ui::margin - 14, 164, 1188, 494});
        drawText(canvas, base::pathExcerpt(m_folder, 90), {ui::margin + 8, 188},
                 {20, colors::gold, Align::Left, 1140});
        if (m_isEmpty)
            drawText(canvas, text("life.files.none"), {stage.middle().x, 420},
                     {26, colors::mist, Align::Middle, 1100});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index < m_places.size()) {
            drawButton(canvas, item, index);
            return;
        }
        const bool focused = index == focus();
        const Vec2 icon{item.area.x + 30, item.area.middle().y};
        if (m_entries[index - m_places.size()].isFolder) {
            const Color color = focused ? colors::ink : colors::gold;
            fillRect(canvas, {icon.x - 11, icon.y - 9, 10, 4}, color);
            fillRounded(canvas, {icon.x - 11, icon.y - 6, 22, 15}, 2, color);
        } else {
            for (const Vec2 cell : {Vec2{0, -1}, Vec2{1, 0}, Vec2{-1, 1}, Vec2{0, 1}, Vec2{1, 1}})
                fillRect(canvas, Rect::around(icon + cell * 7, 6, 6), focused ? colors::ink : colors::mist);
        }
        drawText(canvas, item.label, icon + Vec2{26, 0},
                 {23, focused ? colors::ink : colors::paper, Align::Left, item.area.width - 80});
    }

    std::function<void(const path&)> m_onPick;
    std::vector<FolderEntry> m_places;
    path m_folder;
    std::vector<FolderEntry> m_entries;
    bool m_isEmpty = true;
};

} // namespace

path patternFolder(const ui::Shell& shell) {
    std::error_code unreadable;
    return absolute(shell.dataFolder().root / "patterns", unreadable).lexically_normal();
}

void openFileBrowser(SceneContext& context, const path& folder, std::function<void(const path&)> onPick) {
    context.shell.scenes.push<FileBrowser>(context, folder, std::move(onPick));
}

} // namespace pothole::scenes::sandbox
