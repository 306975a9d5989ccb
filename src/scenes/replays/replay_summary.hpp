#pragma once

#include "pothole/scenes/game.hpp"
#include "replay/replay_file.hpp"

namespace pothole::scenes {

/// As much of a replay as a list needs, or what is wrong with its file.
struct ReplaySummary {
    /// Never throws.
    static ReplaySummary read(const std::filesystem::path& file, const race::Rules& rules);

    std::string problem;
    replay::Label label;
    race::RaceState glimpse; ///< A moment from the thick of it.
    race::RaceState end;
    bool isOfTheseRules = false;

    /// Of the first player: a time, with their place if they had rivals, or a score.
    std::string outcomeText(const Game& game) const;

    /// The mode, the road, the date and who came where, from the top of `area` down.
    void drawDetails(gfx::Canvas& canvas, const Game& game, const gfx::Rect& area) const;
};

} // namespace pothole::scenes
