#include "pothole/life/pattern.hpp"

#include "pothole/life/limits.hpp"
#include "refusals.hpp"
#include "tree_builder.hpp"

#include <set>

namespace pothole::life {
namespace {

/// Sets or clears the cells of `brush`. Whatever the brush does not touch is shared with `canvas`.
QuadPtr paint(const QuadPtr& canvas, const QuadPtr& brush, bool alive, int level = planeLevel) {
    if (!brush) return canvas;
    if (!canvas) return alive ? brush : nullptr;
    if (level == leafLevel) {
        Leaf leaf = canvas->leaf();
        for (std::size_t y = 0; y < leafSide; ++y) {
            const unsigned stroke = brush->leaf().rows[y];
            leaf.rows[y] = static_cast<std::uint16_t>(alive ? leaf.rows[y] | stroke : leaf.rows[y] & ~stroke);
        }
        return Quad::make(leaf);
    }
    Quad::Children children;
    for (std::size_t q = 0; q < quadrantCount; ++q) {
        children[q] = paint(canvas->children()[q], brush->children()[q], alive, level - 1);
    }
    return Quad::make(level, std::move(children));
}

/// `compared` keeps squares that repeat a billion times from being compared a billion times.
bool haveSameCells(const Quad* a, const Quad* b, int level,
                   std::set<std::pair<const Quad*, const Quad*>>& compared) {
    if (a == b) return true;
    if (!a || !b) return false;
    if (level == leafLevel) return a->leaf() == b->leaf();
    if (!compared.emplace(a, b).second) return true;
    for (std::size_t q = 0; q < quadrantCount; ++q) {
        if (!haveSameCells(a->children()[q].get(), b->children()[q].get(), level - 1, compared)) return false;
    }
    return true;
}

Pattern withEachCellMoved(const Pattern& pattern, Cell (*move)(Cell)) {
    TreeBuilder::requireRoom(censusOf(pattern.tree()).liveBlocks, defaultMemoryCap);
    TreeBuilder builder(defaultMemoryCap);
    forEachRun(pattern.tree(), [&](PlanePoint start, std::uint64_t length) {
        for (std::uint64_t i = 0; i < length; ++i)
            builder.addRun(pointOf(move(cellAt(start + PlanePoint{i, 0}))), 1);
    });
    return {builder.build(), pattern.generation()};
}

} // namespace

Pattern Pattern::soup(Box box, base::Fixed chance, base::Random& random) {
    requireWithinReach(box.min, 0);
    requireWithinReach(box.max, 0);
    const auto blocksAlong = [](std::uint64_t cells) {
        return static_cast<double>(cells) / sideOf(blockLevel) + 1;
    };
    TreeBuilder::requireRoom(blocksAlong(box.width()) * blocksAlong(box.height()), defaultMemoryCap);
    TreeBuilder builder(defaultMemoryCap);
    for (std::int64_t y = box.min.y; y <= box.max.y; ++y) {
        for (std::int64_t x = box.min.x; x <= box.max.x; ++x) {
            if (random.chance(chance)) builder.addRun(pointOf({x, y}), 1);
        }
    }
    return {builder.build(), 0};
}

Summary Pattern::summary() const {
    return censusOf(m_tree).summary(m_generation);
}

bool Pattern::isAlive(Cell cell) const {
    const PlanePoint point = pointOf(cell);
    const Quad* quad = m_tree.get();
    for (int level = planeLevel; quad && level > leafLevel; --level) {
        quad = quad->children()[quadrantOf(point, level)].get();
    }
    return quad != nullptr && (quad->leaf().rows[point.y % leafSide] & (1U << (point.x % leafSide))) != 0;
}

std::vector<Cell> Pattern::cells() const {
    std::vector<Cell> live;
    forEachRun(m_tree, [&](PlanePoint start, std::uint64_t length) {
        for (std::uint64_t i = 0; i < length; ++i) live.push_back(cellAt(start + PlanePoint{i, 0}));
    });
    return live;
}

Pattern Pattern::withCells(std::span<const Cell> cells, bool alive) const {
    TreeBuilder brush(defaultMemoryCap);
    for (const Cell cell : cells) {
        requireWithinReach(cell, m_generation);
        brush.addRun(pointOf(cell), 1);
    }
    return {paint(m_tree, brush.build(), alive), m_generation};
}

Pattern Pattern::stamped(const Pattern& stamp, Cell corner) const {
    const QuadPtr& shape = stamp.m_tree;
    if (!shape) return *this;
    requireWithinReach(corner, m_generation);
    const Census& census = shape->census();
    const PlanePoint room = pointOf({reachAt(m_generation), reachAt(m_generation)}) - pointOf(corner);
    const PlanePoint extent = census.last - census.first;
    if (extent.x > room.x || extent.y > room.y) failOutOfReach();
    TreeBuilder::requireRoom(census.liveBlocks, defaultMemoryCap);

    TreeBuilder brush(defaultMemoryCap);
    const PlanePoint shift = pointOf(corner) - census.first;
    forEachLeaf(shape, [&](PlanePoint point, const Leaf& leaf) { brush.addLeaf(point + shift, leaf); });
    return {paint(m_tree, brush.build(), true), m_generation};
}

Pattern Pattern::turned() const {
    return withEachCellMoved(*this, [](Cell cell) { return Cell{-cell.y, cell.x}; });
}

Pattern Pattern::mirrored() const {
    return withEachCellMoved(*this, [](Cell cell) { return Cell{-cell.x, cell.y}; });
}

bool Pattern::operator==(const Pattern& other) const {
    std::set<std::pair<const Quad*, const Quad*>> compared;
    return m_generation == other.m_generation &&
           haveSameCells(m_tree.get(), other.m_tree.get(), planeLevel, compared);
}

} // namespace pothole::life
