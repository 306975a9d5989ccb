#pragma once

#include "../wording.hpp"
#include "career/tour.hpp"

#include <map>

namespace pothole::scenes {

/// The best times at the Tour's places. Those of the time trials are read in the background.
class PlaceBests {
public:
    PlaceBests(Game& game, int firstPlace, int lastPlace);

    /// Nothing for the race, and for a time that is not set or not yet read.
    std::optional<int> ticksIn(int place, career::MedalEvent event) const;

private:
    using Times = std::map<std::pair<int, career::MedalEvent>, int>;

    const Game& m_game;
    Times m_trials;
    ui::WorkOwner m_owner;
};

} // namespace pothole::scenes
