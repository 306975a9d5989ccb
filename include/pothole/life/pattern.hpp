#pragma once

#include "pothole/base/random.hpp"
#include "pothole/life/geometry.hpp"
#include "pothole/life/population.hpp"

#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace pothole::life {

class Quad;
using QuadPtr = std::shared_ptr<const Quad>;

struct Summary {
    Generation generation = 0;
    Population population;
    std::optional<Box> box; ///< Nothing when no cell is alive.

    bool operator==(const Summary&) const = default;
};

/// The live cells at one generation. A pattern never changes: an edit returns a new one that shares all
/// but the edited branches. So a copy costs one pointer, undo is a list of patterns, and any thread may
/// read one while a Universe steps on.
///
/// Edits throw base::Error for cells that are out of reach or too many for the default memory cap.
class Pattern {
public:
    Pattern() = default;
    Pattern(QuadPtr tree, Generation generation) : m_tree(std::move(tree)), m_generation(generation) {}

    /// Each cell of `box` is alive with the given chance.
    static Pattern soup(Box box, base::Fixed chance, base::Random& random);

    Generation generation() const { return m_generation; }
    Population population() const { return summary().population; }
    std::optional<Box> box() const { return summary().box; }
    Summary summary() const;

    bool isAlive(Cell cell) const;

    /// Every live cell, row by row. Look at the population first.
    std::vector<Cell> cells() const;

    Pattern withCells(std::span<const Cell> cells, bool alive = true) const;
    Pattern withCell(Cell cell, bool alive = true) const { return withCells({&cell, 1}, alive); }

    /// Adds the live cells of `stamp`, with the top left corner of its box at `corner`.
    Pattern stamped(const Pattern& stamp, Cell corner) const;

    /// A quarter turn clockwise about the origin.
    Pattern turned() const;

    /// Left and right swapped about the origin.
    Pattern mirrored() const;

    /// Null when no cell is alive.
    const QuadPtr& tree() const { return m_tree; }

    /// The same cells in the same places at the same generation.
    bool operator==(const Pattern& other) const;

private:
    QuadPtr m_tree;
    Generation m_generation = 0;
};

} // namespace pothole::life
