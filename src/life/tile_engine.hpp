#pragma once

#include "engine.hpp"
#include "tile.hpp"

#include <unordered_map>
#include <vector>

namespace pothole::life {

/// The engine for chaos: computes every cell that might change, a tile at a time.
///
/// A visit takes a tile two generations on. If no cell in or near a tile differs from two generations ago,
/// it will not differ in two more, so still lifes and blinkers are left asleep.
class TileEngine final : public Engine {
public:
    /// How many tiles a live block turns into: its area, and a share of the tiles that it only touches.
    static constexpr double tilesPerBlock = 2.5;

    /// What a tile costs, with its entries in the hash table and the queues.
    static constexpr std::size_t tileFootprint = sizeof(Tile) + 96;

    TileEngine(std::size_t memoryCap, WorkMeter& meter) : m_memoryCap(memoryCap), m_meter(meter) {}

    void load(const QuadPtr& tree) override;
    QuadPtr tree() override;
    Generation stride(Generation remaining) const override;
    bool step(Generation remaining) override;

    std::size_t awakeTiles() const { return m_queueLength; }

private:
    Tile& tileAt(PlanePoint place);
    void addLeaf(PlanePoint corner, const Leaf& leaf);
    void visitAwakeTiles(int generations);
    void wakeAround(Tile& tile, const TileChanges& changes);
    void wakeAll();
    void dropEmptyTiles();
    void requireRoom();

    std::size_t m_memoryCap;
    WorkMeter& m_meter;
    std::unordered_map<PlanePoint, Tile, PlanePointHash>
        m_tiles; // Its elements never move, so tiles can point at each other.
    Tile m_nowhere;
    std::size_t m_present = 0;
    std::vector<Tile*> m_visiting;
    std::vector<Tile*> m_queue; // Always longer than there are tiles; m_queueLength of it is in use.
    std::size_t m_queueLength = 0;
    std::size_t m_tidyAt = 0;
};

} // namespace pothole::life
