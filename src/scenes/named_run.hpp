#pragma once

#include "pothole/gfx/text.hpp"
#include "wording.hpp"

namespace pothole::scenes {

/// A run, with the names that people have given themselves online. Any run will do for one.
struct NamedRun {
    NamedRun(const storage::Run& named, std::span<const std::string> bySeat = {})
        : run(named), names(bySeat) {}

    std::string driverIn(const Game& game, std::size_t seat) const {
        return seat < names.size() && !names[seat].empty()
                   ? drawable(game.shell.resources().typeface, names[seat])
                   : driverName(game, run, seat);
    }

    const storage::Run& run;
    std::span<const std::string> names; ///< A bot's is empty.
};

} // namespace pothole::scenes
