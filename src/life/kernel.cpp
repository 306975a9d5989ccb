// Highway includes this file once for each instruction set, and picks among the copies at run time.
#include "kernel.hpp"

#include "pothole/base/error.hpp"
#include "pothole/life/vector_units.hpp"

// clang-format off
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "kernel.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>
// clang-format on

HWY_BEFORE_NAMESPACE();
namespace pothole::life::kernel::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// The rule for every bit of every lane at once. Each lane is a row of cells, and numbers are added as a
/// circuit would add them, with one vector for their ones and another for their twos.
template <class Vector>
HWY_INLINE Vector nextGeneration(Vector above, Vector row, Vector below) {
    const Vector pairOnes = hn::Xor(above, below);
    const Vector pairTwos = hn::And(above, below);
    const Vector columnOnes = hn::Xor(pairOnes, row);
    const Vector columnTwos = hn::OrAnd(pairTwos, pairOnes, row);

    // A cell's neighbours are the column to its left, the one to its right, and the pair above and below.
    const Vector leftOnes = hn::Add(columnOnes, columnOnes);
    const Vector leftTwos = hn::Add(columnTwos, columnTwos);
    const Vector rightOnes = hn::ShiftRight<1>(columnOnes);
    const Vector rightTwos = hn::ShiftRight<1>(columnTwos);

    const Vector sideOnes = hn::Xor(leftOnes, rightOnes);
    const Vector odd = hn::Xor(sideOnes, pairOnes);
    const Vector carry = hn::OrAnd(hn::And(leftOnes, rightOnes), sideOnes, pairOnes);

    // Two or three neighbours means that exactly one of the four twos is set.
    const Vector oddTwos = hn::Xor(hn::Xor(leftTwos, rightTwos), hn::Xor(pairTwos, carry));
    const Vector oneHalfOnly = hn::Xor(hn::Or(leftTwos, rightTwos), hn::Or(pairTwos, carry));
    return hn::And(hn::And(oddTwos, oneHalfOnly), hn::Or(odd, row));
}

/// The next generation of the rows that start at `rows`. Reads one row more on either side.
template <class Tag, class Row>
HWY_INLINE auto nextRows(Tag tag, const Row* rows) {
    return nextGeneration(hn::LoadU(tag, rows - 1), hn::LoadU(tag, rows), hn::LoadU(tag, rows + 1));
}

Leaf stepLeaves(const Leaf& northWest, const Leaf& northEast, const Leaf& southWest, const Leaf& southEast,
                int generations) {
    const hn::CappedTag<std::uint32_t, 8> wide;
    const hn::Rebind<std::uint16_t, decltype(wide)> narrow;
    const std::size_t lanes = hn::Lanes(wide);
    constexpr std::size_t side = 2 * leafSide;

    alignas(32) std::array<std::array<std::uint32_t, side + 16>, 2> buffers;
    std::uint32_t* now = buffers[0].data() + 8;
    std::uint32_t* next = buffers[1].data() + 8;
    now[-1] = now[side] = next[-1] = next[side] = 0;
    for (std::size_t y = 0; y < leafSide; y += lanes) {
        const auto load = [&](const Leaf& leaf)
                              HWY_ATTR { return hn::PromoteTo(wide, hn::LoadU(narrow, &leaf.rows[y])); };
        hn::Store(hn::Or(load(northWest), hn::ShiftLeft<16>(load(northEast))), wide, now + y);
        hn::Store(hn::Or(load(southWest), hn::ShiftLeft<16>(load(southEast))), wide, now + leafSide + y);
    }
    for (int generation = 0; generation < generations; ++generation) {
        for (std::size_t y = 0; y < side; y += lanes) hn::Store(nextRows(wide, now + y), wide, next + y);
        std::swap(now, next);
    }
    Leaf middle;
    for (std::size_t y = 0; y < leafSide; ++y) middle.rows[y] = static_cast<std::uint16_t>(now[y + 8] >> 8U);
    return middle;
}

using RowsTag = hn::CappedTag<std::uint64_t, 4>;

constexpr std::size_t framedHeight = tileHeight + 2 * tileMargin;

/// Copies `Count` rows of the tile `middle`, with their margins filled from the tiles on either side.
template <std::size_t Count>
HWY_INLINE void frameRows(const Tile& tile, Around middle, std::size_t present, std::size_t firstRow,
                          std::uint64_t* framed) {
    const hn::CappedTag<std::uint64_t, std::min<std::size_t>(Count, 4)> tag;
    const std::uint64_t* left = &tile.around[middle - 1]->buffers[present][firstRow];
    const std::uint64_t* own = &tile.around[middle]->buffers[present][firstRow];
    const std::uint64_t* right = &tile.around[middle + 1]->buffers[present][firstRow];
    for (std::size_t y = 0; y < Count; y += hn::Lanes(tag)) {
        const auto leftMargin = hn::ShiftRight<tileWidth>(hn::LoadU(tag, left + y));
        const auto rightMargin = hn::ShiftLeft<tileWidth>(hn::LoadU(tag, right + y));
        hn::StoreU(hn::Or3(leftMargin, hn::LoadU(tag, own + y), rightMargin), tag, framed + y);
    }
}

/// Computes the last generation of a visit straight into the tile.
HWY_INLINE TileChanges finishTile(Tile& tile, std::size_t present, const std::uint64_t* rows) {
    const RowsTag tag;
    const Tile::Rows& before = tile.buffers[present];
    Tile::Rows& after = tile.buffers[1 - present];
    auto changed = hn::Zero(tag);
    for (std::size_t y = 0; y < tileHeight; y += hn::Lanes(tag)) {
        const auto next = hn::And(nextRows(tag, rows + y), hn::Set(tag, tileColumns));
        changed = hn::Or(changed, hn::Xor(next, hn::Load(tag, &before[y])));
        hn::Store(next, tag, &after[y]);
    }
    alignas(32) std::array<std::uint64_t, 4> lanes{};
    hn::Store(changed, tag, lanes.data());
    const auto changeOfPair = [&](std::size_t y) {
        return (before[y] ^ after[y]) | (before[y + 1] ^ after[y + 1]);
    };
    return {changeOfPair(0), lanes[0] | lanes[1] | lanes[2] | lanes[3],
            changeOfPair(tileHeight - tileMargin)};
}

/// The tiles are stacked into one strip and stepped pass by pass. A pass reads rows at other offsets than
/// the pass before wrote them, which stalls the processor unless some time lies between the two.
void stepTiles(std::span<Tile* const> tiles, std::size_t present, int generations,
               std::span<TileChanges> changes) {
    const RowsTag tag;
    constexpr std::size_t padding = 4;
    using Strip = std::array<std::uint64_t, mostTilesAtOnce * framedHeight + 2 * padding>;
    alignas(32) Strip framedStrip;
    alignas(32) Strip halfwayStrip;
    std::uint64_t* const framed = framedStrip.data() + padding;
    std::uint64_t* const halfway = halfwayStrip.data() + padding;
    const std::size_t height = tiles.size() * framedHeight;

    *(framed - 1) = framed[height] = 0;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        std::uint64_t* const rows = framed + i * framedHeight;
        frameRows<tileMargin>(*tiles[i], Up, present, tileHeight - tileMargin, rows);
        frameRows<tileHeight>(*tiles[i], Self, present, 0, rows + tileMargin);
        frameRows<tileMargin>(*tiles[i], Down, present, 0, rows + tileMargin + tileHeight);
    }
    if (generations == 2) {
        for (std::size_t y = 0; y < height; y += hn::Lanes(tag))
            hn::Store(nextRows(tag, framed + y), tag, halfway + y);
    }
    const std::uint64_t* const lastButOne = generations == 2 ? halfway : framed;
    for (std::size_t i = 0; i < tiles.size(); ++i) {
        changes[i] = finishTile(*tiles[i], present, lastButOne + i * framedHeight + tileMargin);
    }
}

} // namespace pothole::life::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace pothole::life {
namespace kernel {

HWY_EXPORT(stepLeaves);
HWY_EXPORT(stepTiles);

Leaf stepLeaves(const Leaf& northWest, const Leaf& northEast, const Leaf& southWest, const Leaf& southEast,
                int generations) {
    return HWY_DYNAMIC_DISPATCH(stepLeaves)(northWest, northEast, southWest, southEast, generations);
}

void stepTiles(std::span<Tile* const> tiles, std::size_t present, int generations,
               std::span<TileChanges> changes) {
    HWY_DYNAMIC_DISPATCH(stepTiles)(tiles, present, generations, changes);
}

} // namespace kernel

std::vector<std::string> vectorUnits() {
    std::vector<std::string> units;
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets())
        units.emplace_back(hwy::TargetName(target));
    return units;
}

VectorUnitChoice::VectorUnitChoice(std::string_view unit) {
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        if (unit != hwy::TargetName(target)) continue;
        hwy::SetSupportedTargetsForTest(target);
        return;
    }
    base::fail("this processor has no vector unit called {}", unit);
}

VectorUnitChoice::~VectorUnitChoice() {
    hwy::SetSupportedTargetsForTest(0);
}

} // namespace pothole::life
#endif
