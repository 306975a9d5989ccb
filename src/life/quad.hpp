#pragma once

#include "census.hpp"

#include <array>
#include <functional>
#include <variant>

namespace pothole::life {

/// Every tree covers the whole plane. That costs sixty small nodes, and saves all code for growing it.
inline constexpr int planeLevel = 64;

/// A square of a Pattern's quadtree. It never changes and may have many parents. An empty square is null.
class Quad {
public:
    using Children = std::array<QuadPtr, quadrantCount>;

    /// What one costs, with the overheads of shared_ptr and of the allocator.
    static constexpr std::size_t footprint = 160;

    static QuadPtr make(const Leaf& leaf);
    static QuadPtr make(int level, Children children);

    explicit Quad(const Leaf& leaf) : m_content(leaf), m_census(Census::of(leaf)) {}
    Quad(int level, Children children);

    const Leaf& leaf() const { return std::get<Leaf>(m_content); }
    const Children& children() const { return std::get<Children>(m_content); }

    const Census& census() const { return m_census; }

private:
    std::variant<Leaf, Children> m_content;
    Census m_census;
};

inline Census censusOf(const QuadPtr& quad) {
    return quad ? quad->census() : Census{};
}

/// Visits every live leaf with its top left corner, repeats included.
void forEachLeaf(const QuadPtr& tree, const std::function<void(PlanePoint, const Leaf&)>& visit);

/// Visits every unbroken row of live cells with its start and length, in reading order.
void forEachRun(const QuadPtr& tree, const std::function<void(PlanePoint, std::uint64_t)>& visit);

} // namespace pothole::life
