#pragma once

#include "entry.hpp"
#include "scenery.hpp"

namespace pothole::view {

/// Reads a scenery's things as they are asked for, since they may be made of each other.
class ThingReader {
public:
    ThingReader(const Entry& file, Scenery& scenery, SpriteShelf& shelf);

    /// One of the file's `things`, or else a sprite. `where` takes the blame for an unknown name.
    const Thing& named(const std::string& name, const base::JsonValue& where);

private:
    Thing readThing(const Entry& entry);
    Part readPart(const Entry& entry);
    Decal readDecal(const Entry& entry);
    Solid readSolid(const Entry& entry);

    std::optional<base::JsonValue> m_things;
    Scenery& m_scenery;
    SpriteShelf& m_shelf;
};

} // namespace pothole::view
