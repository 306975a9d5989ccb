#include "thing_reader.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float radiansPerDegree = pi / 180;

Cycle cycleOf(const Entry& entry, std::string_view key) {
    const auto found = entry.json.find(key);
    if (!found) return {};
    const std::vector<float> numbers = numbersOf(*found, 3);
    return {{numbers[0], numbers[1]}, numbers[2]};
}

std::vector<Vec2> ringOf(int sides) {
    if (sides == 4) return {{-1, 1}, {1, 1}, {1, -1}, {-1, -1}};
    std::vector<Vec2> ring(static_cast<std::size_t>(sides));
    for (std::size_t i = 0; i < ring.size(); ++i)
        ring[i] = Vec2{0, 1}.rotated(pi * (1 - 2 * real(i)) / real(sides));
    return ring;
}

} // namespace

ThingReader::ThingReader(const Entry& file, Scenery& scenery, SpriteShelf& shelf)
    : m_things(file.json.find("things")), m_scenery(scenery), m_shelf(shelf) {}

// NOLINTBEGIN(misc-no-recursion): a thing is made of things, and a loop of them is refused.
const Thing& ThingReader::named(const std::string& name, const base::JsonValue& where) {
    const auto [found, isNew] = m_scenery.things.try_emplace(name);
    Thing& thing = found->second;
    if (!isNew && thing.parts.empty()) where.fail(fmt::format("\"{}\" is made of itself", name));
    if (!isNew) return thing;

    const std::size_t number = m_scenery.things.size();
    if (const auto json = m_things ? m_things->find(name) : std::nullopt) {
        thing = readThing(Entry(*json));
    } else {
        thing.parts = {{.shape = Decal{.sprites = m_shelf.bag(name, where)}, .light = m_scenery.light}};
        measure(thing);
    }
    thing.number = number;
    return thing;
}

Thing ThingReader::readThing(const Entry& entry) {
    Thing thing{.footing = entry.choice("stands", Footing::Land),
                .isFlat = entry.flag("flat"),
                .scale = entry.range("scale", {1, 1}),
                .rise = entry.range("rise", {1, 1})};
    for (const Entry& part : entry.entries("parts")) thing.parts.push_back(readPart(part));
    if (thing.parts.empty()) {
        thing.parts.push_back(readPart(entry));
    } else {
        entry.allowKeys({"parts", "stands", "flat", "room", "scale", "rise"});
    }
    measure(thing);
    if (entry.json.find("room")) {
        const Vec2 size = entry.pair("room");
        thing.room = {Rect::around({}, size.x, size.y)};
    }
    return thing;
}

Part ThingReader::readPart(const Entry& entry) {
    entry.allowKeys({"stands", "flat",  "room",   "scale", "rise",   "at",    "angle", "height",
                     "tint",   "light", "chance", "extra", "sprite", "zoom",  "glow",  "spin",
                     "sway",   "drift", "travel", "blink", "phase",  "walls", "size",  "sides",
                     "rough",  "top",   "lean",   "roof",  "cable",  "to",    "pool",  "thing"});
    const Vec2 heights = entry.pair("height");
    Part part{.at = entry.pair("at"),
              .angle = entry.number("angle", 0) * radiansPerDegree,
              .fromHeight = heights.x,
              .toHeight = heights.y,
              .light = entry.share("light", m_scenery.light),
              .chance = entry.share("chance", 1),
              .isExtra = entry.flag("extra")};
    if (const auto tint = entry.json.find("tint")) {
        const std::vector<base::JsonValue> tints = oneOrMore(*tint, 32);
        part.tints.resize(tints.size());
        std::ranges::transform(tints, part.tints.begin(), colorOf);
    }
    if (entry.json.find("walls")) {
        part.shape = readSolid(entry);
        if (!entry.json["height"].isList()) part.fromHeight = 0;
    } else if (const auto cable = entry.json.find("cable")) {
        const std::vector<float> to = numbersOf(entry.json["to"], 3);
        part.shape = Cable{m_shelf.bag(*cable), {to[0], to[1]}};
        part.toHeight = to[2];
    } else if (entry.json.find("pool")) {
        part.shape = Pool{entry.pair("pool")};
    } else if (const auto child = entry.json.find("thing")) {
        part.shape = &named(child->text(), *child);
    } else {
        part.shape = readDecal(entry);
    }
    return part;
}
// NOLINTEND(misc-no-recursion)

Decal ThingReader::readDecal(const Entry& entry) {
    const auto [swayDegrees, swaySeconds] = entry.pair("sway");
    return {.sprites = m_shelf.bag(entry.json["sprite"]),
            .zoom = entry.number("zoom", 1),
            .glows = entry.flag("glow"),
            .spin = entry.number("spin", 0),
            .sway = {{swayDegrees * radiansPerDegree, 0}, swaySeconds},
            .drift = cycleOf(entry, "drift"),
            .travel = cycleOf(entry, "travel"),
            .blinkSeconds = entry.number("blink", 0),
            .phase = entry.json.find("phase") ? std::optional(entry.share("phase", 0)) : std::nullopt};
}

Solid ThingReader::readSolid(const Entry& entry) {
    const auto sides = entry.json.find("sides");
    const std::vector<float> size = numbersOf(entry.json["size"], 2);
    Solid solid{.ring = ringOf(sides ? sides->integer(3, mostSides) : 4),
                .halfSize = {size[0] / 2, size[1] / 2},
                .rough = entry.share("rough", 0),
                .top = entry.pair("top", {1, 1}),
                .lean = entry.pair("lean")};
    for (const base::JsonValue& wall : oneOrMore(entry.json["walls"], mostSides))
        solid.walls.push_back(m_shelf.bag(wall));
    if (const auto roof = entry.json.find("roof")) solid.roof = m_shelf.bag(*roof);
    return solid;
}

} // namespace pothole::view
