#pragma once

#include "effects.hpp"
#include "pothole/race/command.hpp"
#include "pothole/race/events.hpp"
#include "pothole/race/state.hpp"

namespace pothole::view {

/// Of the true angle of travel, which looks too much.
inline constexpr float yawShare = 0.72F;

/// Turns a race's ticks and events into what there is to see, in the road's own units. It knows of no screen
/// and no player, and never changes the state that it is given.
class Presenter {
public:
    Presenter(const RaceArt& art, const race::Rules& rules, const race::RaceState& state);

    /// `commands` are by seat.
    void afterTick(std::span<const race::Command> commands, const race::Events& events);

    /// `tickFraction` is how far the present lies between the last tick and the next.
    void update(float seconds, float tickFraction);

    const race::Rules& rules() const { return m_rules; }
    const race::RaceState& state() const { return m_state; }
    const CarPose& pose(std::size_t seat) const { return m_cars[seat].pose; }
    const Effects& effects() const { return m_effects; }

    /// A car that is not rolls on to a stop, which the rules know nothing of.
    bool isDriven(std::size_t seat) const {
        return !m_state.isOver() && m_state.isRacing(m_state.cars[seat]);
    }

    /// The last few items that this car has hit.
    std::span<const race::ItemId> itemsHit(std::size_t seat) const { return m_cars[seat].itemsHit; }

    /// Seconds since it was made.
    double time() const { return m_time; }
    /// How far the picture is ahead of the last tick.
    float ticksOn() const;

private:
    struct ShownCar {
        RoadPoint before;
        RoadPoint now;
        race::Command keys;
        CarPose pose;
        std::vector<race::ItemId> itemsHit;
    };

    void onEvent(const race::Event& event);
    void updatePose(std::size_t seat, float seconds);

    /// What a pose eases towards.
    struct Attitude {
        float yaw = 0;
        float driftYaw = 0;
        float flame = 0;
    };
    Attitude followRules(ShownCar& shown, const race::Car& car, const race::Surface& surface) const;
    Attitude rollOn(std::size_t seat, const race::Surface& surface, float seconds);
    /// The km/h from which a car that rolls on can still stop behind the others that do.
    float speedInQueue(std::size_t seat) const;

    const race::Rules& m_rules;
    const race::RaceState& m_state;
    std::vector<ShownCar> m_cars;
    Effects m_effects;
    double m_time = 0;
    float m_tickFraction = 1;
    float m_secondsOver = 0;
};

} // namespace pothole::view
