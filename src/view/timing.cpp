#include "timing.hpp"

#include "people.hpp"
#include "pothole/race/standings.hpp"
#include "units.hpp"

namespace pothole::view {
namespace {

/// About half a second of racing, so that a gap on screen stays long enough to be read.
constexpr double metresBetweenPoints = 25;

std::size_t pointsPassed(const race::Car& car) {
    return static_cast<std::size_t>(std::max(0.0, toDouble(car.distance) / metresBetweenPoints));
}

} // namespace

Timing::Timing(const race::RaceState& state) : m_now(state.tick) {
    for (const race::Car& car : state.cars) {
        std::vector<int>& ticks = m_ticks.emplace_back();
        for (std::size_t point = 1; point <= pointsPassed(car); ++point) {
            const double share = static_cast<double>(point) * metresBetweenPoints / toDouble(car.distance);
            ticks.push_back(static_cast<int>(share * state.finishTick(car).value_or(state.tick)));
        }
    }
}

void Timing::afterTick(const race::RaceState& state) {
    m_now = state.tick;
    for (std::size_t seat = 0; seat < m_ticks.size(); ++seat)
        m_ticks[seat].resize(pointsPassed(state.cars[seat]), m_now);
}

std::optional<int> Timing::gap(std::size_t ahead, std::size_t behind) const {
    const std::vector<int>& first = m_ticks[ahead];
    const std::vector<int>& second = m_ticks[behind];
    const std::size_t shared = std::min(first.size(), second.size());
    if (shared == 0) return std::nullopt;
    const int overdue = first.size() > shared ? m_now - first[shared] : 0;
    return std::max(second[shared - 1] - first[shared - 1], overdue);
}

std::vector<std::optional<int>> Timing::gapsTo(std::size_t datum,
                                               const std::vector<std::size_t>& order) const {
    std::vector<std::optional<int>> gaps(order.size());
    const auto own = static_cast<std::size_t>(std::ranges::find(order, datum) - order.begin());
    int least = 0;
    for (std::size_t place = own; place-- > 0;) {
        if (const auto ticks = gap(order[place], datum)) gaps[place] = least = std::max(least, *ticks);
    }
    least = 0;
    for (std::size_t place = own + 1; place < order.size(); ++place) {
        if (const auto ticks = gap(datum, order[place])) gaps[place] = least = std::max(least, *ticks);
    }
    return gaps;
}

std::optional<int> ticksToClose(const race::RaceState& state, const race::PackTuning& tuning) {
    const auto won = state.finishTick(state.cars[standings(state).front()]);
    if (!won || peopleCount(state) < 2 || state.isOver()) return std::nullopt;
    return *won + tuning.closingTicks - state.tick;
}

} // namespace pothole::view
