#include "tile_engine.hpp"

#include "kernel.hpp"
#include "refusals.hpp"
#include "tree_builder.hpp"

#include <limits>

namespace pothole::life {
namespace {

PlanePoint placeAround(PlanePoint place, std::size_t side) {
    return place + PlanePoint{side % 3, side / 3} - PlanePoint{1, 1};
}

constexpr std::size_t facing(std::size_t side) {
    return DownRight - side;
}

/// Of a row of three tiles, the ones that can see these columns of the middle one, as three bits.
unsigned tilesThatSee(std::uint64_t columns) {
    constexpr std::uint64_t leftEdge = lowBits(tileMargin) << tileMargin;
    constexpr std::uint64_t rightEdge = lowBits(tileMargin) << tileWidth;
    return static_cast<unsigned>((columns & leftEdge) != 0) | static_cast<unsigned>(columns != 0) << 1U |
           static_cast<unsigned>((columns & rightEdge) != 0) << 2U;
}

} // namespace

void TileEngine::load(const QuadPtr& tree) {
    constexpr double mostBlocksUnderATile = 4;
    if (censusOf(tree).liveBlocks / mostBlocksUnderATile * tileFootprint > static_cast<double>(m_memoryCap)) {
        throw OverMemoryCap(m_memoryCap);
    }
    m_tiles.clear();
    m_queueLength = 0;
    forEachLeaf(tree, [&](PlanePoint corner, const Leaf& leaf) {
        addLeaf(corner, leaf);
        m_meter.record(cost::quadCopy);
        requireRoom();
    });
    wakeAll();
}

void TileEngine::addLeaf(PlanePoint corner, const Leaf& leaf) {
    // A leaf may straddle two columns of tiles, and two rows.
    for (std::uint64_t column = corner.x / tileWidth; column * tileWidth < corner.x + leafSide; ++column) {
        const std::uint64_t left = column * tileWidth - tileMargin;
        Tile* tile = nullptr;
        for (std::size_t row = 0; row < leafSide; ++row) {
            const std::uint64_t cells = leaf.rows[row];
            const std::uint64_t bits =
                (corner.x >= left ? cells << (corner.x - left) : cells >> (left - corner.x)) & tileColumns;
            if (bits == 0) continue;
            const std::uint64_t y = corner.y + row;
            if (!tile || tile->place.y != y / tileHeight) tile = &tileAt({column, y / tileHeight});
            tile->buffers[m_present][y % tileHeight] |= bits;
        }
    }
}

QuadPtr TileEngine::tree() {
    TreeBuilder builder(std::numeric_limits<std::size_t>::max());
    for (const auto& [place, tile] : m_tiles) {
        builder.addRows({place.x * tileWidth - tileMargin, place.y * tileHeight}, tile.buffers[m_present]);
    }
    m_meter.record(m_tiles.size() * 4 * cost::quadCopy);
    return builder.build();
}

Generation TileEngine::stride(Generation remaining) const {
    if (remaining == 1) return 1;
    const bool settled = m_queueLength == 0;
    return settled ? remaining - remaining % 2 : 2;
}

bool TileEngine::step(Generation remaining) {
    m_meter.spend(cost::tileRound);
    if (m_tiles.size() > m_tidyAt) dropEmptyTiles();
    requireRoom();
    if (stride(remaining) == 1) {
        // What is known about two generations ago says nothing about one, before or after.
        wakeAll();
        visitAwakeTiles(1);
        wakeAll();
    } else {
        visitAwakeTiles(2);
    }
    return true;
}

void TileEngine::visitAwakeTiles(int generations) {
    m_visiting.assign(m_queue.data(), m_queue.data() + m_queueLength);
    m_queueLength = 0;
    for (Tile* tile : m_visiting) tile->queued = false;

    std::array<TileChanges, kernel::mostTilesAtOnce> changes;
    for (std::span<Tile*> rest = m_visiting; !rest.empty();) {
        const auto batch = rest.first(std::min(rest.size(), changes.size()));
        kernel::stepTiles(batch, m_present, generations, changes);
        for (std::size_t i = 0; i < batch.size(); ++i) wakeAround(*batch[i], changes[i]);
        rest = rest.subspan(batch.size());
    }
    m_present = 1 - m_present;
    m_meter.record(m_visiting.size() * cost::tileVisit);
}

void TileEngine::wakeAround(Tile& tile, const TileChanges& changes) {
    const unsigned sides = tilesThatSee(changes.top) << UpLeft | tilesThatSee(changes.anywhere) << Left |
                           tilesThatSee(changes.bottom) << DownLeft;
    for (unsigned missing = sides & tile.missingAround; missing != 0; missing &= missing - 1) {
        tileAt(placeAround(tile.place, static_cast<std::size_t>(std::countr_zero(missing))));
    }
    // Every tile is written down and only a new one counted: a branch here would often be guessed wrong.
    Tile** const queue = m_queue.data();
    std::size_t length = m_queueLength;
    for (unsigned rest = sides; rest != 0; rest &= rest - 1) {
        Tile* const other = tile.around[static_cast<std::size_t>(std::countr_zero(rest))];
        queue[length] = other;
        length += static_cast<std::size_t>(!other->queued);
        other->queued = true;
    }
    m_queueLength = length;
}

/// Treats every live cell as newly born.
void TileEngine::wakeAll() {
    m_visiting.clear();
    for (auto& [place, tile] : m_tiles) m_visiting.push_back(&tile);
    for (Tile* tile : m_visiting) {
        const Tile::Rows& rows = tile->buffers[m_present];
        TileChanges changes{rows[0] | rows[1], 0, rows[tileHeight - 2] | rows[tileHeight - 1]};
        for (const std::uint64_t row : rows) changes.anywhere |= row;
        wakeAround(*tile, changes);
    }
    m_meter.record(m_visiting.size() * cost::tileVisit / 2);
}

Tile& TileEngine::tileAt(PlanePoint place) {
    const auto [entry, isNew] = m_tiles.try_emplace(place);
    Tile& tile = entry->second;
    if (!isNew) return tile;

    tile.place = place;
    for (std::size_t side = 0; side < aroundCount; ++side) {
        const auto other = m_tiles.find(placeAround(place, side));
        if (other == m_tiles.end()) {
            tile.around[side] = &m_nowhere;
            tile.missingAround |= 1U << side;
        } else {
            tile.around[side] = &other->second;
            other->second.around[facing(side)] = &tile;
            other->second.missingAround &= ~(1U << facing(side));
        }
    }
    if (m_queue.size() <= m_tiles.size()) m_queue.resize(2 * m_tiles.size());
    return tile;
}

void TileEngine::dropEmptyTiles() {
    std::erase_if(m_tiles, [&](const auto& entry) {
        const Tile& tile = entry.second;
        if (tile.queued || tile.buffers[m_present] != Tile::Rows{}) return false;
        const auto around = tile.around;
        for (std::size_t side = 0; side < aroundCount; ++side) {
            around[side]->around[facing(side)] = &m_nowhere;
            around[side]->missingAround |= 1U << facing(side);
        }
        return true;
    });
    m_meter.recordCollection();
    constexpr std::size_t fewTiles = 32;
    m_tidyAt = std::min(m_tiles.size() * 3 / 2 + fewTiles, m_memoryCap / tileFootprint);
}

void TileEngine::requireRoom() {
    const std::size_t bytes = m_tiles.size() * tileFootprint;
    if (bytes > m_memoryCap) throw OverMemoryCap(m_memoryCap);
    m_meter.recordMemory(bytes);
}

} // namespace pothole::life
