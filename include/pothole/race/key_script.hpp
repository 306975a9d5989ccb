#pragma once

#include "pothole/race/command.hpp"

#include <string>
#include <string_view>
#include <vector>

namespace pothole::race {

/// Keys held at set times, such as "0:up 300:up+left 400:none".
struct KeyScript {
    struct Change {
        int afterTicks = 0;
        Command keys;

        bool operator==(const Change&) const = default;
    };

    std::vector<Change> changes; ///< In order of time.

    /// Throws base::Error, naming the step that is wrong.
    static KeyScript parse(std::string_view text);

    std::string text() const;
    Command keysAfter(int ticks) const;

    bool operator==(const KeyScript&) const = default;
};

/// As a script spells them: "up+left", or "none".
std::string keysText(Command keys);

} // namespace pothole::race
