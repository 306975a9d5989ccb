#include "board_cars.hpp"

#include "pothole/gfx/shapes.hpp"
#include "seats.hpp"

#include <fmt/format.h>

namespace pothole::scenes::dice_race {

using namespace gfx;

BoardCars::BoardCars(const Atlas& atlas, const WindingRoad& road, const Playback& playback)
    : m_atlas(atlas), m_road(road), m_playback(playback), m_berths(playback.cars().size()) {
    for (std::size_t seat = 0; seat < m_berths.size(); ++seat) m_berths[seat] = berthFor(seat);
}

BoardCars::Berth BoardCars::berthFor(std::size_t seat) const {
    const std::vector<Playback::Car>& cars = m_playback.cars();
    const auto sharesCell = [&](const Playback::Car& car) {
        return car.present && car.place == cars[seat].place;
    };
    const auto sharing = std::ranges::count_if(cars, sharesCell);
    if (sharing <= 1) return {};

    // Two abreast. At the start they queue back along the grid; elsewhere they squeeze into the cell.
    const auto ahead = std::ranges::count_if(std::span(cars).first(seat), sharesCell);
    const auto rank = ahead / 2;
    const auto lastRank = (sharing - 1) / 2;
    const float across = ahead % 2 == 0 ? -0.21F : 0.21F;
    if (cars[seat].place == dice::startCell)
        return {-0.55F * real(rank) + 0.1F, across, lastRank > 0 ? 0.55F : 0.7F};
    if (lastRank == 0) return {0, across, 0.7F};
    const float spread = lastRank == 1 ? 0.5F : 0.8F;
    return {spread * (0.5F - real(rank) / real(lastRank)), across, 0.52F};
}

WindingRoad::Spot BoardCars::spotOf(std::size_t seat) const {
    const Berth& berth = m_berths[seat];
    const auto [at, forward] = m_road.spotAt(m_playback.cars()[seat].place + berth.along);
    return {at + Vec2{-forward.y, forward.x} * (berth.across * m_road.tileSize()), forward};
}

void BoardCars::burst() {
    const bool fuel = m_playback.effect() > 0;
    const Vec2 at = spotOf(static_cast<std::size_t>(m_playback.activeSeat())).at;
    for (int piece = 0; piece < 16; ++piece) {
        const float angle = m_noise.spread(pi);
        m_particles.add({.sprite = &m_atlas[fuel ? "spark" : "puff_0"],
                         .at = at,
                         .velocity = Vec2{0, -m_road.tileSize() * m_noise.between(1, 3)}.rotated(angle),
                         .life = m_noise.between(0.35F, 0.7F),
                         .color = fuel ? colors::cyan : rgb(0xb08c62),
                         .startScale = fuel ? 1.2F : 0.25F,
                         .endScale = 0.55F,
                         .rotation = angle,
                         .drag = 4});
    }
}

void BoardCars::update(float seconds) {
    m_time += seconds;
    const float share = easeShare(seconds, 0.06F);
    for (std::size_t seat = 0; seat < m_berths.size(); ++seat) {
        Berth& now = m_berths[seat];
        const Berth goal = berthFor(seat);
        now = {mix(now.along, goal.along, share), mix(now.across, goal.across, share),
               mix(now.length, goal.length, share)};
    }
    m_particles.update(seconds);
}

void BoardCars::draw(Canvas& canvas) const {
    const auto active = static_cast<std::size_t>(m_playback.activeSeat());
    if (m_playback.phase() > Playback::Phase::Tumble && m_playback.phase() < Playback::Phase::Rest) {
        const dice::Move& move = m_playback.move()->move;
        const int goal = m_playback.phase() == Playback::Phase::Hop ? move.landed : move.cell;
        strokeArc(canvas, m_road.spotAt(real(goal)).at, m_road.tileSize() * 0.42F, 3, 0, 2 * pi,
                  colors::paper);
    }
    // A light under each car, or it would be lost among the potholes and cans.
    const Sprite& glow = m_atlas["glow"];
    for (std::size_t seat = 0; seat < m_berths.size(); ++seat) {
        if (!m_playback.cars()[seat].present) continue;
        const float width = 2.3F * m_berths[seat].length * m_road.tileSize();
        canvas.sprite(glow, spotOf(seat).at, {colorOf(static_cast<int>(seat)), width / glow.source.width});
    }
    const float radius = m_berths[active].length * m_road.tileSize() * (0.66F + 0.04F * std::sin(m_time * 6));
    fillCircle(canvas, spotOf(active).at, radius, colors::gold.faded(0.3F));
    strokeArc(canvas, spotOf(active).at, radius, 3, 0, 2 * pi, colors::gold);
    m_particles.draw(canvas);
    for (std::size_t seat = 0; seat < m_berths.size(); ++seat) {
        if (seat != active) drawCar(canvas, seat, false);
    }
    drawCar(canvas, active, true);
}

void BoardCars::drawCar(Canvas& canvas, std::size_t seat, bool active) const {
    const Playback::Car& car = m_playback.cars()[seat];
    if (!car.present) return;
    const Sprite& sprite = carOf(m_atlas, static_cast<int>(seat));
    const auto [ground, forward] = spotOf(seat);
    const float length = m_berths[seat].length * m_road.tileSize();
    const float scale = length / sprite.source.height * (1 + 0.25F * car.lift);
    const Vec2 at = ground - Vec2{0, car.lift * m_road.tileSize() * 0.22F};
    float rotation = std::atan2(forward.x, -forward.y);

    if (active) {
        const bool jolted = m_playback.phase() == Playback::Phase::Jolt;
        const bool sliding = m_playback.phase() == Playback::Phase::Slide;
        if (jolted && m_playback.effect() < 0) rotation += 0.25F * std::sin(m_playback.progress() * 6 * pi);
        if (sliding && m_playback.effect() < 0) rotation += 2 * pi * smoothRamp(m_playback.progress(), 0, 1);
        if ((jolted || sliding) && m_playback.effect() > 0) {
            canvas.sprite(m_atlas[fmt::format("flame_{}", static_cast<int>(m_time * 20) % 3)],
                          at - forward * (length * 0.45F), {colors::white, scale * 1.2F, rotation});
        }
    }
    canvas.sprite(m_atlas["shadow_car"], ground + Vec2{2, 3}, {colors::white, scale, rotation});
    canvas.sprite(sprite, at, {colors::white, scale, rotation});
    drawSeatBadge(canvas, static_cast<int>(seat), at - forward * (length * 0.2F),
                  std::round(4 + m_road.tileSize() * 0.065F));
}

} // namespace pothole::scenes::dice_race
