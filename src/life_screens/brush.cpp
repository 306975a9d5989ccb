#include "brush.hpp"

namespace pothole::scenes::sandbox {
namespace {

constexpr std::uint64_t longestStampSide = 1024;
constexpr double eraserRadius = 18; ///< On screen, whatever the zoom.
constexpr double largestScatterRadius = 160;
constexpr base::Fixed scatterChance = base::Fixed(3) / 8;

life::Box boxAround(Cell middle, std::int64_t across, std::int64_t down) {
    return {{middle.x - across, middle.y - down}, {middle.x + across, middle.y + down}};
}

} // namespace

void Brush::take(Tool tool) {
    lift();
    m_tool = tool;
}

bool Brush::canHold(const Pattern& pattern) {
    const auto box = pattern.box();
    return box && std::max(box->width(), box->height()) <= longestStampSide;
}

void Brush::hold(const Pattern& stamp) {
    m_stamp = Pattern().stamped(stamp, {});
    take(Tool::Stamp);
}

std::int64_t Brush::tipRadius() const {
    return m_tool == Tool::Eraser ? static_cast<std::int64_t>(eraserRadius / m_camera.view().tileSize()) : 0;
}

std::optional<life::Box> Brush::reach() const {
    const auto cell = m_camera.cellAt(m_camera.cursor());
    if (!cell) return std::nullopt;
    if (m_tool == Tool::Stamp) {
        const Cell last = m_stamp.box()->max;
        const Cell corner{cell->x - last.x / 2, cell->y - last.y / 2};
        return life::Box{corner, {corner.x + last.x, corner.y + last.y}};
    }
    if (!m_camera.showsCells()) return std::nullopt;
    return boxAround(*cell, tipRadius(), tipRadius());
}

void Brush::press() {
    const auto box = reach();
    if (!box) return;
    const Pattern& pattern = m_simulation.pattern();
    if (m_tool == Tool::Stamp) {
        m_simulation.edit(pattern.stamped(m_stamp, box->min));
        return;
    }
    const Cell cell = *m_camera.cellAt(m_camera.cursor());
    m_stroke = {cell, m_tool == Tool::Pencil && !pattern.isAlive(cell)};
    m_simulation.edit(strokedTo(cell));
}

void Brush::drag() {
    if (!reach()) lift();
    if (!m_stroke) return;
    const Cell cell = *m_camera.cellAt(m_camera.cursor());
    if (cell == m_stroke->end) return;
    m_simulation.amend(strokedTo(cell));
    m_stroke->end = cell;
}

Pattern Brush::strokedTo(Cell end) const {
    const Cell from = m_stroke->end;
    const Cell way{end.x - from.x, end.y - from.y};
    const std::int64_t radius = tipRadius();
    // A wide tip need not touch down on every cell to leave no gap.
    const std::int64_t length = std::max(std::abs(way.x), std::abs(way.y));
    const std::int64_t dabs = std::max<std::int64_t>(1, length / std::max<std::int64_t>(1, radius));
    std::vector<Cell> cells;
    for (std::int64_t dab = 1; dab <= dabs; ++dab) {
        const auto along = [&](std::int64_t whole) {
            return std::llround(static_cast<double>(whole * dab) / static_cast<double>(dabs));
        };
        const life::Box tip = boxAround({from.x + along(way.x), from.y + along(way.y)}, radius, radius);
        for (std::int64_t y = tip.min.y; y <= tip.max.y; ++y) {
            for (std::int64_t x = tip.min.x; x <= tip.max.x; ++x) {
                if (life::isWithinReach({x, y}, 0)) cells.push_back({x, y});
            }
        }
    }
    return m_simulation.pattern().withCells(cells, m_stroke->alive);
}

Pattern Brush::scatter(base::Random& random) {
    const gfx::TileView& view = m_camera.view();
    const auto radius = [&](float side) {
        const double third = static_cast<double>(side) / 3 / view.tileSize();
        return static_cast<std::int64_t>(std::min(third, largestScatterRadius));
    };
    const Cell middle = m_camera.cellAt(view.area().middle()).value_or(Cell{});
    Pattern soup = Pattern::soup(boxAround(middle, radius(view.area().width), radius(view.area().height)),
                                 scatterChance, random);
    if (const auto box = soup.box()) m_simulation.edit(m_simulation.pattern().stamped(soup, box->min));
    return soup;
}

} // namespace pothole::scenes::sandbox
