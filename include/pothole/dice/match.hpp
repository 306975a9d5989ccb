#pragma once

#include "pothole/dice/view.hpp"

namespace pothole::dice {

/// A race as a screen sees it, whether it is played on this machine or over the network. Nothing blocks.
class Match {
public:
    Match() = default;
    virtual ~Match() = default;
    Match(const Match&) = delete;
    Match& operator=(const Match&) = delete;

    /// Call once a frame.
    virtual void update() = 0;

    /// The oldest message not yet taken. The view changes only as messages are taken, so a screen can finish
    /// showing one move before it asks for the next.
    virtual std::optional<ServerMessage> next() = 0;
    virtual const View& view() const = 0;

    /// True while it is the turn of a person at this machine.
    virtual bool mayRoll() const = 0;

    /// Draws the die and plays it. Returns nothing out of turn, and where the referee rolls instead.
    virtual std::optional<int> roll() = 0;
};

} // namespace pothole::dice
