#include "pothole/race/bot.hpp"
#include "pothole/race/driving.hpp"
#include "racing.hpp"

#include <deque>

namespace pothole::trials {

using namespace race;

namespace {

constexpr int humanDelayTicks = 25;
constexpr int shortestPressTicks = 7; ///< A bot can change keys on every tick; fingers cannot.

/// It judges the road with the bots' planner, less often and less exactly than a good bot.
constexpr BotSkill humanSkill{.reactionTicks = humanDelayTicks,
                              .thinkTicks = 20,
                              .lookAhead = 0.9_fx,
                              .overlookChance = 0.05_fx,
                              .aimError = 0.1_fx,
                              .bendNerve = 0.75_fx,
                              .hazardNerve = 2,
                              .turboChance = 0.3_fx,
                              .cornerNerve = 0.85_fx,
                              .driftChance = 0.5_fx,
                              .startChance = 0.5_fx,
                              .brakingShare = 0.75_fx};

// A slip of the fingers: the wrong way for a moment, or no change of keys for a little longer.
constexpr std::uint32_t ticksBetweenSlips = 800;
constexpr int wrongWayTicks = 15;
constexpr int frozenTicks = 30;
constexpr std::uint64_t slipStream = 0x51195;

class HumanPilot {
public:
    HumanPilot(const Rules& rules, Seed seed, Fixed pace)
        : m_tuning(&rules.tuning), m_pace(pace),
          m_slips(base::Random::seeded(static_cast<std::uint64_t>(seed), slipStream)),
          m_mind{.random = base::Random::seeded(static_cast<std::uint64_t>(seed), slipStream + 1)} {}

    Command operator()(const RaceState& state) {
        m_recent.push_back({state.cars});
        const Command meant = driveBot(m_mind, humanSkill, imagine(state), *m_tuning, 0);
        const Command pressed = fumble(meant);
        if (pressed != m_held && state.tick - m_lastChange >= shortestPressTicks) {
            m_held = pressed;
            m_lastChange = state.tick;
        }
        Command keys = m_held;
        keys.turbo = meant.turbo;
        if (m_pace < 1 && state.cars[0].speed > topSpeedHere(state, 0, *m_tuning) * m_pace)
            keys.accelerate = false;
        m_recent.back().keys = keys;
        if (m_recent.size() > humanDelayTicks) m_recent.pop_front();
        return keys;
    }

private:
    struct Moment {
        std::vector<Car> cars;
        Command keys;
    };

    /// The present as guessed from the cars of 0.25 s ago and the keys pressed since. Whatever has struck a
    /// car meanwhile is missing from it. The skill's reaction time delays items and indicators alike.
    const RaceState& imagine(const RaceState& state) {
        m_imagined = state;
        m_imagined.cars = m_recent.front().cars;
        Car& own = m_imagined.cars[0];
        own.model.topSpeed *= m_pace;
        for (auto moment = m_recent.begin(); moment + 1 != m_recent.end(); ++moment) {
            drive(own, moment->keys, state.road.surfaceAt(own.distance), *m_tuning);
            if (own.isAirborne()) --own.airTicks;
        }
        for (Car& rival : std::span(m_imagined.cars).subspan(1)) {
            rival.distance += metresPerTick(rival.speed) * static_cast<int>(m_recent.size() - 1);
        }
        return m_imagined;
    }

    Command fumble(Command meant) {
        if (m_slipTicks == 0 && m_slips.below(ticksBetweenSlips) == 0) {
            m_slipKeys = m_held;
            m_slipTicks = frozenTicks;
            if (m_slips.chance(0.5_fx)) {
                const bool left = meant.steering() == 0 ? m_slips.chance(0.5_fx) : meant.right;
                m_slipKeys = {.accelerate = meant.accelerate, .left = left, .right = !left};
                m_slipTicks = wrongWayTicks;
            }
        }
        if (m_slipTicks == 0) return meant;
        --m_slipTicks;
        return m_slipKeys;
    }

    const Tuning* m_tuning;
    Fixed m_pace;
    base::Random m_slips;
    Bot m_mind;
    std::deque<Moment> m_recent;
    RaceState m_imagined;
    Command m_held;
    int m_lastChange = 0;
    Command m_slipKeys;
    int m_slipTicks = 0;
};

} // namespace

Pilot humanPilot(const Rules& rules, Seed seed, Fixed pace) {
    return HumanPilot(rules, seed, pace);
}

} // namespace pothole::trials
