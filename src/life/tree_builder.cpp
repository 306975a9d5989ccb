#include "tree_builder.hpp"

#include "refusals.hpp"

#include <vector>

namespace pothole::life {

/// Sorts blocks into quadrants, level by level.
class TreeBuilder::Assembler {
public:
    using Entry = const std::pair<const PlanePoint, Block>*;

    explicit Assembler(std::size_t memoryCap) : m_memoryCap(memoryCap) {}

    QuadPtr assemble(std::span<Entry> blocks, int level) {
        if (blocks.empty()) return nullptr;
        if (level == blockLevel) return cut(blocks.front()->second, level, {});
        Quad::Children children;
        for (std::size_t q = 0; q < quadrantCount; ++q) {
            const auto isInside = [&](Entry entry) { return quadrantOf(entry->first, level) == q; };
            const auto inside = blocks.first(blocks.size() - std::ranges::partition(blocks, isInside).size());
            children[q] = assemble(inside, level - 1);
            blocks = blocks.subspan(inside.size());
        }
        return counted(Quad::make(level, std::move(children)));
    }

private:
    QuadPtr cut(const Block& block, int level, PlanePoint corner) {
        if (level == leafLevel) {
            Leaf leaf;
            for (std::size_t y = 0; y < leafSide; ++y) {
                leaf.rows[y] = static_cast<std::uint16_t>(block[corner.y + y] >> corner.x);
            }
            return counted(Quad::make(leaf));
        }
        Quad::Children children;
        for (std::size_t q = 0; q < quadrantCount; ++q)
            children[q] = cut(block, level - 1, corner + offsetOf(q, level));
        return counted(Quad::make(level, std::move(children)));
    }

    QuadPtr counted(QuadPtr quad) {
        if (quad) m_bytes += Quad::footprint;
        if (m_bytes > m_memoryCap) throw OverMemoryCap(m_memoryCap);
        return quad;
    }

    std::size_t m_memoryCap;
    std::size_t m_bytes = 0;
};

bool TreeBuilder::hasRoom(double blocks, std::size_t memoryCap) {
    // Even a block with one live cell becomes three quads.
    constexpr double leastBytesPerBlock = sizeof(Block) + 3 * Quad::footprint;
    return blocks * leastBytesPerBlock <= static_cast<double>(memoryCap);
}

void TreeBuilder::requireRoom(double blocks, std::size_t memoryCap) {
    if (!hasRoom(blocks, memoryCap)) throw OverMemoryCap(memoryCap);
}

void TreeBuilder::openBlock(PlanePoint corner) {
    m_lastBlock = &m_blocks[corner];
    m_lastCorner = corner;
    requireRoom(static_cast<double>(m_blocks.size()), m_memoryCap);
}

void TreeBuilder::addLongRun(PlanePoint start, std::uint64_t length) {
    requireRoom(static_cast<double>(length) / blockSide, m_memoryCap);
    while (length > 0) {
        const std::uint64_t piece = std::min(length, blockSide - start.x % blockSide);
        addRun(start, piece);
        start.x += piece;
        length -= piece;
    }
}

void TreeBuilder::addRows(PlanePoint corner, std::span<const std::uint64_t> rows) {
    const std::uint64_t shift = corner.x % blockSide;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        if (const std::uint64_t bits = rows[y] << shift) wordAt(corner + PlanePoint{0, y}) |= bits;
    }
    for (std::size_t y = 0; y < rows.size() && shift != 0; ++y) {
        if (const std::uint64_t bits = rows[y] >> (blockSide - shift))
            wordAt(corner + PlanePoint{blockSide, y}) |= bits;
    }
}

void TreeBuilder::addLeaf(PlanePoint corner, const Leaf& leaf) {
    std::array<std::uint64_t, leafSide> rows{};
    std::ranges::copy(leaf.rows, rows.begin());
    addRows(corner, rows);
}

QuadPtr TreeBuilder::build() const {
    std::vector<Assembler::Entry> entries;
    entries.reserve(m_blocks.size());
    for (const auto& entry : m_blocks) entries.push_back(&entry);
    return Assembler(m_memoryCap).assemble(entries, planeLevel);
}

} // namespace pothole::life
