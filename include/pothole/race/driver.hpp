#pragma once

#include "pothole/base/random.hpp"
#include "pothole/race/key_script.hpp"
#include "pothole/race/kinds.hpp"

#include <optional>
#include <variant>

namespace pothole::race {

/// Someone at the keyboard or a pad.
struct Person {
    bool operator==(const Person&) const = default;
};

/// A bot, with all that it remembers from tick to tick.
struct Bot {
    BotRank rank = BotRank::Pro;
    base::Random random;
    int ticksUntilThought = 0;
    Fixed targetLane;
    std::optional<Fixed> speedLimit;
    // Only a named rival:
    std::optional<Manner> manner;
    Fixed form;                           ///< Added to its class's corner nerve.
    std::optional<Fixed> misjudgedCorner; ///< Where it begins.

    bool operator==(const Bot&) const = default;
};

using Driver = std::variant<Person, KeyScript, Bot>;

/// A bot's name or a key script. Throws base::Error.
Driver parseDriver(std::string_view text);

} // namespace pothole::race
