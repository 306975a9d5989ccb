#pragma once

#include "pothole/race/events.hpp"
#include "pothole/scenes/game.hpp"

namespace pothole::scenes {

/// Teaches a lone player in their first race: one short prompt at a time, when the road calls for it, and
/// only until they have done the thing.
class Coach {
public:
    /// For the race at the Tour's first place until it has given a medal, and for a newcomer's very first
    /// race if that is alone in the pack.
    static bool isWanted(const Game& game, const storage::Run& run);

    Coach(const Game& game, const race::RaceState& state);

    void afterTick(race::Command keys, const race::Events& events);
    void update(float seconds) { m_promptAge += seconds; }
    /// Beside the car and behind it, where it covers no road that is still to come.
    void draw(gfx::Canvas& canvas) const;

    enum class Lesson : std::uint8_t { Throttle, Steer, Brake, Drift, Charge, Release, Praise, Turbo };

private:
    struct Prompt {
        Lesson lesson;
        int side = 0; ///< The way to steer, if it matters.

        bool operator==(const Prompt&) const = default;
    };

    const race::Car& car() const { return m_state.cars.front(); }
    void learnFrom(race::Command keys, const race::Events& events);
    std::optional<Prompt> duePrompt() const;
    std::optional<Prompt> cornerPrompt() const;
    static std::vector<ui::Control> controlsOf(const Prompt& prompt);

    const Game& m_game;
    const race::RaceState& m_state;
    std::optional<Prompt> m_prompt;
    float m_promptAge = 0;
    int m_throttleTicks = 0;
    int m_steeredTicks = 0; // Into a corner.
    int m_slowedTicks = 0;  // When told to.
    int m_boosts = 0;
    int m_praisedUntil = 0;
    bool m_hasUsedTurbo = false;
};

constexpr auto enumNames(Coach::Lesson /*tag*/) {
    return base::names("throttle", "steer", "brake", "drift", "charge", "release", "praise", "turbo");
}

} // namespace pothole::scenes
