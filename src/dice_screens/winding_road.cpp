#include "winding_road.hpp"

#include "pothole/base/enum_names.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"

#include <fmt/format.h>

namespace pothole::scenes::dice_race {
namespace {

using namespace gfx;

constexpr int firstTile = dice::startCell - WindingRoad::gridTiles;
constexpr float tileArtSize = 112;

struct Land {
    Color color;
    std::string_view grain;
    std::array<std::string_view, 12> props;
};

constexpr std::array lands{Land{rgb(0x66b04e),
                                "grain_grass",
                                {"palm_0", "palm_1", "palm_3", "banana_0", "bamboo_0", "tree_1", "house_0",
                                 "house_2", "haystack", "water_buffalo", "flowers_0", "bush_0"}},
                           Land{rgb(0xefc47a),
                                "grain_sand",
                                {"dune_1", "dune_3", "cactus_0", "cactus_1", "agave_0", "agave_1", "rock_0",
                                 "rock_2", "dry_bush_0", "casuarina_1", "tent", "goat"}},
                           Land{rgb(0xe4eefb),
                                "grain_snow",
                                {"pine_0", "pine_1", "pine_2", "pine_3", "pine_1", "cabin_0", "snow_rock_0",
                                 "drift_1", "drift_3", "snowman", "logs", "blossom_tree"}}};

} // namespace

WindingRoad::WindingRoad(const Atlas& atlas, const Rect& area, dice::Track track)
    : m_atlas(atlas), m_track(std::move(track)), m_view(area, 1, static_cast<double>(tileArtSize)) {
    // The width that gives the largest tiles.
    std::pair<double, int> best;
    for (m_columns = 6; m_columns <= 20; ++m_columns) {
        m_view.fit(box());
        best = std::max(best, {m_view.tileSize(), -m_columns});
    }
    m_columns = -best.second;
    m_view.fit(box());
}

Tile WindingRoad::tileOf(int cell) const {
    // A leg is a row of road, and the one tile that leads up to the next.
    const int leg = std::max(cell - firstTile, 0) / (m_columns + 1);
    const int along = cell - firstTile - leg * (m_columns + 1);
    const int column = std::min(along, m_columns - 1);
    return {leg % 2 == 0 ? column : m_columns - 1 - column, -2 * leg - (along == m_columns ? 1 : 0)};
}

std::optional<int> WindingRoad::cellOn(Tile tile) const {
    const auto leg = static_cast<int>(-tile.y / 2);
    const auto column = static_cast<int>(leg % 2 == 0 ? tile.x : m_columns - 1 - tile.x);
    const int cell = firstTile + leg * (m_columns + 1) + (tile.y % 2 == 0 ? column : m_columns);
    return cell >= firstTile && cell <= m_track.length() && tileOf(cell) == tile ? std::optional(cell)
                                                                                 : std::nullopt;
}

Vec2 WindingRoad::stepAfter(int cell) const {
    // The finish is never a bend.
    const int from = std::min(cell, m_track.length() - 1);
    return {real(tileOf(from + 1).x - tileOf(from).x), real(tileOf(from + 1).y - tileOf(from).y)};
}

TileBox WindingRoad::box() const {
    return {{0, tileOf(m_track.length()).y}, {m_columns - 1, 0}};
}

WindingRoad::Spot WindingRoad::spotAt(float place) const {
    // A Bézier curve from the edge where the road enters the tile to the one where it leaves.
    const auto cell = static_cast<int>(std::lround(place));
    const float t = place - real(cell) + 0.5F;
    const Vec2 in = stepAfter(cell - 1);
    const Vec2 out = stepAfter(cell);
    const Vec2 forward = mix(in, out, t);
    return {m_view.rectOf(tileOf(cell)).middle() +
                (out * (t * t) - in * ((1 - t) * (1 - t))) * (tileSize() / 2),
            forward * (1 / forward.length())};
}

std::size_t WindingRoad::landOf(std::int64_t row) const {
    // The strips between the legs are shared out evenly, so the land changes under the road.
    const std::int64_t strips = (1 - box().first.y) / 2;
    const std::int64_t strip = std::clamp<std::int64_t>((1 - row) / 2 - 1, 0, strips - 1);
    return static_cast<std::size_t>((2 * strip + 1) * std::ssize(lands) / (2 * strips));
}

void WindingRoad::draw(Canvas& canvas) const {
    drawLand(canvas);
    m_view.drawTiles(canvas, box(), [&](Tile tile, const Rect& area) {
        if (const auto cell = cellOn(tile)) drawTarmac(canvas, *cell, area);
    });
    for (int cell = dice::startCell; cell < m_track.length(); ++cell) drawItem(canvas, cell);
    for (int cell = dice::startCell; cell <= m_track.length(); ++cell) drawLabels(canvas, cell);
}

void WindingRoad::drawLand(Canvas& canvas) const {
    TileView whole = m_view;
    whole.setArea(canvas.bounds());
    whole.pan(m_view.area().middle() - canvas.bounds().middle());
    const TileBox seen = whole.visible();
    whole.drawTiles(canvas, seen, [&](Tile tile, const Rect& area) {
        const std::int64_t above = tile.y % 2 == 0 ? tile.y - 1 : tile.y;
        const Land& land = lands[landOf(tile.y)];
        canvas.picture(m_atlas[land.grain], area, lands[landOf(above)].color, land.color);
    });
    whole.drawTiles(canvas, seen, [&](Tile tile, const Rect& area) {
        if (!cellOn(tile)) drawProp(canvas, tile, area);
    });
}

void WindingRoad::drawProp(Canvas& canvas, Tile tile, const Rect& area) const {
    Noise noise(tile.x, tile.y, m_track.length());
    if (noise.chance(0.22F)) return;
    const auto& props = lands[landOf(tile.y)].props;
    const Sprite& prop = m_atlas[props[noise.below(props.size())]];
    const float scale =
        std::min(1.F, area.width / std::max({prop.source.width * 0.85F, prop.source.height, 84.F}));
    const Vec2 size = Vec2{prop.source.width, prop.source.height} * scale;
    const Vec2 at =
        area.middle() + Vec2{noise.spread(area.width / 7), noise.spread((area.height - size.y) / 2)};
    canvas.picture(prop, Rect::around(at, size.x, size.y), colors::white, colors::white);
}

void WindingRoad::drawTarmac(Canvas& canvas, int cell, const Rect& area) const {
    // The art runs to the right, and its bend turns up.
    const Vec2 in = stepAfter(cell - 1);
    const Vec2 out = stepAfter(cell);
    const Vec2 down = in == out ? Vec2{-in.y, in.x} : out * -1;
    std::string_view art = in == out ? "board_straight" : "board_bend";
    if (cell < dice::startCell) art = "board_grid";
    if (cell == m_track.length()) art = "board_finish";
    const auto corner = [&](float u, float v) {
        const Vec2 offset = in * (u - 0.5F) + down * (v - 0.5F);
        return Corner{
            area.middle() + Vec2{offset.x * area.width, offset.y * area.height}, {u, v}, colors::white};
    };
    canvas.quad(m_atlas[art], {corner(0, 0), corner(1, 0), corner(0, 1), corner(1, 1)});
}

void WindingRoad::drawItem(Canvas& canvas, int cell) const {
    const auto [onRoad, forward] = spotAt(real(cell));
    // In a bend it may move away from the cell's number, but not toward it.
    const Vec2 middle = m_view.rectOf(tileOf(cell)).middle();
    const Vec2 at{std::max(onRoad.x, middle.x), std::max(onRoad.y, middle.y)};
    const int effect = m_track.effectOf(cell);
    const float scale = tileSize() / tileArtSize;
    if (effect < 0) {
        canvas.sprite(m_atlas[fmt::format("pothole_{}", cell % 3)], at,
                      {.scale = scale * (1.05F - 0.05F * real(effect))});
    } else if (effect > 0) {
        canvas.sprite(m_atlas["fuel"], at + Vec2{0, 4 * scale}, {.scale = scale * 0.88F});
    } else {
        canvas.sprite(m_atlas["board_chevron"], onRoad,
                      {colors::white.faded(0.16F), scale, std::atan2(forward.y, forward.x)});
    }
}

void WindingRoad::drawLabels(Canvas& canvas, int cell) const {
    const Vec2 at = m_view.rectOf(tileOf(cell)).middle();
    const float tile = tileSize();
    const float size = std::round(9 + tile * 0.11F);
    const int effect = m_track.effectOf(cell);
    const Rect tag = Rect::around(at + Vec2{0.24F, 0.25F} * tile, size * 1.55F, size * 1.1F);
    if (cell == m_track.length()) {
        fillRounded(canvas, tag, 4, colors::gold);
        drawText(canvas, std::to_string(cell), tag.middle(), {size, colors::ink, Align::Middle, tag.width});
        return;
    }
    // Where a bend cuts the corner off, the number keeps to the road.
    const bool cutOff = stepAfter(cell - 1) - stepAfter(cell) == Vec2{-1, -1};
    const Vec2 corner = cutOff ? Vec2{-0.14F, -0.2F} : Vec2{-0.26F, -0.28F};
    drawText(canvas, std::to_string(cell), at + corner * tile,
             {size - 2, colors::paper.faded(0.85F), Align::Middle, tile, true});
    if (effect == 0) return;
    fillRounded(canvas, tag, 4, effect < 0 ? colors::red : colors::cyan);
    drawText(canvas, fmt::format("{}{}", effect < 0 ? "−" : "+", std::abs(effect)), tag.middle(),
             {size, effect < 0 ? colors::white : colors::ink, Align::Middle, tag.width});
}

} // namespace pothole::scenes::dice_race
