#include "draw_context.hpp"

namespace pothole::view {
namespace {

using namespace gfx;
using race::Environment;

constexpr float cellWidth = 144;
constexpr float grainHeight = 160;
constexpr std::array<float, 3> paddyHeights{96, 128, 160};
constexpr float paddyBlock = 384; ///< One paddy of each height.
constexpr std::size_t commonPaddies = 5;
constexpr double environmentBlend = 28;
constexpr float pavedHalfWidth = 184; ///< The road and its shoulder hide the ground this far out.
constexpr float grassOuter = 262;
constexpr float canalMiddle = -318;
constexpr double landmarkReach = 44; ///< Metres from its middle to either end.
constexpr auto groundColors = base::enumTable<Environment, Color>({
    {Environment::Countryside, rgb(0x6aab45)},
    {Environment::Desert, rgb(0xe8b565)},
    {Environment::Snow, rgb(0xeef4fb)},
});

Shares<Environment> environmentsAt(const DrawContext& view, double metres, double reach = environmentBlend) {
    return sharesAround(view.state.road, metres, reach, &race::Section::environment);
}

bool isAllCountryside(const DrawContext& view, double metres, double reach) {
    return environmentsAt(view, metres, reach)[Environment::Countryside] > 0.999F;
}

Color groundColorAt(const DrawContext& view, double metres) {
    const Shares<Environment> shares = environmentsAt(view, metres);
    Color color;
    float sum = 0;
    for (const Environment kind : base::valuesOf<Environment>) {
        sum += shares[kind];
        if (shares[kind] > 0) color = mix(color, groundColors[kind], shares[kind] / sum);
    }
    return color * view.light.ambient;
}

/// Landmarks stand on the right. Only a bridge's river takes room on the left too.
double distanceToLandmark(const DrawContext& view, double metres, bool onLeft = false) {
    double nearest = 1000;
    for (const Landmark& landmark : view.landmarks) {
        if (!onLeft || landmark.isBridge) nearest = std::min(nearest, std::abs(landmark.metres - metres));
    }
    return nearest;
}

/// Whether paddies may lie at a spot, with `room` metres to spare.
bool isFarmland(const DrawContext& view, double metres, double room, bool onLeft = false) {
    return isAllCountryside(view, metres, environmentBlend + room) &&
           distanceToLandmark(view, metres, onLeft) > landmarkReach - 14 + room;
}

/// Pixels cost most without a GPU, so whatever the road will cover is left out.
void drawBesideRoad(const DrawContext& view, const Sprite& sprite, const Rect& cell, float halfWidth,
                    Color top, Color bottom) {
    const auto middleAt = [&](float y) { return view.camera.at(view.camera.metresAt(y)).x; };
    const auto [leftmost, rightmost] =
        std::minmax({middleAt(cell.y), middleAt(cell.middle().y), middleAt(cell.bottom())});
    const auto drawPart = [&](float from, float to) {
        if (to <= from) return;
        Sprite part = sprite;
        part.source.x += from - cell.x;
        part.source.width = to - from;
        view.canvas.picture(part, Rect{from, cell.y, to - from, cell.height}.grown(0.05F), top, bottom);
    };
    drawPart(cell.x, std::min(cell.right(), rightmost - halfWidth));
    drawPart(std::max(cell.x, leftmost + halfWidth), cell.right());
}

void drawGrain(const DrawContext& view) {
    const auto rowMetres = static_cast<double>(grainHeight / pixelsPerMetre);
    view.forEachStep(grainHeight, 0, [&](std::int64_t row, double near) {
        const double far = static_cast<double>(row + 1) * rowMetres;
        if (isFarmland(view, (near + far) / 2, 40)) return; // Paddies cover all of it.
        const Sprite& grain = view.art.grains[view.surfaceAt((near + far) / 2).environment];
        const Color top = groundColorAt(view, far);
        const Color bottom = groundColorAt(view, near);
        view.forEachColumn(cellWidth, 0, [&](std::int64_t /*column*/, float x) {
            const Rect cell{x, view.camera.yOf(far), cellWidth, grainHeight};
            drawBesideRoad(view, grain, cell, pavedHalfWidth - 2, top, bottom);
        });
    });
}

void drawPaddyColumn(const DrawContext& view, std::int64_t column, float x) {
    const float stagger = Noise(view.state.seed, column).between(0, paddyBlock);
    view.forEachStep(paddyBlock, paddyBlock, [&](std::int64_t block, double start) {
        Noise noise(view.state.seed, column, block);
        const std::size_t first = noise.below(3);
        const std::size_t stride = 1 + noise.below(2);
        float bottom = view.camera.yOf(start) - stagger;
        for (std::size_t i = 0; i < 3; ++i) {
            const std::size_t size = (first + i * stride) % 3;
            const SpriteBag& kinds = view.art.paddies[size];
            const bool rare = noise.chance(0.2F);
            const Sprite& paddy = kinds[noise.below(rare ? kinds.size() : commonPaddies)];
            const auto raggedness = static_cast<double>(noise.between(10, 28));
            const Rect cell{x, bottom - paddyHeights[size], cellWidth, paddyHeights[size]};
            bottom = cell.y;
            if (cell.overlap(view.visible).isEmpty()) continue;
            const double metres = view.camera.metresAt(cell.middle().y);
            if (!isFarmland(view, metres, raggedness, cell.middle().x < view.camera.at(metres).x)) continue;
            drawBesideRoad(view, paddy, cell, grassOuter - 6, view.light.ambient, view.light.ambient);
        }
    });
}

/// Where the grass beside the road ends, in pixels from its middle.
float bankEdge(const DrawContext& view, double metres, float side) {
    const float wobble = 22 * smoothNoise(metres / 26, side < 0 ? 1 : 2);
    return side * (grassOuter + wobble + (side < 0 ? 96 * canalWidthAt(view, metres) : 0));
}

/// The strip of grass between the road and the paddies, and its shadow on them.
void drawGrassBanks(const DrawContext& view) {
    const Color color = groundColors[Environment::Countryside] * view.light.ambient;
    Sprite grass = view.art.grains[Environment::Countryside];
    grass.source.height = 3 * rowHeight;
    const auto drawWhere = [&](auto isWanted, auto endAt) {
        view.forEachStep(rowHeight, 0, [&](std::int64_t row, double near) {
            for (const float side : {-1.F, 1.F}) {
                if (!isWanted(near, side)) continue;
                drawRibbonRow(view, grass, row, endAt(bankEdge(view, near, side), side),
                              endAt(bankEdge(view, near + metresPerRow, side), side));
            }
        });
    };
    drawWhere([&](double at, float /*side*/) { return isAllCountryside(view, at, environmentBlend - 6); },
              [&](float edge, float side) { return RibbonEnd{pavedHalfWidth * side, edge, color}; });
    view.canvas.setOpaque(false);
    drawWhere([&](double at, float side) { return isFarmland(view, at, 22, side < 0); },
              [](float edge, float side) {
                  return RibbonEnd{edge - side / 2, edge + 5 * side, rgb(0x1d3a14).faded(0.3F)};
              });
}

void drawCanal(const DrawContext& view) {
    const Sprite& canal = view.art.atlas["canal"];
    view.forEachStep(rowHeight, 0, [&](std::int64_t row, double near) {
        const auto end = [&](double metres) {
            const float width = canalWidthAt(view, metres);
            const float middle = mix(-grassOuter, canalMiddle, width);
            const float half = canal.source.width / 2 * std::sqrt(width);
            return RibbonEnd{middle - half, middle + half, view.light.ambient};
        };
        const RibbonEnd nearEnd = end(near);
        const RibbonEnd farEnd = end(near + metresPerRow);
        if (nearEnd.right > nearEnd.left || farEnd.right > farEnd.left)
            drawRibbonRow(view, canal, row, nearEnd, farEnd);
    });
    view.forEachStep(420, 100, [&](std::int64_t step, double metres) {
        Noise noise(view.state.seed, step, 77);
        if (!noise.chance(0.4F) || canalWidthAt(view, metres) < 0.99F) return;
        view.canvas.sprite(noise.pick(view.art.sampans), view.camera.at(metres, canalMiddle),
                           {view.light.ambient, 0.9F, view.camera.headingAt(metres)});
    });
}

void drawLandmarks(const DrawContext& view) {
    constexpr float besideRoad = 228;
    // A sight is worth lighting.
    const Color light = mix(view.light.ambient, rgb(0xfff0d8), 0.55F * view.light.darkness);
    for (const Landmark& landmark : view.landmarks) {
        view.canvas.expect(*landmark.sprite);
        if (!landmark.isBridge) {
            view.canvas.sprite(*landmark.sprite, view.camera.at(landmark.metres, besideRoad), {light});
            continue;
        }
        const Sprite& river = view.art.atlas["landmark_river"];
        view.canvas.expect(river);
        view.forEachColumn(river.source.width, 0, [&](std::int64_t /*column*/, float x) {
            view.canvas.sprite(river, {x, view.camera.yOf(landmark.metres)}, {view.light.ambient});
        });
        view.canvas.sprite(*landmark.sprite, view.camera.at(landmark.metres), {light});
    }
}

} // namespace

double landmarkMiddle(double sectionStart, double sectionEnd) {
    return std::max(sectionEnd - landmarkReach, (sectionStart + sectionEnd) / 2);
}

std::vector<Landmark> landmarksNear(const race::Road& road, const gfx::Atlas& atlas, double metres) {
    constexpr std::size_t mostAtOnce = 4;
    std::vector<Landmark> found;
    forEachSection(
        road, metres - 150, metres + 350, [&](const race::Section& section, double start, double end) {
            const Sprite* sprite = section.landmark ? atlas.find("landmark_" + *section.landmark) : nullptr;
            if (sprite && found.size() < mostAtOnce)
                found.push_back({sprite, landmarkMiddle(start, end), section.landmark == "bridge"});
        });
    return found;
}

float canalWidthAt(const DrawContext& view, double metres) {
    const float wanted =
        ramp(smoothNoise(metres / 190, static_cast<std::uint64_t>(view.state.seed)), 0.42F, 0.52F);
    if (wanted == 0) return 0;
    const float inland = ramp(environmentsAt(view, metres, 90)[Environment::Countryside], 0.85F, 0.99F);
    return std::min({wanted, inland, ramp(real(distanceToLandmark(view, metres)), 45, 70)});
}

void drawRibbonRow(const DrawContext& view, const Sprite& strip, std::int64_t row, RibbonEnd near,
                   RibbonEnd far) {
    const auto rows = static_cast<std::int64_t>(strip.source.height / rowHeight);
    const float bottom = 1 - real((row % rows + rows) % rows) / real(rows);
    const float top = bottom - 1 / real(rows);
    const Vec2 nearMiddle = view.camera.at(static_cast<double>(row) * metresPerRow);
    const Vec2 farMiddle = view.camera.at(static_cast<double>(row + 1) * metresPerRow);
    view.canvas.quad(strip, {{{farMiddle + Vec2{far.left, 0}, {0, top}, far.color},
                              {farMiddle + Vec2{far.right, 0}, {1, top}, far.color},
                              {nearMiddle + Vec2{near.left, 0}, {0, bottom}, near.color},
                              {nearMiddle + Vec2{near.right, 0}, {1, bottom}, near.color}}});
}

void drawGround(const DrawContext& view) {
    {
        const Canvas::Scope scope(view.canvas);
        view.canvas.setOpaque(true);
        view.canvas.setSmooth(view.options.fine);
        drawGrain(view);
        view.forEachColumn(cellWidth, 0,
                           [&](std::int64_t column, float x) { drawPaddyColumn(view, column, x); });
        drawGrassBanks(view);
    }
    drawCanal(view);
    drawLandmarks(view);
}

} // namespace pothole::view
