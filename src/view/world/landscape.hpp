#pragma once

#include "site.hpp"

#include <map>

namespace pothole::view {

/// All of the world that stands still, for one camera. Each cell of the ground and each stretch of the road
/// is laid out when it first comes near the view. A circuit keeps them; an open road forgets those it has
/// left behind.
class Landscape {
public:
    /// Finds the blocks that the view touches.
    void prepare(const DrawContext& view);

    /// From `first` up to and including `last`.
    void draw(const DrawContext& view, Layer first, Layer last) const;

    std::span<const Landmark> landmarks() const { return m_landmarks; }

private:
    struct Kept {
        Block block;
        bool inView = false;
    };
    /// A cell's row and column, or a stretch's number and none.
    using Key = std::pair<std::int64_t, std::optional<std::int64_t>>;

    template <class Lay>
    void show(const Key& key, GroundPoint origin, Lay lay);
    void showGround(const Site& site, const Camera& camera);
    void showRoad(const Site& site, const Camera& camera);

    std::vector<Landmark> m_landmarks;
    std::optional<RacingLine> m_racingLine;
    std::map<Key, Kept> m_blocks; // In a fixed order, so that what overlaps never changes places.
    std::vector<const Block*> m_inView;
};

} // namespace pothole::view
