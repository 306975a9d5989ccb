#include "stand_in.hpp"

#include "pothole/race/bot.hpp"
#include "pothole/race/pack.hpp"

#include <utility>

namespace pothole::online {

race::Command StandIn::keys(const race::RaceState& state, std::size_t seat) {
    if (state.isOver() || !state.isRacing(state.cars[seat])) return {};
    if (!std::exchange(m_isSeated, true)) {
        // So that a bot has the luck that it would have in that seat.
        race::RaceState seated = state;
        seatDriver(seated, seat, m_driver);
        m_driver = seated.drivers[seat];
    }
    if (auto* bot = std::get_if<race::Bot>(&m_driver))
        return driveBot(*bot, skillOf(*bot, *m_rules), state, m_rules->tuning, seat);
    const auto* script = std::get_if<race::KeyScript>(&m_driver);
    return script != nullptr ? script->keysAfter(state.tick) : race::Command{};
}

race::Command StandIn::keys(const OnlineRace& race, std::size_t localPlayer) {
    if (localPlayer >= race.localSeats().size() || race.secondsToGreen() > 0) return {};
    return keys(race.predictedState(), race.localSeats()[localPlayer]);
}

} // namespace pothole::online
