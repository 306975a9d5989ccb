#pragma once

#include "../race_still.hpp"
#include "map_picture.hpp"
#include "workbench.hpp"

namespace pothole::scenes::editing {

/// One spot of the circuit as a driver will see it, in a corner of the map.
class SceneryPreview {
public:
    /// Nothing for a track that the game would refuse.
    void draw(const MapCanvas& map, const Workbench& bench);

private:
    std::optional<RaceStill> m_picture;
    editor::Draft m_pictured;
    base::Fixed m_picturedAt;
};

} // namespace pothole::scenes::editing
