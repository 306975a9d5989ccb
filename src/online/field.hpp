#pragma once

#include "lobby.hpp"
#include "server_settings.hpp"

namespace pothole::online {

/// The cars of a race or a cup, by seat: these people, who start last, and then bots.
///
/// The rules know four players at most, so any further people are entrants with a Person for a driver.
std::vector<race::Entrant> fieldOf(const race::Rules& rules, const Plan& plan,
                                   const std::vector<Player>& people, const ServerSettings& settings,
                                   race::Seed seed);

/// `player`, with a name and a car that none of the others has, as far as there are cars enough.
Player toldApart(Player player, const std::vector<Player>& others, const race::Rules& rules);

} // namespace pothole::online
