#pragma once

#include "intern_table.hpp"
#include "leaf.hpp"
#include "plane_point.hpp"

namespace pothole::life {

/// Names a square of cells. Equal squares have equal names.
using NodeId = std::uint32_t;

/// The empty square of every level.
inline constexpr NodeId emptyNode = 1;

/// Four squares that make a larger one. Two to a word, which halves the work of hashing and comparing.
struct Quarters {
    std::uint64_t north;
    std::uint64_t south;

    static constexpr std::uint64_t pair(NodeId west, NodeId east) {
        return west | std::uint64_t{east} << 32U;
    }

    static constexpr Quarters of(NodeId northWest, NodeId northEast, NodeId southWest, NodeId southEast) {
        return {pair(northWest, northEast), pair(southWest, southEast)};
    }

    NodeId operator[](std::size_t quadrant) const {
        return static_cast<NodeId>((quadrant < SouthWest ? north : south) >> (quadrant % 2 * 32));
    }

    bool operator==(const Quarters& other) const {
        return ((north ^ other.north) | (south ^ other.south)) == 0;
    }
};

struct Node {
    static constexpr int noFuture = -1;

    Quarters key;
    NodeId future = emptyNode; ///< The middle of this square, some generations on.
    int futureStep = noFuture; ///< How many; see HashEngine.

    static std::uint32_t hash(const Quarters& quarters) {
        return static_cast<std::uint32_t>(
            (quarters.north * 0x9e3779b97f4a7c15U + quarters.south * 0xc2b2ae3d27d4eb4fU) >> 32U);
    }
};

/// HashLife's memory: every square that it has seen, once. Whatever adds one may throw OverMemoryCap.
class NodeStore {
public:
    explicit NodeStore(std::size_t memoryCap);

    /// References stay good until the next square is added.
    Node& node(NodeId id) const { return m_nodes[id]; }
    const Leaf& leaf(NodeId id) const { return m_leaves[id & ~leafMark].key; }

    NodeId join(const Quarters& quarters) { return m_nodes.intern(quarters, Node::hash(quarters)); }

    /// Joining several at once lets their cache misses overlap.
    template <std::size_t Count>
    std::array<NodeId, Count> joinAll(const std::array<Quarters, Count>& squares) {
        std::array<std::uint32_t, Count> hashes{};
        std::array<NodeId, Count> ids{};
        for (std::size_t i = 0; i < Count; ++i) hashes[i] = Node::hash(squares[i]);
        for (const std::uint32_t hash : hashes) m_nodes.prefetchItem(hash);
        for (std::size_t i = 0; i < Count; ++i) ids[i] = m_nodes.intern(squares[i], hashes[i]);
        return ids;
    }

    NodeId add(const Leaf& leaf) { return leafId(m_leaves.intern(leaf, StoredLeaf::hash(leaf))); }

    /// For NodeMap. Its first value is arbitrary.
    std::uint32_t& noteOn(NodeId id) const {
        return (id & leafMark) != 0 ? m_leaves.noteOn(id & ~leafMark) : m_nodes.noteOn(id);
    }

    /// Forgets all but the squares of `root`, and returns its new name.
    NodeId collectGarbage(NodeId root);

    std::size_t bytes() const { return m_budget.used; }

private:
    struct StoredLeaf {
        Leaf key;

        static std::uint32_t hash(const Leaf& leaf) {
            const auto words = leaf.words();
            const auto mix = [](std::uint64_t word, std::uint64_t odd) {
                return (word ^ (word >> 29U)) * odd;
            };
            return static_cast<std::uint32_t>(
                (mix(words[0], 0x9e3779b97f4a7c15U) + mix(words[1], 0xc2b2ae3d27d4eb4fU) +
                 mix(words[2], 0xbf58476d1ce4e5b9U) + mix(words[3], 0x94d049bb133111ebU)) >>
                32U);
        }
    };

    /// Leaves and nodes are numbered apart, and this bit keeps their names apart.
    static constexpr NodeId leafMark = 1U << 31U;

    static NodeId leafId(std::uint32_t index) { return index == emptyNode ? emptyNode : index | leafMark; }

    MemoryBudget m_budget;
    InternTable<Node> m_nodes{m_budget};
    InternTable<StoredLeaf> m_leaves{m_budget};
};

} // namespace pothole::life
