#include "node_trees.hpp"

#include "node_map.hpp"

#include <unordered_map>

namespace pothole::life {
namespace {

NodeId importQuad(NodeStore& store, const QuadPtr& quad, int level,
                  std::unordered_map<const Quad*, NodeId>& imported) {
    if (!quad) return emptyNode;
    if (level == leafLevel) return store.add(quad->leaf());
    if (const auto known = imported.find(quad.get()); known != imported.end()) return known->second;
    std::array<NodeId, quadrantCount> ids{};
    for (std::size_t q = 0; q < quadrantCount; ++q)
        ids[q] = importQuad(store, quad->children()[q], level - 1, imported);
    return imported[quad.get()] = store.join(Quarters::of(ids[0], ids[1], ids[2], ids[3]));
}

QuadPtr exportNode(const NodeStore& store, NodeId id, int level, NodeMap<QuadPtr>& exported) {
    if (id == emptyNode) return nullptr;
    if (const QuadPtr& known = exported[id]) return known;
    if (level == leafLevel) return exported[id] = Quad::make(store.leaf(id));
    Quad::Children children;
    for (std::size_t q = 0; q < quadrantCount; ++q)
        children[q] = exportNode(store, store.node(id).key[q], level - 1, exported);
    return exported[id] = Quad::make(level, std::move(children));
}

} // namespace

NodeId importTree(NodeStore& store, const QuadPtr& tree, WorkMeter& meter) {
    std::unordered_map<const Quad*, NodeId> imported;
    const NodeId root = importQuad(store, tree, planeLevel, imported);
    meter.record(imported.size() * 2 * cost::quadCopy);
    return root;
}

QuadPtr exportTree(NodeStore& store, NodeId root, WorkMeter& meter) {
    NodeMap<QuadPtr> exported(store);
    QuadPtr tree = exportNode(store, root, planeLevel, exported);
    meter.record(exported.entries().size() * cost::quadCopy);
    return tree;
}

/// Goes down a level at a time, with a census of each distinct square's top left corners: how often the
/// square occurs, and between which places. Only two levels are in memory at once.
Census takeCensus(NodeStore& store, NodeId root, WorkMeter& meter) {
    Census cells;
    NodeMap<Census> corners(store);
    NodeMap<Census> cornersBelow(store);
    if (root != emptyNode) corners[root] = {1, {}, {}};
    for (int level = planeLevel; level > leafLevel; --level) {
        for (const auto& [id, places] : corners.entries()) {
            if (level == blockLevel) cells.liveBlocks += places.population.approximate();
            for (std::size_t q = 0; q < quadrantCount; ++q) {
                const NodeId quarter = store.node(id).key[q];
                if (quarter != emptyNode) cornersBelow[quarter].add(places, offsetOf(q, level));
            }
        }
        meter.record(corners.entries().size() * cost::quadCopy / 2);
        std::swap(corners, cornersBelow);
        cornersBelow.clear();
    }
    for (const auto& [id, places] : corners.entries()) {
        const Census leaf = Census::of(store.leaf(id));
        cells.add({places.population * leaf.population, places.first + leaf.first, places.last + leaf.last},
                  {});
    }
    return cells;
}

} // namespace pothole::life
