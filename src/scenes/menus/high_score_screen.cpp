#include "../replays/replays.hpp"
#include "game_menu.hpp"
#include "pothole/base/text.hpp"
#include "pothole/storage/new_run.hpp"
#include "storage/score_replays.hpp"

#include <ranges>

namespace pothole::scenes {
namespace {

using namespace gfx;
using storage::ScoreRow;

constexpr std::size_t rowsPerPage = 10;
constexpr std::size_t backButton = 4; ///< After it come the rows that have a replay.
constexpr Rect scoreTable{ui::margin, 148, stage.width - 2 * ui::margin, 498};

struct Column {
    std::string_view heading;
    float x;
    Align align;
    float width;
};

constexpr std::array<Column, 10> scoreColumns{{
    {"", 130, Align::Right, 32},
    {"scores.name", 140, Align::Left, 236},
    {"hud.score", 458, Align::Right, 80},
    {"hud.distance", 574, Align::Right, 108},
    {"hud.time", 688, Align::Right, 104},
    {"scores.level", 748, Align::Right, 52},
    {"level.seed", 878, Align::Right, 124},
    {"scores.rival", 896, Align::Left, 96},
    {"scores.car", 1000, Align::Left, 90},
    {"scores.date", 1198, Align::Right, 104},
}};
constexpr std::size_t scoreColumn = 2;
constexpr std::size_t timeColumn = 4;

class HighScoreScreen final : public GameMenu {
public:
    HighScoreScreen(Game& game, const storage::ScoreTable& table, std::vector<ScoreRow> newRows)
        : GameMenu(game, Background::RaceDimmed), m_table(table), m_newRows(std::move(newRows)),
          m_day(table.day.value_or(storage::dailySeed())) {
        if (!m_newRows.empty() && !table.day) m_level = static_cast<std::size_t>(m_newRows.front().level);
        if (isOnStockCircuit()) m_level = static_cast<std::size_t>(table.circuit->number);
        read();
        const auto firstNew = static_cast<std::size_t>(
            std::ranges::find_first_of(m_entries, m_newRows, {}, &storage::ScoreEntry::row) -
            m_entries.begin());
        if (firstNew < m_entries.size()) m_page = firstNew / rowsPerPage;
        if (!m_newRows.empty()) setFocus(backButton);
    }

    std::string_view name() const override { return "scores"; }

    std::vector<ui::MenuItem> items() override {
        const auto stepMode = [this](int step) {
            const auto& modes = storage::scoredModes;
            const auto index =
                static_cast<std::size_t>(std::ranges::find(modes, m_table.mode) - modes.begin());
            m_table.mode = modes[ui::cycled(index, step, modes.size())];
            read();
        };
        const ui::Spacing rows{{640, 10, 580, 32}, {0, 33}};
        std::vector<ui::MenuItem> all{
            {.label = text("scores.mode"),
             .area = rows[0],
             .adjust = stepMode,
             .value = nameIn(shell().text, "mode", m_table.mode)},
            {.label = text("road.kind"),
             .area = rows[1],
             .adjust = [this](int step) { stepKind(step); },
             .value = nameIn(shell().text, "road", roadKindOf(m_table.circuit))},
            {.label = text("scores.level"),
             .area = rows[2],
             .adjust = [this](int step) { stepRoad(step); },
             .value = roadLabel()},
            {.label = text("scores.page"),
             .area = rows[3],
             .adjust = [this](int step) { m_page = ui::cycled(m_page, step, pages()); },
             .value = fmt::format("{} / {}", m_page + 1, pages())},
            {.label = text(m_newRows.empty() ? "hint.back" : "hint.go_on"),
             .area = {970, 660, 250, 42},
             .select = [this] { goBack(); }},
        };
        for (std::size_t rank = firstShown(); rank < endOfShown(); ++rank) {
            if (const auto& file = m_replays[rank])
                all.push_back(
                    {.area = areaOfRow(rank), .select = [this, file] { openReplayFile(game(), *file); }});
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (isOnARow()) all[1].label = text("replay.watch_race");
        return all;
    }

private:
    bool isOnARow() const { return focus() > backButton; }
    std::size_t firstShown() const { return m_page * rowsPerPage; }
    std::size_t endOfShown() const { return std::min(firstShown() + rowsPerPage, m_entries.size()); }
    static Rect areaOfRow(std::size_t rank) {
        return {scoreTable.x + 12, scoreTable.y + 50 + 44 * real(rank % rowsPerPage), scoreTable.width - 24,
                42};
    }

    std::size_t pages() const {
        return std::max<std::size_t>(1, (m_entries.size() + rowsPerPage - 1) / rowsPerPage);
    }

    bool isOnStockCircuit() const {
        return m_table.circuit && roadKindOf(m_table.circuit) != storage::RoadKind::Random;
    }

    void stepKind(int step) {
        const auto& kinds = base::valuesOf<storage::RoadKind>;
        const auto kind =
            kinds[ui::cycled(static_cast<std::size_t>(roadKindOf(m_table.circuit)), step, kinds.size())];
        m_table.day.reset();
        m_table.circuit = circuitAt(game().rules, std::max(static_cast<int>(m_level), 1), kind);
        if (isOnStockCircuit()) m_level = static_cast<std::size_t>(m_table.circuit->number);
        read();
    }

    /// A circuit is one place. The other roads have all levels, each level, and for the open road the daily
    /// one.
    void stepRoad(int step) {
        if (isOnStockCircuit()) {
            m_level = ui::cycled(m_level - 1, step, game().rules.circuits.size()) + 1;
            m_table.circuit->number = static_cast<int>(m_level);
            read();
            return;
        }
        const std::size_t daily = game().rules.levels.size() + 1;
        const std::size_t next =
            ui::cycled(m_table.day ? daily : m_level, step, m_table.circuit ? daily : daily + 1);
        m_table.day = next == daily ? std::optional(m_day) : std::nullopt;
        m_level = next % daily;
        read();
    }

    std::string roadLabel() const {
        if (m_table.day) return text("level.daily");
        if (m_level == 0) return text("scores.all_levels");
        return fmt::format("{}  {}", m_level, levelName(game(), static_cast<int>(m_level)));
    }

    void read() {
        m_entries.clear();
        m_page = 0;
        shell().attempt("problem.read", [&](storage::Notices& notices) {
            m_entries = storage::readEntries(shell().dataFolder(), m_table, notices);
        });
        std::erase_if(m_entries, [&](const storage::ScoreEntry& entry) {
            return m_level != 0 && std::cmp_not_equal(entry.row.level, m_level);
        });
        m_replays.clear();
        for (const storage::ScoreEntry& entry : m_entries)
            m_replays.push_back(storage::replayOfScore(shell().dataFolder(), m_table, entry.row));
    }

    std::string shownName(const ScoreRow& row) const {
        return gfx::drawable(shell().resources().typeface, row.name);
    }

    std::string footnote() const {
        const auto page = std::span(m_entries).subspan(m_page * rowsPerPage) | std::views::take(rowsPerPage);
        const bool lacksLetters = std::ranges::any_of(
            page, [&](const storage::ScoreEntry& entry) { return shownName(entry.row) != entry.row.name; });
        return lacksLetters ? text("scores.lacks_letters") : text("scores.kept", storage::rowsKeptPerLevel);
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (item.adjust) {
            GameMenu::drawItem(canvas, item, index);
        } else if (index == backButton) {
            drawButton(canvas, item, index);
        }
    }

    void drawFocus(Canvas& canvas, const Rect& area) override {
        if (isOnARow()) {
            strokeRect(canvas, area.grown(2), 3, colors::gold);
        } else {
            GameMenu::drawFocus(canvas, area);
        }
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.scores"));
        drawText(canvas, footnote(), {ui::margin, 122}, {19, colors::mist, Align::Left, 570});
        ui::drawCard(canvas, scoreTable);
        for (const Column& column : scoreColumns) {
            drawText(canvas, base::upperCase(text(column.heading)), {column.x, scoreTable.y + 28},
                     {16, colors::mist, column.align, column.width});
        }
        if (m_entries.empty())
            drawText(canvas, text("scores.none"), scoreTable.middle(), {26, colors::mist, Align::Middle});
        for (std::size_t rank = firstShown(); rank < endOfShown(); ++rank) drawRow(canvas, rank);
    }

    void drawRow(Canvas& canvas, std::size_t rank) {
        const Rect area = areaOfRow(rank);
        const auto& [row, details] = m_entries[rank];
        const bool isNew = std::ranges::count(m_newRows, row) > 0;
        if (isNew) {
            fillSlanted(canvas, area, colors::paper);
        } else if (rank % 2 == 0) {
            fillRect(canvas, area, colors::slate.faded(0.3F));
        }
        const Vec2 mark{area.x + 15, area.middle().y};
        if (m_replays[rank]) fillCircle(canvas, mark, 11, colors::gold);
        if (isNew) {
            ui::drawPointer(canvas, shell(), mark, ui::Action::Right, colors::ink, 13);
        } else if (m_replays[rank]) {
            drawPlayMark(canvas, mark, 12, colors::ink);
        }
        const bool unfinished = details && details->unfinished;
        const std::array<std::string, scoreColumns.size()> cells{
            std::to_string(rank + 1),
            shownName(row),
            scoreText(row.score),
            kilometresText(shell().text, row.km * 1000),
            unfinished ? "" : timeText(shell().text, (row.seconds * race::ticksPerSecond).whole()),
            std::to_string(row.level),
            details ? std::to_string(details->seed) : "–",
            details && details->rival ? nameIn(shell().text, "bot", *details->rival) : "–",
            carName(game(), row.car),
            row.date};
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const Column& column = scoreColumns[cell];
            const Color usual = cell == scoreColumn ? colors::gold : colors::paper;
            drawText(canvas, cells[cell], {column.x, area.middle().y},
                     {21, isNew ? colors::ink : usual, column.align, column.width});
        }
        if (unfinished) drawUnfinished(canvas, *details, area.middle().y, isNew ? colors::ink : colors::mist);
    }

    void drawUnfinished(Canvas& canvas, const storage::ScoreDetails& details, float y, Color color) const {
        const Column& column = scoreColumns[timeColumn];
        const TextStyle style{16, color, column.align, column.width};
        const auto gap = details.metresBehind;
        drawText(canvas, text("results.not_finished"), {column.x, gap ? y - 9 : y}, style);
        if (gap) drawText(canvas, text("results.behind", *gap), {column.x, y + 10}, style);
    }

    storage::ScoreTable m_table;
    std::vector<ScoreRow> m_newRows;
    race::Seed m_day;        // Of the daily road on offer.
    std::size_t m_level = 0; // 0 is all of them.
    std::size_t m_page = 0;
    std::vector<storage::ScoreEntry> m_entries;
    std::vector<std::optional<std::filesystem::path>> m_replays; // One for each entry.
};

} // namespace

void openHighScores(Game& game) {
    // It opens on the mode and road that were last chosen.
    const storage::Choices& last = game.shell.settings().choices;
    const bool wasPack = last.contest == storage::Contest::Pack || last.contest == storage::Contest::Cup;
    storage::ScoreTable table{wasPack ? race::Mode::Pack : last.mode};
    if (last.contest && !last.tour) {
        table.circuit = circuitAt(game.rules, last.level,
                                  table.mode == race::Mode::Obstacle ? last.obstacleRoad : last.road);
    }
    openNewHighScores(game, table, {});
}

void openNewHighScores(Game& game, const storage::ScoreTable& table, std::vector<ScoreRow> newRows) {
    game.shell.scenes.push<HighScoreScreen>(game, table, std::move(newRows));
}

} // namespace pothole::scenes
