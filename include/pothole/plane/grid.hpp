#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

/// Plane Hunt: a plane is hidden on a small map, and the player shoots until all of it is burnt.
namespace pothole::plane {

inline constexpr int longestSide = 10;

/// Counted from 0 at the top left.
struct Cell {
    int row = 0;
    int column = 0;

    bool operator==(const Cell&) const = default;
};

template <class Value>
class Grid {
public:
    Grid(int rows, int columns)
        : m_rows(rows), m_columns(columns), m_values(static_cast<std::size_t>(rows * columns)) {}

    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < m_rows && cell.column >= 0 && cell.column < m_columns;
    }

    Value& operator[](Cell cell) { return m_values[indexOf(cell)]; }
    const Value& operator[](Cell cell) const { return m_values[indexOf(cell)]; }

    /// Every cell, in reading order.
    std::vector<Cell> cells() const {
        std::vector<Cell> all;
        all.reserve(m_values.size());
        for (int row = 0; row < m_rows; ++row) {
            for (int column = 0; column < m_columns; ++column) all.push_back({row, column});
        }
        return all;
    }

    int count(Value wanted) const {
        int found = 0;
        for (const Value& value : m_values) found += value == wanted ? 1 : 0;
        return found;
    }

    bool contains(Value wanted) const { return std::ranges::find(m_values, wanted) != m_values.end(); }

    bool operator==(const Grid&) const = default;

private:
    std::size_t indexOf(Cell cell) const {
        const int index = cell.row * m_columns + cell.column;
        return static_cast<std::size_t>(index);
    }

    int m_rows;
    int m_columns;
    std::vector<Value> m_values;
};

enum class Content { Sky, Plane };

/// Where the plane is.
using Map = Grid<Content>;

enum class Mark { Unknown, Hit, Miss };

/// What the hunter knows. Whoever is given only this cannot cheat.
using Chart = Grid<Mark>;

} // namespace pothole::plane
