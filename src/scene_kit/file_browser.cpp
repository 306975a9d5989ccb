#include "file_browser.hpp"

#include "backdrop_menu.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using std::filesystem::path;

constexpr std::size_t rowsPerPage = 11;
constexpr ui::Spacing fileRows{{ui::margin, 212, 1160, 37}, {0, 39}};

struct FolderEntry {
    path target;
    std::string label;
    bool isFolder = true;
};

class FileBrowser final : public BackdropMenu {
public:
    FileBrowser(SceneContext& context, FileRequest request)
        : BackdropMenu(context, Background::SceneBelow), m_request(std::move(request)) {
        std::error_code unreadable;
        m_request.places.push_back({std::filesystem::current_path(unreadable), wording("current")});
        setViewport(
            {fileRows.first.x, fileRows.first.y, fileRows.first.width, rowsPerPage * fileRows.step.y});
        enter(m_request.folder);
    }

    std::string_view name() const override { return m_request.screenName; }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing buttons{{ui::margin, 108, 280, 44}, {294, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(m_request.places.size() + m_entries.size());
        for (const FileRequest::Place& place : m_request.places)
            all.push_back({place.label, buttons[all.size()], [this, &place] { enter(place.folder); }});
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
        all.push_back({ui::Action::Next, wording("page")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action == ui::Action::Previous) setFocus(focus() - std::min(focus(), rowsPerPage));
        if (event.action == ui::Action::Next) setFocus(focus() + rowsPerPage);
        BackdropMenu::onAction(event);
    }

private:
    std::string wording(std::string_view part) const {
        return text(fmt::format("{}.{}", m_request.strings, part));
    }

    void enter(path folder) {
        m_folder = std::move(folder);
        m_entries.clear();
        if (m_folder.has_relative_path()) m_entries.push_back({m_folder.parent_path(), wording("up")});
        const std::size_t firstOwn = m_entries.size();
        std::vector<FolderEntry> files;
        for (const path& entry : base::listFolder(m_folder)) {
            std::error_code unreadable;
            const bool leadsOn = is_directory(entry, unreadable);
            if (!leadsOn && !(m_request.accepts(entry) && is_regular_file(entry, unreadable))) continue;
            const std::string label = base::excerpt(base::pathText(entry.filename()), 80);
            (leadsOn ? m_entries : files).push_back({entry, label, leadsOn});
        }
        m_entries.insert(m_entries.end(), files.begin(), files.end());
        m_isEmpty = m_entries.size() == firstOwn;
        // By way of the top row, so that the list scrolls back to it.
        setFocus(m_request.places.size());
        if (!m_isEmpty) BackdropMenu::onAction({ui::Action::Down});
    }

    void pick(const FolderEntry& entry) {
        if (entry.isFolder) {
            enter(entry.target);
            return;
        }
        goBack();
        m_request.onPick(entry.target);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, wording("title"), wording("formats"));
        ui::drawCard(canvas, {ui::margin - 14, 164, 1188, 494});
        drawText(canvas, base::pathExcerpt(m_folder, 90), {ui::margin + 8, 188},
                 {20, colors::gold, Align::Left, 1140});
        if (m_isEmpty)
            drawText(canvas, wording("none"), {stage.middle().x, 420},
                     {26, colors::mist, Align::Middle, 1100});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index < m_request.places.size()) {
            drawButton(canvas, item, index);
            return;
        }
        const bool focused = index == focus();
        const Vec2 icon{item.area.x + 30, item.area.middle().y};
        if (m_entries[index - m_request.places.size()].isFolder) {
            const Color color = focused ? colors::ink : colors::gold;
            fillRect(canvas, {icon.x - 11, icon.y - 9, 10, 4}, color);
            fillRounded(canvas, {icon.x - 11, icon.y - 6, 22, 15}, 2, color);
        } else {
            m_request.drawFileIcon(canvas, icon, focused ? colors::ink : colors::mist);
        }
        drawText(canvas, item.label, icon + Vec2{26, 0},
                 {23, focused ? colors::ink : colors::paper, Align::Left, item.area.width - 80});
    }

    FileRequest m_request;
    path m_folder;
    std::vector<FolderEntry> m_entries;
    bool m_isEmpty = true;
};

} // namespace

void openFileBrowser(SceneContext& context, FileRequest request) {
    context.shell.scenes.push<FileBrowser>(context, std::move(request));
}

} // namespace pothole::scenes
