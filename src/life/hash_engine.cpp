#include "hash_engine.hpp"

#include "kernel.hpp"

namespace pothole::life {
namespace {

/// The square that straddles the border of two squares side by side.
Quarters between(const Quarters& west, const Quarters& east) {
    return {west.north >> 32U | east.north << 32U, west.south >> 32U | east.south << 32U};
}

/// The square that straddles the border of one square and another below it.
Quarters across(const Quarters& north, const Quarters& south) {
    return {north.south, south.north};
}

} // namespace

void HashEngine::load(const QuadPtr& tree) {
    m_root = emptyNode;
    m_longestStride = firstStride;
    try {
        m_root = importTree(m_store, tree, m_meter);
    } catch (const OverMemoryCap&) {
        collectGarbage();
        m_root = importTree(m_store, tree, m_meter);
    }
}

/// Strides are powers of two, the short ones first: a growing pattern is cheapest to move while it is small.
/// They only double from one to the next, so there are regular chances to stop or to change engines.
Generation HashEngine::stride(Generation remaining) const {
    return std::min(Generation{1} << static_cast<unsigned>(std::countr_zero(remaining)), m_longestStride);
}

bool HashEngine::step(Generation remaining) {
    const Generation stride = this->stride(remaining);
    const std::size_t bytesBefore = m_store.bytes();
    m_step = std::countr_zero(stride);
    m_meter.spend(cost::nodeStep);
    try {
        m_root = futureOf(surroundedRoot(), planeLevel + 1);
    } catch (const OverMemoryCap&) {
        makeRoom(stride, bytesBefore);
        requireFeasiblePace(remaining);
        return false;
    }
    m_recentGenerations += stride;
    m_meter.recordMemory(m_store.bytes());
    const bool twiceWouldFit = 4 * (m_store.bytes() - bytesBefore) < m_memoryCap - m_bytesAfterCollection;
    if (stride == m_longestStride && twiceWouldFit) m_longestStride = std::min(2 * stride, lastGeneration);
    return true;
}

void HashEngine::collectGarbage() {
    m_meter.recordMemory(m_store.bytes());
    m_meter.recordCollection();
    m_root = m_store.collectGarbage(m_root);
    m_bytesAfterCollection = m_store.bytes();
}

/// Garbage is collected between attempts at a step, when the root is the only square still in use.
void HashEngine::makeRoom(Generation stride, std::size_t bytesBefore) {
    collectGarbage();
    const bool hadAllTheRoom = bytesBefore <= m_bytesAfterCollection;
    const bool hadHalfTheRoom = 2 * bytesBefore <= m_bytesAfterCollection + m_memoryCap;
    if (hadAllTheRoom && stride == 1) throw OverMemoryCap(m_memoryCap);
    if (hadHalfTheRoom) m_longestStride = std::max<Generation>(stride / 2, 1);
}

/// With too little memory HashLife forgets as fast as it learns, and crawls on for days. An error is kinder.
void HashEngine::requireFeasiblePace(Generation remaining) {
    constexpr int patience = 64;
    constexpr Generation mostCollectionsAhead = 100'000;
    if (++m_recentCollections < patience) return;
    const bool tooSlow = remaining / (mostCollectionsAhead / patience) > m_recentGenerations;
    m_recentCollections = 0;
    m_recentGenerations = 0;
    if (tooSlow) throw OverMemoryCap(m_memoryCap);
}

/// The square that has the plane for its middle.
NodeId HashEngine::surroundedRoot() {
    const Quarters root = m_store.node(m_root).key;
    constexpr NodeId none = emptyNode;
    const auto ids = m_store.joinAll(std::array{
        Quarters::of(none, none, none, root[NorthWest]), Quarters::of(none, none, root[NorthEast], none),
        Quarters::of(none, root[SouthWest], none, none), Quarters::of(root[SouthEast], none, none, none)});
    return m_store.join(Quarters::of(ids[0], ids[1], ids[2], ids[3]));
}

NodeId HashEngine::computeFuture(NodeId id, int level) {
    NodeId future = emptyNode;
    if (id != emptyNode) {
        m_meter.spend(cost::nodeStep);
        const Quarters quarters = m_store.node(id).key;
        future = level == leafLevel + 1 ? stepLeaves(quarters, 1 << std::min(m_step, level - 2))
                                        : futureOfQuarters(quarters, level);
    }
    Node& node = m_store.node(id); // Only now: the nodes may have moved.
    node.future = future;
    node.futureStep = stepAt(level);
    return future;
}

/// Nine overlapping squares go half the way. Their middles make four squares, which go the other half.
/// For a stride shorter than this square allows, the first half takes no time.
NodeId HashEngine::futureOfQuarters(const Quarters& quarters, int level) {
    const Quarters northWest = m_store.node(quarters[NorthWest]).key;
    const Quarters northEast = m_store.node(quarters[NorthEast]).key;
    const Quarters southWest = m_store.node(quarters[SouthWest]).key;
    const Quarters southEast = m_store.node(quarters[SouthEast]).key;
    const Quarters north = between(northWest, northEast);
    const Quarters south = between(southWest, southEast);
    const Quarters west = across(northWest, southWest);
    const Quarters east = across(northEast, southEast);
    const Quarters centre = across(north, south);

    Nine halfway{};
    if (stepAt(level) == fullStep) {
        const auto [n, w, c, e, s] = m_store.joinAll(std::array{north, west, centre, east, south});
        halfway = {quarters[NorthWest], n, quarters[NorthEast], w, c, e,
                   quarters[SouthWest], s, quarters[SouthEast]};
        for (NodeId& square : halfway) square = futureOf(square, level - 1);
    } else {
        const std::array squares{northWest, north,     northEast, west,     centre,
                                 east,      southWest, south,     southEast};
        for (std::size_t i = 0; i < squares.size(); ++i) halfway[i] = middleOf(squares[i], level - 1);
    }

    const auto fourFrom = [&](std::size_t i) {
        return Quarters::of(halfway[i], halfway[i + 1], halfway[i + 3], halfway[i + 4]);
    };
    auto ids = m_store.joinAll(std::array{fourFrom(0), fourFrom(1), fourFrom(3), fourFrom(4)});
    for (NodeId& square : ids) square = futureOf(square, level - 1);
    return m_store.join(Quarters::of(ids[0], ids[1], ids[2], ids[3]));
}

NodeId HashEngine::middleOf(const Quarters& quarters, int level) {
    if (quarters == m_store.node(emptyNode).key) return emptyNode;
    if (level == leafLevel + 1) return stepLeaves(quarters, 0);
    const auto inner = [&](std::size_t q) { return m_store.node(quarters[q]).key[oppositeOf(q)]; };
    return m_store.join(Quarters::of(inner(NorthWest), inner(NorthEast), inner(SouthWest), inner(SouthEast)));
}

NodeId HashEngine::stepLeaves(const Quarters& leaves, int generations) {
    return m_store.add(kernel::stepLeaves(m_store.leaf(leaves[NorthWest]), m_store.leaf(leaves[NorthEast]),
                                          m_store.leaf(leaves[SouthWest]), m_store.leaf(leaves[SouthEast]),
                                          generations));
}

} // namespace pothole::life
