#pragma once

#include "engine.hpp"
#include "node_trees.hpp"

namespace pothole::life {

/// The engine for order: Gosper's HashLife. A square of side 2^n settles its own middle for 2^(n-2)
/// generations, whatever lies around it. That future is built from the futures of smaller squares and is
/// remembered, so whatever repeats in space or in time is computed once.
class HashEngine final : public Engine {
public:
    HashEngine(std::size_t memoryCap, WorkMeter& meter)
        : m_memoryCap(memoryCap), m_meter(meter), m_store(memoryCap) {}

    void load(const QuadPtr& tree) override;
    QuadPtr tree() override { return exportTree(m_store, m_root, m_meter); }
    Census census() override { return takeCensus(m_store, m_root, m_meter); }
    Generation stride(Generation remaining) const override;
    bool step(Generation remaining) override;

private:
    /// Nine overlapping squares in reading order, each half a side from the next.
    using Nine = std::array<NodeId, 9>;

    /// The middle of a square after 2^m_step generations, or after as many as it settles if that is fewer.
    NodeId futureOf(NodeId id, int level) {
        const Node& node = m_store.node(id);
        return node.futureStep == stepAt(level) ? node.future : computeFuture(id, level);
    }

    int stepAt(int level) const { return level - 2 <= m_step ? fullStep : m_step; }

    NodeId computeFuture(NodeId id, int level);
    NodeId futureOfQuarters(const Quarters& quarters, int level);
    NodeId middleOf(const Quarters& quarters, int level);
    NodeId stepLeaves(const Quarters& leaves, int generations);
    NodeId surroundedRoot();
    void collectGarbage();
    void makeRoom(Generation stride, std::size_t bytesBefore);
    void requireFeasiblePace(Generation remaining);

    /// Marks a future that goes as far as its square allows, and so holds for all longer strides.
    static constexpr int fullStep = planeLevel;
    static constexpr Generation firstStride = 8;

    std::size_t m_memoryCap;
    WorkMeter& m_meter;
    NodeStore m_store;
    NodeId m_root = emptyNode;
    int m_step = 0;
    Generation m_longestStride = firstStride;
    std::size_t m_bytesAfterCollection = 0;

    // Since the pace was last judged.
    int m_recentCollections = 0;
    Generation m_recentGenerations = 0;
};

} // namespace pothole::life
