#include "ground.hpp"

#include "pothole/gfx/wash.hpp"
#include "verge.hpp"

// Marching squares. Every triangle costs time without a GPU, so squares that look alike are joined.
namespace pothole::view {
namespace {

using namespace gfx;

/// A node of the grid, or a point between two.
struct Sample {
    Vec2 at; ///< In nodes, from the cell's corner.
    float level;
    float sunniness; ///< From -1 to 1.
    float borderShare;
    Color borderColor;
    float light;
};
using Polygon = std::vector<Sample>;

Sample between(const Sample& from, const Sample& to, float level) {
    const float share = ramp(level, from.level, to.level);
    return {mix(from.at, to.at, share),
            level,
            mix(from.sunniness, to.sunniness, share),
            mix(from.borderShare, to.borderShare, share),
            mix(from.borderColor, to.borderColor, share),
            mix(from.light, to.light, share)};
}

/// Gives the part of a polygon that is below a level, and leaves the rest.
Polygon takeBelow(Polygon& polygon, float level) {
    Polygon below;
    Polygon above;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Sample& from = polygon[i];
        const Sample& to = polygon[(i + 1) % polygon.size()];
        (from.level < level ? below : above).push_back(from);
        if ((from.level < level) != (to.level < level))
            below.push_back(above.emplace_back(between(from, to, level)));
    }
    polygon = std::move(above);
    return below;
}

struct Tile {
    const Sprite* sprite = nullptr;
    Vec2 corner; ///< In nodes, from the cell's corner.
    Vec2 size;

    bool operator==(const Tile&) const = default;
};

/// What a square of the grid looks like, if it is the same all over.
struct Plainness {
    const Band* band;
    Tile tile;

    bool operator==(const Plainness&) const = default;
};

class GroundCutter {
public:
    GroundCutter(Relief& relief, GridPlace cell, std::uint64_t seed)
        : m_relief(relief), m_first{cell.column * nodesPerCell, cell.row * nodesPerCell}, m_seed(seed) {}

    std::vector<Sheet> cut() {
        for (int row = 0; row < nodesPerCell; ++row) {
            for (int column = 0; column < nodesPerCell; ++column) cutSquare(column, row);
        }
        for (int row = 0; row < nodesPerCell; ++row) {
            for (int column = 0; column < nodesPerCell; ++column) joinFrom(column, row);
        }
        return std::move(m_sheets);
    }

private:
    const Relief::Node& node(int column, int row) { return m_relief.node(m_first.moved(column, row)); }
    std::optional<Plainness>& plainness(int column, int row) {
        return m_plain[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)];
    }

    bool isBesideOtherScenery(int column, int row) {
        for (int around = 0; around < 9; ++around) {
            if (node(column + around % 3 - 1, row + around / 3 - 1).scenery != node(column, row).scenery)
                return true;
        }
        return false;
    }

    Sample sampleAt(int column, int row) {
        const Relief::Node& here = node(column, row);
        // Two sceneries agree on the height of level 0 only, and at any other a crack would open.
        if (isBesideOtherScenery(column, row))
            return {{real(column), real(row)}, 0, 0, 1, here.borderColor, here.light};
        const Vec2 slope{node(column + 1, row).level - node(column - 1, row).level,
                         node(column, row + 1).level - node(column, row - 1).level};
        constexpr float gentle = 0.15F; // Levels over two nodes.
        return {{real(column), real(row)}, here.level,       -dot(slope, sunward) / (slope.length() + gentle),
                here.borderShare,          here.borderColor, here.light};
    }

    Polygon rectangle(int left, int top, int right, int bottom) {
        return {sampleAt(left, top), sampleAt(right, top), sampleAt(right, bottom), sampleAt(left, bottom)};
    }

    Tile tileOf(const Band& band, int column, int row) const {
        if (band.tiles.empty()) return {};
        const auto nodesOver = [](float pixels) {
            return std::max<std::int64_t>(1, std::lround(pixels / nodeSpacing));
        };
        const std::int64_t width = nodesOver(band.tiles.front().source.width);
        const std::int64_t height = nodesOver(band.tiles.front().source.height);
        const std::int64_t intoWidth = wrapped(m_first.column + column, width);
        const std::int64_t left = m_first.column + column - intoWidth;
        const auto stagger = static_cast<std::int64_t>(band.isStaggered ? Noise(m_seed, left).below(16) : 0);
        const std::int64_t intoHeight = wrapped(m_first.row + row + stagger, height);
        return {&Noise(m_seed, left, m_first.row + row - intoHeight).pick(band.tiles),
                {real(column - intoWidth), real(row - intoHeight)},
                {real(width), real(height)}};
    }

    bool isUnderRoad(int column, int row) {
        return std::ranges::all_of(std::array{0, 1, 2, 3}, [&](int corner) {
            const Relief::Node& at = node(column + corner % 2, row + corner / 2);
            return at.clearance < shoulderWidth - 8 &&
                   std::abs(at.scenery->bandAt(at.level).heightAt(at.level)) < 1;
        });
    }

    void cutSquare(int column, int row) {
        if (isUnderRoad(column, row)) return;
        Polygon rest = rectangle(column, row, column + 1, row + 1);
        const bool isBorder =
            std::ranges::any_of(rest, [](const Sample& sample) { return sample.borderShare > 0; });
        const Scenery& scenery = *node(column, row).scenery;
        const auto [lowest, highest] = std::ranges::minmax(rest, {}, &Sample::level);
        const Band* band = &scenery.bandAt(lowest.level);
        const Band* last = &scenery.bandAt(highest.level);
        const auto tileFor = [&](const Band& of) { return isBorder ? Tile{} : tileOf(of, column, row); };
        if (band == last && !isBorder && looksEven(*band)) {
            plainness(column, row) = {band, tileFor(*band)};
            return;
        }
        for (; band != last; ++band) add(*band, tileFor(*band), takeBelow(rest, band->levels.most));
        add(*last, tileFor(*last), rest);
    }

    static bool looksEven(const Band& band) {
        return band.shade == 0 && band.fromHeight == band.toHeight &&
               (!band.tiles.empty() || band.fromColor == band.toColor);
    }

    /// Takes as large a rectangle of like squares as it can.
    void joinFrom(int left, int top) {
        const std::optional<Plainness> look = plainness(left, top);
        if (!look) return;
        int right = left + 1;
        while (right < nodesPerCell && plainness(right, top) == look) ++right;
        int bottom = top;
        for (; bottom < nodesPerCell; ++bottom) {
            const auto run = std::span(&plainness(left, bottom), static_cast<std::size_t>(right - left));
            if (std::ranges::count(run, look) != right - left) break;
            std::ranges::fill(run, std::nullopt);
        }
        // A little too large, or cracks would open where it meets smaller pieces.
        constexpr float swell = 0.4F / nodeSpacing;
        Polygon whole = rectangle(left, top, right, bottom);
        for (Sample& corner : whole)
            corner.at +=
                Vec2{corner.at.x > real(left) ? swell : -swell, corner.at.y > real(top) ? swell : -swell};
        add(*look->band, look->tile, whole);
    }

    void add(const Band& band, const Tile& tile, const Polygon& polygon) {
        const auto corner = [&](std::size_t index) {
            const Sample& sample = polygon[index];
            const Vec2 onTile = sample.at - tile.corner;
            const Color own = tile.sprite ? colors::white : band.colorAt(sample.level);
            // A tile cannot be made lighter than it is.
            const Color shaded =
                own.shaded(1 + band.shade * 0.5F * (sample.sunniness - (tile.sprite ? 1.F : 0.F)));
            return PatchCorner{m_first.corner(nodeSpacing) + sample.at * nodeSpacing,
                               tile.sprite ? Vec2{onTile.x / tile.size.x, onTile.y / tile.size.y} : Vec2{},
                               mix(shaded, sample.borderColor, sample.borderShare), sample.light,
                               band.heightAt(sample.level)};
        };
        const bool isTextured = tile.sprite != nullptr;
        auto sheet = std::ranges::find_if(
            m_sheets, [&](const Sheet& each) { return each.band == &band && each.isTextured == isTextured; });
        if (sheet == m_sheets.end())
            sheet = m_sheets.insert(sheet, {&band, isTextured, Patches(m_first.corner(nodeSpacing))});
        for (std::size_t i = 1; i + 1 < polygon.size(); i += 2) {
            const std::array corners{corner(i), corner(0), corner(i + 1),
                                     corner(std::min(i + 2, polygon.size() - 1))};
            sheet->patches.add(isTextured ? *tile.sprite : untextured(),
                               std::span(corners).first(i + 2 < polygon.size() ? 4 : 3));
        }
    }

    Relief& m_relief;
    GridPlace m_first;
    std::uint64_t m_seed;
    std::array<std::array<std::optional<Plainness>, nodesPerCell>, nodesPerCell> m_plain;
    std::vector<Sheet> m_sheets;
};

} // namespace

void Sheet::draw(const DrawContext& view) const {
    patches.draw(view,
                 {.plain = isTextured && view.isLean() ? std::optional(band->fromColor) : std::nullopt});
}

std::vector<Sheet> layGround(Relief& relief, GridPlace cell, std::uint64_t seed) {
    return GroundCutter(relief, cell, seed).cut();
}

} // namespace pothole::view
