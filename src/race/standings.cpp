#include "pothole/race/standings.hpp"

#include <numeric>
#include <tuple>

namespace pothole::race {

std::vector<std::size_t> standings(const RaceState& state) {
    std::vector<std::size_t> seats(state.cars.size());
    std::iota(seats.begin(), seats.end(), std::size_t{0});
    std::ranges::sort(seats, {}, [&](std::size_t seat) {
        const Car& car = state.cars[seat];
        // A wreck loses a duel. Where every car ends as one, only distance counts.
        const bool lostByWreck =
            state.format().ending == Ending::Duel && car.isWrecked() && !state.hasFinished(car);
        return std::tuple(state.finishTick(car).value_or(maxTicks + 1), lostByWreck, -car.distance, seat);
    });
    return seats;
}

std::optional<std::size_t> winnerOf(const RaceState& state) {
    if (state.outcome == Outcome::FirstWins) return 0;
    if (state.outcome == Outcome::SecondWins) return 1;
    if (!state.isOver() || state.outcome == Outcome::Draw || state.cars.size() == 1) return std::nullopt;
    return standings(state).front();
}

int placeOf(const RaceState& state, std::size_t seat) {
    const std::vector<std::size_t> order = standings(state);
    return static_cast<int>(std::ranges::find(order, seat) - order.begin()) + 1;
}

} // namespace pothole::race
