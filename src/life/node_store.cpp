#include "node_store.hpp"

#include <vector>

namespace pothole::life {
namespace {

/// Turns marks into the numbers that the marked items will have once they are moved together.
std::uint32_t numberTheMarked(std::vector<std::uint32_t>& marks) {
    std::uint32_t next = 1;
    for (std::uint32_t& mark : marks) {
        if (mark != 0) mark = next++;
    }
    return next;
}

} // namespace

NodeStore::NodeStore(std::size_t memoryCap) : m_budget{memoryCap} {
    add(Leaf{});
    join(Quarters::of(emptyNode, emptyNode, emptyNode, emptyNode));
}

/// Mark and compact. A node is always younger than its quarters, so one pass from young to old marks all.
NodeId NodeStore::collectGarbage(NodeId root) {
    std::vector<std::uint32_t> nodeNumbers(m_nodes.end());
    std::vector<std::uint32_t> leafNumbers(m_leaves.end());
    const auto numberOf = [&](NodeId id) -> std::uint32_t& {
        return (id & leafMark) != 0 ? leafNumbers[id & ~leafMark] : nodeNumbers[id];
    };
    leafNumbers[emptyNode] = nodeNumbers[emptyNode] = nodeNumbers[root] = 1;
    for (NodeId id = m_nodes.end() - 1; id > emptyNode; --id) {
        if (nodeNumbers[id] == 0) continue;
        for (std::size_t q = 0; q < quadrantCount; ++q) numberOf(node(id).key[q]) = 1;
    }

    const std::uint32_t leafEnd = numberTheMarked(leafNumbers);
    const std::uint32_t nodeEnd = numberTheMarked(nodeNumbers);
    const auto renamed = [&](NodeId id) { return numberOf(id) | (id & leafMark); };
    for (std::uint32_t index = 1; index < m_leaves.end(); ++index) {
        if (leafNumbers[index] != 0) m_leaves[leafNumbers[index]] = m_leaves[index];
    }
    for (NodeId id = 1; id < m_nodes.end(); ++id) {
        if (nodeNumbers[id] == 0) continue;
        const Node old = node(id);
        Node& moved = node(nodeNumbers[id]);
        moved = {
            Quarters::of(renamed(old.key[0]), renamed(old.key[1]), renamed(old.key[2]), renamed(old.key[3]))};
        if (numberOf(old.future) != 0) moved = {moved.key, renamed(old.future), old.futureStep};
    }
    m_leaves.truncate(leafEnd);
    m_nodes.truncate(nodeEnd);
    return renamed(root);
}

} // namespace pothole::life
