#pragma once

#include "pothole/race/events.hpp"
#include "pothole/storage/saved_race.hpp"

#include <functional>
#include <memory>

namespace pothole::online {

/// The countdown, during which keys already travel, since they can earn a start boost.
inline constexpr int gridTicks = 240;

/// By player of this machine.
using LocalKeys = std::array<race::Command, race::maxPlayers>;

/// One race as this machine has it.
class OnlineRace {
public:
    virtual ~OnlineRace() = default;

    /// Call once a frame, after Client::update, and under a menu too. For each tick that is due it calls
    /// `readKeys`, and, once the light is green, `afterTick`. Ticks that only catch up call neither.
    virtual void advance(const std::function<LocalKeys()>& readKeys,
                         const std::function<void()>& afterTick) = 0;

    /// What to draw: the predicted present, with corrections eased in. Its players are this machine's, or the
    /// one car that a spectator follows. It stays at one address, and is not to be stepped or kept.
    virtual const storage::Run& run() const = 0;
    const race::RaceState& state() const { return run().state; }

    /// The prediction as it is, for a bot to drive by.
    virtual const race::RaceState& predictedState() const = 0;

    /// What the cars held in the last tick, on the grid too.
    virtual const race::SeatCommands& keys() const = 0;
    /// Of the last tick: what to show and sound. No event comes twice.
    virtual const race::Events& newEvents() const = 0;
    /// How far the present lies between the last tick and the next.
    virtual float tickFraction() const = 0;
    /// More than the countdown's length at first, and negative after the green light.
    virtual float secondsToGreen() const = 0;

    /// By player of this machine. Empty for a spectator.
    virtual const std::vector<std::size_t>& localSeats() const = 0;
    /// By seat. Empty for a bot's.
    virtual const std::vector<std::string>& names() const = 0;
    /// For a spectator.
    virtual void follow(std::size_t seat) = 0;

    /// The picture is not the present: it is catching up, or the server has been silent for too long.
    virtual bool isBehind() const = 0;

    /// The race's end, once the server has called it and this machine's rules have come to the same. It has
    /// the replay, and in a cup this race's result. Null until then, and for ever if the host calls the race
    /// off.
    virtual const storage::Run* result() const = 0;
    virtual bool wasCalledOff() const = 0;

    /// The same state with this machine's players as its players, for a results table. Not for a replay.
    virtual race::RaceState asSeenHere(race::RaceState state) const = 0;

    /// Once: the run as it was when it turned out to differ from the server's. Keep its replay for a bug
    /// report.
    virtual std::optional<storage::Run> takeDivergedRun() = 0;
};

} // namespace pothole::online
