#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;
using storage::ScoreRow;

constexpr std::size_t rowsPerPage = 10;

struct Column {
    std::string_view heading;
    float x;
    Align align;
    float width;
};

constexpr std::array<Column, 8> scoreColumns{{
    {"", 122, Align::Right, 56},
    {"scores.name", 146, Align::Left, 270},
    {"hud.score", 540, Align::Right, 120},
    {"hud.distance", 690, Align::Right, 136},
    {"hud.time", 812, Align::Right, 110},
    {"scores.level", 890, Align::Right, 66},
    {"scores.car", 926, Align::Left, 130},
    {"scores.date", 1196, Align::Right, 130},
}};

class HighScoreScreen final : public GameMenu {
public:
    HighScoreScreen(Game& game, race::Mode mode, std::vector<ScoreRow> newRows)
        : GameMenu(game, Background::RaceDimmed), m_mode(mode), m_newRows(std::move(newRows)) {
        if (!m_newRows.empty()) m_level = static_cast<std::size_t>(m_newRows.front().level);
        read();
        const auto firstNew =
            static_cast<std::size_t>(std::ranges::find_first_of(m_rows, m_newRows) - m_rows.begin());
        if (firstNew < m_rows.size()) m_page = firstNew / rowsPerPage;
        if (!m_newRows.empty()) setFocus(3);
    }

    std::string_view name() const override { return "scores"; }

    std::vector<ui::MenuItem> items() override {
        const auto stepMode = [this](int step) {
            m_mode = base::valuesOf<race::Mode>[ui::cycled(static_cast<std::size_t>(m_mode), step,
                                                           base::countOf<race::Mode>)];
            read();
        };
        const auto stepLevel = [this](int step) {
            m_level = ui::cycled(m_level, step, game().rules.levels.size() + 1);
            read();
        };
        const std::string level =
            m_level == 0 ? text("scores.all_levels")
                         : fmt::format("{}  {}", m_level, levelName(game(), static_cast<int>(m_level)));
        const ui::Spacing rows{{640, 22, 580, 36}, {0, 38}};
        return {
            {.label = text("scores.mode"),
             .area = rows[0],
             .adjust = stepMode,
             .value = nameIn(shell().text, "mode", m_mode)},
            {.label = text("scores.level"), .area = rows[1], .adjust = stepLevel, .value = level},
            {.label = text("scores.page"),
             .area = rows[2],
             .adjust = [this](int step) { m_page = ui::cycled(m_page, step, pages()); },
             .value = fmt::format("{} / {}", m_page + 1, pages())},
            {.label = text(m_newRows.empty() ? "hint.back" : "hint.go_on"),
             .area = {970, 660, 250, 42},
             .select = [this] { goBack(); }},
        };
    }

private:
    std::size_t pages() const {
        return std::max<std::size_t>(1, (m_rows.size() + rowsPerPage - 1) / rowsPerPage);
    }

    void read() {
        m_rows.clear();
        m_page = 0;
        shell().attempt("problem.read", [&](storage::Notices& notices) {
            m_rows = storage::readScores(shell().dataFolder(), m_mode, notices);
        });
        std::erase_if(m_rows, [&](const ScoreRow& row) {
            return m_level != 0 && std::cmp_not_equal(row.level, m_level);
        });
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        if (item.adjust) {
            GameMenu::drawItem(canvas, item, index);
        } else {
            drawButton(canvas, item, index);
        }
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.scores"));
        const Rect table{ui::margin, 148, stage.width - 2 * ui::margin, 498};
        ui::drawCard(canvas, table);
        for (const Column& column : scoreColumns) {
            drawText(canvas, base::upperCase(text(column.heading)), {column.x, table.y + 28},
                     {18, colors::mist, column.align, column.width});
        }
        if (m_rows.empty())
            drawText(canvas, text("scores.none"), table.middle(), {26, colors::mist, Align::Middle});
        const std::size_t first = m_page * rowsPerPage;
        for (std::size_t rank = first; rank < std::min(first + rowsPerPage, m_rows.size()); ++rank) {
            drawRow(canvas, rank,
                    {table.x + 12, table.y + 50 + 44 * real(rank - first), table.width - 24, 42});
        }
    }

    void drawRow(Canvas& canvas, std::size_t rank, const Rect& area) {
        const ScoreRow& row = m_rows[rank];
        const bool isNew = std::ranges::count(m_newRows, row) > 0;
        if (isNew) {
            fillSlanted(canvas, area, colors::paper);
            ui::drawPointer(canvas, shell(), {area.x + 14, area.middle().y}, ui::Action::Right, colors::ink);
        } else if (rank % 2 == 0) {
            fillRect(canvas, area, colors::slate.faded(0.3F));
        }
        const std::array<std::string, scoreColumns.size()> cells{
            std::to_string(rank + 1),
            row.name,
            scoreText(row.score),
            kilometresText(shell().text, row.km * 1000),
            timeText(shell().text, (row.seconds * race::ticksPerSecond).whole()),
            std::to_string(row.level),
            carName(game(), row.car),
            row.date};
        for (std::size_t cell = 0; cell < cells.size(); ++cell) {
            const Column& column = scoreColumns[cell];
            const Color usual = cell == 2 ? colors::gold : colors::paper;
            drawText(canvas, cells[cell], {column.x, area.middle().y},
                     {23, isNew ? colors::ink : usual, column.align, column.width});
        }
    }

    race::Mode m_mode;
    std::vector<ScoreRow> m_newRows;
    std::size_t m_level = 0; // 0 is all of them.
    std::size_t m_page = 0;
    std::vector<ScoreRow> m_rows;
};

} // namespace

void openHighScores(Game& game) {
    openNewHighScores(game, game.shell.settings().choices.mode, {});
}

void openNewHighScores(Game& game, race::Mode mode, std::vector<ScoreRow> newRows) {
    game.shell.scenes.push<HighScoreScreen>(game, mode, std::move(newRows));
}

} // namespace pothole::scenes
