#pragma once

#include "quad.hpp"

#include <algorithm>
#include <span>
#include <unordered_map>

namespace pothole::life {

/// Collects live cells in any order, then turns them into a tree. Throws OverMemoryCap.
class TreeBuilder {
public:
    explicit TreeBuilder(std::size_t memoryCap) : m_memoryCap(memoryCap) {}

    static bool hasRoom(double blocks, std::size_t memoryCap);

    /// Refuses at once what would only be refused after much work.
    static void requireRoom(double blocks, std::size_t memoryCap);

    /// `length` live cells from `start` to the right.
    void addRun(PlanePoint start, std::uint64_t length) {
        const std::uint64_t column = start.x % blockSide;
        if (length <= blockSide - column) {
            wordAt(start) |= lowBits(length) << column;
        } else {
            addLongRun(start, length);
        }
    }

    /// Rows of 64 cells each, from `corner` downward.
    void addRows(PlanePoint corner, std::span<const std::uint64_t> rows);
    void addLeaf(PlanePoint corner, const Leaf& leaf);

    QuadPtr build() const;

private:
    static constexpr std::uint64_t blockSide = sideOf(blockLevel);
    using Block = std::array<std::uint64_t, blockSide>;

    class Assembler;

    /// Neighbours tend to come together, so the last block is kept at hand.
    std::uint64_t& wordAt(PlanePoint point) {
        const PlanePoint corner{point.x - point.x % blockSide, point.y - point.y % blockSide};
        if (!m_lastBlock || corner != m_lastCorner) openBlock(corner);
        return (*m_lastBlock)[point.y % blockSide];
    }

    void openBlock(PlanePoint corner);
    void addLongRun(PlanePoint start, std::uint64_t length);

    std::size_t m_memoryCap;
    std::unordered_map<PlanePoint, Block, PlanePointHash> m_blocks;
    PlanePoint m_lastCorner;
    Block* m_lastBlock = nullptr;
};

} // namespace pothole::life
