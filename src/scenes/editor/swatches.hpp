#pragma once

#include "toolbox.hpp"

namespace pothole::scenes::editing {

/// The picture on an entry's tile.
void drawSwatch(gfx::Canvas& canvas, const gfx::Atlas& atlas, const PaletteEntry& entry,
                const gfx::Rect& tile);

} // namespace pothole::scenes::editing
