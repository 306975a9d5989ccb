#include "quad.hpp"

#include <algorithm>
#include <vector>

namespace pothole::life {
namespace {

void visitLeaves(const Quad* quad, int level, PlanePoint corner,
                 const std::function<void(PlanePoint, const Leaf&)>& visit) {
    if (!quad) return;
    if (level == leafLevel) {
        visit(corner, quad->leaf());
        return;
    }
    for (std::size_t q = 0; q < quadrantCount; ++q) {
        visitLeaves(quad->children()[q].get(), level - 1, corner + offsetOf(q, level), visit);
    }
}

/// Reads a tree in rows, by halving horizontal bands of squares until they are one leaf high.
class RunScanner {
public:
    struct Square {
        std::uint64_t x;
        const Quad* quad;
    };

    explicit RunScanner(const std::function<void(PlanePoint, std::uint64_t)>& visit) : m_visit(visit) {}

    void scanBand(const std::vector<Square>& band, int level, std::uint64_t y) {
        if (band.empty()) return;
        if (level == leafLevel) {
            for (std::size_t row = 0; row < leafSide; ++row) scanRow(band, row, y + row);
            return;
        }
        for (const std::size_t west : {NorthWest, SouthWest}) {
            std::vector<Square> half;
            for (const auto& [x, quad] : band) {
                for (const std::size_t q : {west, west + 1}) {
                    if (const auto& child = quad->children()[q])
                        half.push_back({x + offsetOf(q, level).x, child.get()});
                }
            }
            scanBand(half, level - 1, y + offsetOf(west, level).y);
        }
    }

private:
    void scanRow(const std::vector<Square>& leaves, std::size_t row, std::uint64_t y) {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        for (const auto& [left, quad] : leaves) {
            for (unsigned bits = quad->leaf().rows[row]; bits != 0; bits &= bits - 1) {
                const std::uint64_t x = left + static_cast<unsigned>(std::countr_zero(bits));
                if (x != end) {
                    if (end != start) m_visit({start, y}, end - start);
                    start = x;
                }
                end = x + 1;
            }
        }
        if (end != start) m_visit({start, y}, end - start);
    }

    const std::function<void(PlanePoint, std::uint64_t)>& m_visit;
};

} // namespace

QuadPtr Quad::make(const Leaf& leaf) {
    return leaf == Leaf{} ? nullptr : std::make_shared<Quad>(leaf);
}

QuadPtr Quad::make(int level, Children children) {
    return children == Children{} ? nullptr : std::make_shared<Quad>(level, std::move(children));
}

Quad::Quad(int level, Children children) : m_content(std::move(children)) {
    for (std::size_t q = 0; q < quadrantCount; ++q) {
        if (const QuadPtr& child = this->children()[q]) m_census.add(child->m_census, offsetOf(q, level));
    }
    if (level == blockLevel) m_census.liveBlocks = 1;
}

void forEachLeaf(const QuadPtr& tree, const std::function<void(PlanePoint, const Leaf&)>& visit) {
    visitLeaves(tree.get(), planeLevel, {}, visit);
}

void forEachRun(const QuadPtr& tree, const std::function<void(PlanePoint, std::uint64_t)>& visit) {
    if (tree) RunScanner(visit).scanBand({{0, tree.get()}}, planeLevel, 0);
}

} // namespace pothole::life
