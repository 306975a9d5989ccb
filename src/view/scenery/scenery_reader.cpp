#include "pothole/base/text_file.hpp"
#include "thing_reader.hpp"
#include "view/units.hpp"

namespace pothole::view {
namespace {

using namespace gfx;

constexpr float noLimit = 10'000;

class SceneryReader {
public:
    SceneryReader(const std::filesystem::path& file, const Atlas& atlas, Scenery& scenery)
        : m_file(base::JsonValue::readFile(file, base::mebibyte)), m_scenery(scenery), m_shelf(atlas),
          m_things(m_file, scenery, m_shelf) {}

    void read() {
        m_file.allowKeys({"barrier", "edge", "road_tint", "light", "lamps", "shadow", "island", "hills",
                          "clockwise", "ground", "things", "sides", "zones"});
        m_scenery.light = m_file.share("light", 0);
        m_scenery.lamps = m_file.color("lamps");
        m_scenery.shadow = m_file.color("shadow");
        m_scenery.hills = m_file.pair("hills", m_scenery.hills);
        m_scenery.isClockwise = m_file.flag("clockwise", true);
        if (const auto tints = m_file.json.find("road_tint")) {
            for (const auto terrain : base::valuesOf<race::Terrain>)
                m_scenery.roadTints[terrain] =
                    Entry(*tints).color(base::nameOf(terrain)).value_or(colors::white);
        }
        if (const auto island = m_file.json.find("island")) {
            for (const auto& [name, odds] : island->members()) {
                const SpriteBag variants = m_shelf.bag(name, odds);
                for (std::size_t i = 0; i < countOf(odds) * 4; ++i)
                    m_scenery.island.push_back(variants[i % variants.size()]);
            }
        }
        readGround();
        for (const base::JsonValue& zone : m_file.json["zones"].elements(1, 100))
            m_scenery.zones.push_back(readZone(Entry(zone)));
        m_scenery.pages = m_shelf.pages;
    }

private:
    static std::size_t countOf(const base::JsonValue& odds) {
        return static_cast<std::size_t>(odds.integer(1, 100));
    }

    Band readBand(const Entry& entry) {
        entry.allowKeys({"from", "height", "color", "texture", "plots", "shade", "water"});
        const float from = numberOf(entry.json["from"]);
        const float height = entry.number("height", 0);
        const std::vector<base::JsonValue> colors = oneOrMore(entry.json["color"], 2);
        const auto plots = entry.json.find("plots");
        const auto tiles = plots ? plots : entry.json.find("texture");
        return {{from, from + 1},
                height,
                height,
                colorOf(colors.front()),
                colorOf(colors.back()),
                tiles ? m_shelf.bag(*tiles) : SpriteBag{},
                plots.has_value(),
                entry.share("shade", 0),
                entry.flag("water")};
    }

    void readGround() {
        std::vector<Band>& bands = m_scenery.bands;
        for (const base::JsonValue& json : m_file.json["ground"].elements(1, 200)) {
            Band band = readBand(Entry(json));
            if (!bands.empty()) {
                if (band.levels.least <= bands.back().levels.least)
                    json["from"].fail("must be more than the one before");
                bands.back().levels.most = band.levels.least;
                bands.back().toHeight = band.fromHeight;
            }
            bands.push_back(std::move(band));
        }
        if (const Band& border = m_scenery.bandAt(0); border.isWater || std::abs(border.heightAt(0)) > 1)
            m_file.json["ground"].fail("level 0 must be land at height 0");
    }

    Planting readPlanting(const Entry& entry, bool isRow) {
        entry.allowKeys({"things", "spacing", isRow ? "offset" : "distance", "levels", "on_level", "chance",
                         "clump", "turn", "extra", "straight"});
        Planting planting{.spacing = toFloat(entry.json["spacing"].number(16, 10'000)),
                          .distance = isRow ? entry.range("offset", {})
                                            : entry.range("distance", {-noLimit, noLimit}),
                          .levels = entry.range("levels", {-noLimit, noLimit}),
                          .chance = entry.share("chance", 1),
                          .clump = entry.share("clump", 0),
                          .extra = entry.share("extra", 0),
                          .facing = entry.choice("turn", isRow ? Facing::Road : Facing::None),
                          .needsStraight = entry.flag("straight"),
                          .salt = ++m_plantings};
        if (const auto level = entry.json.find("on_level")) planting.onLevel = numberOf(*level);
        for (const auto& [name, odds] : entry.json["things"].members()) {
            const Thing& thing = m_things.named(name, odds);
            planting.things.insert(planting.things.end(), countOf(odds), &thing);
            planting.depth = std::max(
                planting.depth, thing.scale.most * (thing.bounds.core.height + 2 * thing.bounds.rounding));
            m_scenery.largestReach = std::max(m_scenery.largestReach, thing.scale.most * thing.reach);
            if (thing.takesRoom())
                m_scenery.largestRoom =
                    std::max(m_scenery.largestRoom, thing.scale.most * thing.room.reach());
        }
        if (planting.things.empty()) entry.json["things"].fail("must not be empty");
        if (isRow)
            m_scenery.furthestRow = std::max(m_scenery.furthestRow, planting.distance.most + planting.depth);
        return planting;
    }

    RoadsideStrip readStrip(const Entry& entry) {
        entry.allowKeys({"sprite", "from", "height", "tint", "opaque"});
        const auto [inner, outer] = entry.pair("height");
        return {m_shelf.bag(entry.json["sprite"]),           entry.number("from", 0), inner, outer,
                entry.color("tint").value_or(colors::white), entry.flag("opaque")};
    }

    static ReliefPoint readReliefPoint(const Entry& entry) {
        const std::vector<base::JsonValue> numbers = entry.json.elements(2, 3);
        return {numberOf(numbers[0]), numberOf(numbers[1]), numbers.size() > 2 ? numberOf(numbers[2]) : 0};
    }

    Side plainSide() {
        const auto edge = m_file.json.find("edge");
        return {.barrier = m_shelf.bag(m_file.json["barrier"]).front(),
                .edge = (edge ? m_shelf.bag(*edge) : m_shelf.bag("edge_asphalt", m_file.json)).front()};
    }

    // NOLINTNEXTLINE(misc-no-recursion): a side is like another, and a loop of them is refused.
    const Side& sideNamed(const base::JsonValue& name) {
        const auto [found, isNew] = m_scenery.sides.try_emplace(name.text());
        if (!isNew && !found->second.barrier.page)
            name.fail(fmt::format("\"{}\" is made of itself", name.text()));
        if (!isNew) return found->second;

        const Entry entry(m_file.json["sides"][name.text()]);
        entry.allowKeys({"like", "relief", "strips", "rows", "scatter", "barrier", "edge"});
        const auto like = entry.json.find("like");
        Side side = like ? sideNamed(*like) : plainSide();
        const auto replace = [&](auto& list, std::string_view key, auto readOne) {
            if (entry.json.find(key)) list.clear();
            for (const Entry& each : entry.entries(key)) list.push_back(readOne(each));
        };
        replace(side.relief, "relief", readReliefPoint);
        replace(side.strips, "strips", [&](const Entry& each) { return readStrip(each); });
        replace(side.rows, "rows", [&](const Entry& each) { return readPlanting(each, true); });
        replace(side.scatters, "scatter", [&](const Entry& each) { return readPlanting(each, false); });
        if (side.relief.empty()) entry.json["relief"].fail("must not be empty");
        std::ranges::sort(side.relief, {}, &ReliefPoint::distance);
        if (const auto barrier = entry.json.find("barrier")) side.barrier = m_shelf.bag(*barrier).front();
        if (const auto edge = entry.json.find("edge")) side.edge = m_shelf.bag(*edge).front();
        return found->second = std::move(side);
    }

    Zone readZone(const Entry& entry) {
        entry.allowKeys({"name", "length", "inside", "outside", "set_pieces"});
        Zone zone{.name = entry.json["name"].text(),
                  .length = toDouble(entry.json["length"].number(10, 10'000))};
        for (const Flank flank : base::valuesOf<Flank>)
            zone.sides[flank] = &sideNamed(entry.json[base::nameOf(flank)]);
        for (const Entry& piece : entry.entries("set_pieces")) {
            piece.allowKeys({"thing", "side", "offset", "along"});
            zone.setPieces.push_back({&m_things.named(piece.json["thing"].text(), piece.json["thing"]),
                                      piece.choice("side", Flank::Outside), piece.number("offset", 0),
                                      piece.number("along", 0)});
        }
        return zone;
    }

    Entry m_file;
    Scenery& m_scenery;
    SpriteShelf m_shelf;
    ThingReader m_things;
    std::uint64_t m_plantings = 0;
};

} // namespace

Scenery::Scenery(const std::filesystem::path& file, const Atlas& atlas) {
    SceneryReader(file, atlas, *this).read();
}

} // namespace pothole::view
