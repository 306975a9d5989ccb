#include "rumble.hpp"

#include "view/event_looks.hpp"

namespace pothole::scenes {

void rumbleFor(ui::Shell& shell, const race::RaceState& state, const race::Events& events) {
    constexpr float hardestShake = 6;
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        const std::size_t seat = state.seatOf(player);
        if (!std::holds_alternative<race::Person>(state.drivers[seat])) continue;
        float share = 0;
        for (const race::Event& event : events) {
            if (event.seat == seat) share = std::max(share, view::lookOf(event).shake / hardestShake);
        }
        // A motor needs some power and some time to start turning at all.
        if (share > 0)
            shell.rumble(player, state.playerCount(),
                         {gfx::mix(0.25F, 1, share), gfx::mix(0.08F, 0.3F, share)});
    }
}

} // namespace pothole::scenes
