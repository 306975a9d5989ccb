#pragma once

#include "playback.hpp"
#include "pothole/gfx/noise.hpp"
#include "pothole/gfx/particles.hpp"
#include "winding_road.hpp"

namespace pothole::scenes::dice_race {

/// The cars on the road. Those that share a cell shrink and make room for one another.
class BoardCars {
public:
    /// All three must outlive it.
    BoardCars(const gfx::Atlas& atlas, const WindingRoad& road, const Playback& playback);

    /// Grit from a pothole, or sparks from fuel, where the moving car is.
    void burst();
    void update(float seconds);
    void draw(gfx::Canvas& canvas) const;

private:
    /// Where a car stands within its cell, and how long it is, all in tiles.
    struct Berth {
        float along = 0;
        float across = 0;
        float length = 0.8F;
    };

    Berth berthFor(std::size_t seat) const;
    WindingRoad::Spot spotOf(std::size_t seat) const;
    void drawCar(gfx::Canvas& canvas, std::size_t seat, bool active) const;

    const gfx::Atlas& m_atlas;
    const WindingRoad& m_road;
    const Playback& m_playback;
    std::vector<Berth> m_berths;
    gfx::Particles m_particles{80};
    gfx::Noise m_noise{11};
    float m_time = 0;
};

} // namespace pothole::scenes::dice_race
