#include "../menus/game_menu.hpp"
#include "../race_still.hpp"
#include "pothole/base/text.hpp"
#include "replay_summary.hpp"
#include "replays.hpp"
#include "scene_kit/file_browser.hpp"
#include "storage/replay_shelves.hpp"
#include "storage/safekeeping.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using storage::Shelf;

constexpr std::size_t replayTabs = base::countOf<Shelf> + 1; ///< The last opens a file.
constexpr ui::Spacing replayRows{{ui::margin, 176, 690, 45}, {0, 47}};
constexpr Rect replayCard{774, 176, 446, 468};
constexpr Color replayCardColor = rgb(0x232b3d);

/// The shelves as tabs, the replays on one of them, and a card for the one in focus.
class ReplayList final : public GameMenu {
public:
    explicit ReplayList(Game& game) : GameMenu(game, Background::Plain) {
        const Rect& first = replayRows.first;
        setViewport({first.x, first.y, first.width, storage::recentReplaysKept * replayRows.step.y});
    }

    std::string_view name() const override { return "replays"; }

    /// The viewer may have kept one meanwhile.
    void onShow() override {
        GameMenu::onShow();
        shell().writing.wait();
        if (!m_owner || m_shelf == Shelf::Kept) show(m_shelf);
    }

    std::vector<ui::MenuItem> items() override {
        const ui::Spacing tabs{{ui::margin, 112, 222, 44}, {234, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(replayTabs + m_entries.size());
        for (const Shelf shelf : base::valuesOf<Shelf>)
            all.push_back({nameIn(shell().text, "replay.shelf", shelf), tabs[all.size()],
                           [this, shelf] { show(shelf); }});
        all.push_back({text("replay.open"), {950, 112, 270, 44}, [this] { browse(); }});
        for (std::size_t row = 0; row < m_entries.size(); ++row) {
            all.push_back({.area = replayRows[row],
                           .select = [this, row] { openReplayFile(game(), m_entries[row].file); },
                           .scrolls = true});
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (!focusedEntry()) return all;
        all[1].label = text("replay.watch");
        if (m_shelf == Shelf::Kept) {
            all.push_back({ui::Action::Extra, text("slots.delete")});
        } else {
            all.push_back({ui::Action::Special, text("replay.keep")});
        }
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        const Entry* entry = focusedEntry();
        if (event.action == ui::Action::Previous || event.action == ui::Action::Next) {
            const int step = event.action == ui::Action::Next ? 1 : -1;
            show(base::valuesOf<Shelf>[ui::cycled(static_cast<std::size_t>(m_shelf), step,
                                                  base::countOf<Shelf>)]);
        } else if (entry && event.action == ui::Action::Special && m_shelf != Shelf::Kept) {
            shell().attempt("problem.read",
                            [&](storage::Notices&) { keepForGood(game(), ReplayFile::read(entry->file)); });
        } else if (entry && event.action == ui::Action::Extra && m_shelf == Shelf::Kept) {
            askToDelete(entry->file);
        } else {
            GameMenu::onAction(event);
        }
    }

private:
    struct Entry {
        std::filesystem::path file;
        std::optional<ReplaySummary> summary; ///< Once it has been read.

        std::string fileName() const { return base::excerpt(base::pathText(file.filename()), 60); }
    };

    const Entry* focusedEntry() const {
        const std::size_t row = focus() - replayTabs;
        return focus() >= replayTabs && row < m_entries.size() ? &m_entries[row] : nullptr;
    }

    void show(Shelf shelf) {
        const bool isAnother = !m_owner || std::exchange(m_shelf, shelf) != shelf;
        m_owner.emplace();
        m_entries.clear();
        m_picture.reset();
        for (const std::filesystem::path& file : storage::replaysOn(shell().dataFolder(), shelf)) {
            m_owner->post(
                shell().reading, [file, &rules = game().rules] { return ReplaySummary::read(file, rules); },
                [this, row = m_entries.size()](ReplaySummary read) {
                    m_entries[row].summary = std::move(read);
                });
            m_entries.push_back({file});
        }
        if (isAnother || m_entries.empty())
            setFocus(m_entries.empty() ? static_cast<std::size_t>(shelf) : replayTabs);
    }

    void onFocusMoved() override { m_picture.reset(); }

    void askToDelete(const std::filesystem::path& file) {
        openQuestion(game(), text("replay.ask_delete", focusedEntry()->fileName()), text("slots.delete"),
                     [this, file] {
                         shell().attempt("problem.delete",
                                         [&](storage::Notices&) { storage::deleteStored(file); });
                     });
    }

    void browse() {
        std::error_code unreadable;
        const auto own = absolute(folderOf(shell().dataFolder(), Shelf::Kept), unreadable).lexically_normal();
        openFileBrowser(game(), {.screenName = "replay-files",
                                 .strings = "replay.files",
                                 .places = {{own, text("menu.replays")}},
                                 .folder = own,
                                 .accepts =
                                     [](const auto& file) {
                                         return base::lowerAscii(base::pathText(file.extension())) == ".json";
                                     },
                                 .drawFileIcon = [](Canvas& canvas, Vec2 at,
                                                    Color color) { drawPlayMark(canvas, at, 18, color); },
                                 .onPick = [this](const auto& file) { openReplayFile(game(), file); }});
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.replays"));
        if (m_entries.empty()) {
            const Rect card{ui::margin, replayCard.y, stage.width - 2 * ui::margin, replayCard.height};
            fillRect(canvas, card, replayCardColor);
            fillCircle(canvas, card.middle() - Vec2{0, 60}, 44, colors::slate);
            drawPlayMark(canvas, card.middle() - Vec2{-2, 60}, 40, colors::mist);
            drawText(canvas, nameIn(shell().text, "replay.empty", m_shelf), card.middle() + Vec2{0, 30},
                     {26, colors::mist, Align::Middle, card.width - 60});
            return;
        }
        fillRect(canvas, replayCard, replayCardColor);
        const Entry* entry = focusedEntry();
        if (entry && entry->summary) drawSummaryCard(canvas, *entry->summary);
    }

    void drawSummaryCard(Canvas& canvas, const ReplaySummary& summary) {
        const Rect& card = replayCard;
        if (!summary.problem.empty()) {
            drawParagraph(canvas, base::excerpt(shell().text.message(summary.problem), 400), card.grown(-20),
                          {.size = 20, .color = warningColor});
            return;
        }
        if (!m_picture) m_picture.emplace(game(), summary.glimpse);
        const float height = summary.end.cars.size() > 4 ? 196 : 290;
        m_picture->draw(canvas, {card.x, card.y, card.width, height}, stage.height);
        summary.drawDetails(canvas, game(),
                            {card.x + 18, card.y + height + 12, card.width - 36, card.height - height - 18});
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (index >= replayTabs) {
            drawEntry(canvas, m_entries[index - replayTabs], item.area, index == focus());
            return;
        }
        drawTab(canvas, item, index, index == static_cast<std::size_t>(m_shelf));
    }

    void drawEntry(Canvas& canvas, const Entry& entry, const Rect& area, bool focused) {
        if (!focused) fillSlanted(canvas, area, colors::slate.faded(0.3F));
        const auto inked = [&](Color color) { return focused ? colors::ink : color; };
        const float y = area.middle().y;
        if (!entry.summary || !entry.summary->problem.empty()) {
            drawText(canvas, entry.fileName(), {area.x + 20, y}, {20, inked(colors::mist), Align::Left, 480});
            if (entry.summary)
                drawText(canvas, text("slots.damaged"), {area.right() - 20, y},
                         {20, inked(warningColor), Align::Right, 160});
            return;
        }
        const ReplaySummary& summary = *entry.summary;
        drawText(canvas, roadName(game(), summary.end), {area.x + 20, y},
                 {24, inked(colors::paper), Align::Left, 190});
        drawText(canvas, contestOf(game(), summary.label, summary.end.mode), {area.x + 218, y},
                 {17, inked(colors::mist), Align::Left, 156});
        drawText(canvas, summary.outcomeText(game()), {area.right() - 154, y},
                 {21, inked(colors::gold), Align::Right, 156});
        drawText(canvas, summary.label.date, {area.right() - 18, y},
                 {16, inked(colors::mist), Align::Right, 124});
    }

    Shelf m_shelf = Shelf::Recent;
    std::vector<Entry> m_entries;
    std::optional<RaceStill> m_picture;
    std::optional<ui::WorkOwner> m_owner; // Of the reading of this shelf.
};

} // namespace

void openReplayList(Game& game) {
    game.shell.scenes.push<ReplayList>(game);
}

} // namespace pothole::scenes
