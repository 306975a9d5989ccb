#include "sky_board.hpp"

#include "pothole/gfx/shapes.hpp"
#include "pothole/gfx/text.hpp"
#include "pothole/plane/likelihood.hpp"

#include <fmt/format.h>

#include <utility>

namespace pothole::scenes::plane_hunt {
namespace {

using namespace gfx;

constexpr float cellArtSize = 56;
constexpr float partingSeconds = 0.45F;
constexpr float fireballSeconds = 0.5F;
constexpr float wordSeconds = 0.9F;

Tile tileOf(plane::Cell cell) {
    return {cell.column, cell.row};
}

plane::Cell cellOf(Tile tile) {
    return {static_cast<int>(tile.y), static_cast<int>(tile.x)};
}

} // namespace

SkyBoard::SkyBoard(const Atlas& atlas, const Rect& area, const plane::Hunt& hunt,
                   const plane::Placement* target)
    : m_atlas(atlas), m_hunt(hunt), m_target(target), m_clouds(atlas.variants("cloud")),
      m_fires(atlas.variants("fire")), m_fireballs(atlas.variants("fireball")), m_view(area.grown(20), 1, 76),
      m_partedAt(hunt.map().rows(), hunt.map().columns()),
      m_aim{(hunt.map().rows() - 1) / 2, (hunt.map().columns() - 1) / 2} {
    m_view.fit(box(), 20);
    m_crosshair = middleOf(m_aim);
}

TileBox SkyBoard::box() const {
    return {{0, 0}, {m_hunt.map().columns() - 1, m_hunt.map().rows() - 1}};
}

Vec2 SkyBoard::middleOf(plane::Cell cell) const {
    return m_view.rectOf(tileOf(cell)).middle();
}

float SkyBoard::scale() const {
    return real(m_view.tileSize()) / cellArtSize;
}

std::optional<plane::Cell> SkyBoard::cellAt(Vec2 point) const {
    const Tile tile = m_view.tileAt(point);
    return box().contains(tile) ? std::optional(cellOf(tile)) : std::nullopt;
}

void SkyBoard::show(const plane::Shot& shot, std::string word) {
    m_aim = shot.cell;
    m_lastShot = shot;
    m_lastWord = std::move(word);
    m_sinceShot = 0;
    m_partedAt[shot.cell] = m_partedAt[shot.cell].value_or(m_time);
    burst(middleOf(shot.cell), shot.hit);
    setHinted(m_chances.has_value());
}

void SkyBoard::reveal() {
    m_revealedAt = m_time;
    m_chances.reset();
    for (const plane::Cell cell : m_partedAt.cells()) {
        const float delay = 0.25F + (middleOf(cell) - middleOf(m_aim)).length() / 900;
        m_partedAt[cell] = m_partedAt[cell].value_or(m_time + delay);
    }
}

void SkyBoard::setHinted(bool hinted) {
    m_chances.reset();
    if (!hinted) return;
    m_chances = plane::likelihood(m_hunt.chart());
    m_bestChance = base::Fixed::fromRaw(1);
    for (const plane::Cell cell : m_chances->cells())
        m_bestChance = std::max(m_bestChance, (*m_chances)[cell]);
}

void SkyBoard::update(float seconds) {
    const float before = std::exchange(m_time, m_time + seconds);
    m_sinceShot += seconds;
    m_crosshair = mix(m_crosshair, middleOf(m_aim), easeShare(seconds, 0.025F));
    if (std::floor(before * 5) < std::floor(m_time * 5)) smoke();
    m_particles.update(seconds);
}

void SkyBoard::burst(Vec2 at, bool hit) {
    for (int piece = 0; piece < 10; ++piece) {
        const float angle = m_noise.spread(pi);
        m_particles.add({.sprite = &m_atlas[hit ? fmt::format("debris_{}", piece % 3) : "puff_0"],
                         .at = at,
                         .velocity = Vec2{m_noise.between(60, hit ? 340 : 150), 0}.rotated(angle),
                         .life = m_noise.between(0.4F, 0.8F),
                         .color = colors::white.faded(hit ? 1 : 0.7F),
                         .startScale = hit ? 1 : 0.3F,
                         .endScale = 0.6F,
                         .spin = m_noise.spread(6),
                         .drag = 4});
    }
}

void SkyBoard::smoke() {
    // A whole map on fire smokes no more than one plane does.
    const float share = 5 / real(std::max(m_hunt.hits(), 10));
    for (const plane::Cell cell : m_hunt.chart().cells()) {
        if (m_hunt.chart()[cell] != plane::Mark::Hit || !m_noise.chance(share)) continue;
        m_particles.add({.sprite = &m_atlas["puff_1"],
                         .at = middleOf(cell) - Vec2{0, 14},
                         .velocity = {m_noise.between(8, 22), -m_noise.between(20, 36)},
                         .life = 1.6F,
                         .color = colors::slate.faded(0.55F),
                         .startScale = 0.25F,
                         .endScale = 0.85F,
                         .spin = m_noise.spread(1)});
    }
}

void SkyBoard::forEachCell(Canvas& canvas, const std::function<void(plane::Cell, Vec2)>& drawCell) const {
    m_view.drawTiles(canvas, box(),
                     [&](Tile tile, const Rect& area) { drawCell(cellOf(tile), area.middle()); });
}

void SkyBoard::draw(Canvas& canvas, bool withCrosshair) const {
    const Rect sky = m_view.rectOf(box());
    fillRect(canvas, sky.grown(4), colors::ink);
    Sprite sea = m_atlas["sea"]; // A smaller map lies over a part of it.
    sea.source.width *= real(m_hunt.map().columns()) / plane::longestSide;
    sea.source.height *= real(m_hunt.map().rows()) / plane::longestSide;
    canvas.picture(sea, sky, colors::white, colors::white);
    m_view.drawGrid(canvas, box(), colors::white.faded(0.2F));
    drawMarks(canvas);
    forEachCell(canvas, [&](plane::Cell cell, Vec2 at) { drawCloud(canvas, cell, at); });
    drawChances(canvas);
    drawNumbers(canvas);
    m_particles.draw(canvas);
    if (withCrosshair) {
        const float recoil = 1 + 0.35F * ramp(m_sinceShot, 0.2F, 0);
        canvas.sprite(m_atlas["crosshair"], m_crosshair, {.scale = scale() * recoil});
    }
    drawLastShot(canvas);
}

void SkyBoard::drawNumbers(Canvas& canvas) const {
    const auto drawNumber = [&](int number, Vec2 at, bool aimed) {
        drawText(canvas, std::to_string(number), at,
                 {20, aimed && !m_revealedAt ? colors::gold : colors::mist, Align::Middle, 30});
    };
    const Rect sky = m_view.rectOf(box());
    for (int row = 0; row < m_hunt.map().rows(); ++row)
        drawNumber(row, {sky.x - 19, middleOf({row, 0}).y}, row == m_aim.row);
    for (int column = 0; column < m_hunt.map().columns(); ++column)
        drawNumber(column, {middleOf({0, column}).x, sky.y - 17}, column == m_aim.column);
}

void SkyBoard::drawMarks(Canvas& canvas) const {
    const float wreck = m_revealedAt && m_target ? ramp(m_time - *m_revealedAt, 0.2F, 0.7F) : 0;
    const auto forEach = [&](plane::Mark mark, const auto& drawMark) {
        forEachCell(canvas, [&](plane::Cell cell, Vec2 at) {
            if (m_hunt.chart()[cell] == mark) drawMark(at, Noise(cell.row, cell.column));
        });
    };
    forEach(plane::Mark::Miss, [&](Vec2 at, Noise) {
        canvas.sprite(m_atlas["ring"], at, {colors::white.faded(0.7F), 0.24F * scale()});
    });
    forEach(plane::Mark::Hit, [&](Vec2 at, Noise) {
        canvas.sprite(m_atlas["hull"], at, {colors::white.faded(1 - wreck), scale()});
    });
    if (wreck > 0) {
        const Canvas::Scope scope(canvas);
        canvas.fade(wreck);
        drawWreck(canvas);
        forEach(plane::Mark::Hit, [&](Vec2 at, Noise noise) {
            canvas.sprite(m_atlas["scorch"], at,
                          {colors::white.faded(0.7F), 0.45F * scale(), noise.spread(pi)});
        });
    }
    forEach(plane::Mark::Hit, [&](Vec2 at, Noise noise) {
        const float flicker = m_time * 8 + noise.between(0, 9);
        // The fires sink, so that the wreck can be seen.
        const float size = mix(0.95F, noise.between(0.35F, 0.7F), wreck) * scale();
        canvas.sprite(m_fires[static_cast<std::size_t>(flicker) % m_fires.size()], at,
                      {.scale = size, .stretch = {1, 1 + 0.08F * std::sin(flicker * 2)}});
    });
}

void SkyBoard::drawWreck(Canvas& canvas) const {
    const plane::Map outline = plane::silhouette(m_target->shape, m_target->heading);
    const Tile first = tileOf(m_target->corner);
    const Vec2 middle =
        m_view.rectOf(TileBox{first, {first.x + outline.columns() - 1, first.y + outline.rows() - 1}})
            .middle();
    const Sprite& sprite = m_atlas[fmt::format("plane_{}", base::nameOf(m_target->shape))];
    const float rotation = real(static_cast<int>(m_target->heading)) * pi / 2;
    canvas.sprite(sprite, middle + Vec2{7, 9}, {colors::black.faded(0.3F), scale(), rotation});
    canvas.sprite(sprite, middle, {colors::white.shaded(m_hunt.isOver() ? 0.88F : 1), scale(), rotation});
}

void SkyBoard::drawCloud(Canvas& canvas, plane::Cell cell, Vec2 at) const {
    const float parted = m_partedAt[cell] ? ramp(m_time - *m_partedAt[cell], 0, partingSeconds) : 0;
    if (parted == 1) return;
    Noise noise(cell.column, cell.row, 1);
    const Sprite& cloud = noise.pick(m_clouds);
    if (parted > 0) {
        const Vec2 apart = Vec2{34 * scale() * std::sqrt(parted), 0}.rotated(noise.spread(0.5F));
        for (const Vec2 half : {at - apart, at + apart})
            canvas.sprite(cloud, half, {colors::white.faded(1 - parted), scale() * (1 - parted / 2)});
        return;
    }
    Color tint = colors::white.shaded(noise.between(0.95F, 1));
    if (m_chances) {
        const float share = real((*m_chances)[cell].raw()) / real(m_bestChance.raw());
        tint = share == 0 ? rgb(0x7f8ea8) : mix(colors::white, rgb(0xff8a3c), share * share);
    }
    const float sway = m_time * 0.9F + noise.between(0, 2 * pi);
    canvas.sprite(cloud, at + Vec2{std::sin(sway), std::cos(sway * 0.7F)}, {tint, scale()});
}

void SkyBoard::drawChances(Canvas& canvas) const {
    if (!m_chances) return;
    forEachCell(canvas, [&](plane::Cell cell, Vec2 at) {
        const base::Fixed chance = (*m_chances)[cell];
        if (chance == 0) return;
        drawText(canvas, std::to_string(std::max(1, base::roundTo(chance * 100, 1).whole())), at,
                 {19, colors::ink.faded(chance == m_bestChance ? 1 : 0.7F), Align::Middle, 44});
    });
}

void SkyBoard::drawLastShot(Canvas& canvas) const {
    if (!m_lastShot || m_sinceShot >= wordSeconds) return;
    const Vec2 at = middleOf(m_lastShot->cell);
    const auto frame = static_cast<std::size_t>(m_sinceShot / fireballSeconds * real(m_fireballs.size()));
    if (m_lastShot->hit && frame < m_fireballs.size())
        canvas.sprite(m_fireballs[frame], at, {.scale = 0.85F * scale()});

    const Canvas::Scope scope(canvas);
    canvas.fade(ramp(m_sinceShot, wordSeconds, wordSeconds - 0.25F));
    const Rect label = Rect::around(at - Vec2{0, 36 + 16 * std::sqrt(m_sinceShot)}, 92, 28);
    fillSlanted(canvas, label, m_lastShot->hit ? colors::red : colors::ink);
    drawText(canvas, m_lastWord, label.middle(), {20, colors::paper, Align::Middle, label.width - 12});
}

} // namespace pothole::scenes::plane_hunt
