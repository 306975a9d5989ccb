#include "pothole/race/scoring.hpp"

#include "pothole/race/driving.hpp"
#include "pothole/race/standings.hpp"

namespace pothole::race {
namespace {

constexpr Fixed maxPoints = 1'000'000'000;

void addScore(Score& score, Fixed points, Fixed streak, const ScoreTuning& tuning) {
    score.points = std::min(score.points + points, maxPoints);
    score.streak = std::min(score.streak + streak, tuning.streakPerStep * (tuning.maxMultiplier - 1));
}

} // namespace

int multiplier(const Score& score, const ScoreTuning& tuning) {
    return std::min(1 + wholeTimes(score.streak, tuning.streakPerStep), tuning.maxMultiplier);
}

Fixed multiplierProgress(const Score& score, const ScoreTuning& tuning) {
    const int current = multiplier(score, tuning);
    return current == tuning.maxMultiplier ? 1 : score.streak / tuning.streakPerStep - (current - 1);
}

void scoreDistance(Car& car, Terrain terrain, const Tuning& tuning) {
    scoreDistanceOn(car, {.terrain = terrain}, tuning);
}

int scoreFeat(Car& car, int basePoints, const Tuning& tuning) {
    return scoreFeatOn(car, basePoints, {}, tuning);
}

void scoreDistanceOn(Car& car, const Surface& surface, const Tuning& tuning) {
    if (isOffRoad(car, surface, tuning)) {
        resetMultiplier(car.score);
        return;
    }
    const Fixed share = car.speed / terrainTopSpeed(car, surface.terrainAt(car.side.lane), tuning);
    const Fixed slowest = tuning.score.slowestShare;
    if (share < slowest) return;
    // Rises from nothing, or an endless run would pay best just above the slowest pace that scores.
    const Fixed pace = (share - slowest) / (1 - slowest);
    const Fixed metres = metresPerTick(car.speed) * pace;
    const Fixed points = metres * tuning.score.perMetre * multiplier(car.score, tuning.score);
    addScore(car.score, points, metres, tuning.score);
}

int scoreFeatOn(Car& car, int basePoints, const Surface& surface, const Tuning& tuning) {
    if (isOffRoad(car, surface, tuning)) return 0;
    const int points = basePoints * multiplier(car.score, tuning.score);
    addScore(car.score, points, tuning.score.streakPerFeat, tuning.score);
    return points;
}

void resetMultiplier(Score& score) {
    score.streak = 0;
}

void awardBonuses(RaceState& state, const ScoreTuning& tuning) {
    if (state.isEndless()) return;
    const std::int64_t raceLength = state.road.lapStart(state.laps).whole();
    const std::int64_t parTicks =
        wholeTimes(state.road.lapStart(state.laps) / ticksPerSecond, metresPerTick(tuning.parSpeed)) *
        std::int64_t{ticksPerSecond};
    for (Car& car : state.cars) {
        // In proportion to the distance driven, or standing still would keep every heart and be paid for it.
        const std::int64_t driven = std::min<std::int64_t>(car.distance.whole(), raceLength);
        car.score.hpBonus = static_cast<int>(driven * car.hp.value_or(0) * tuning.perHp / raceLength);
        if (const auto finished = state.finishTick(car); finished && *finished < parTicks) {
            const std::int64_t bonus = (parTicks - *finished) * tuning.perSecondUnderPar / ticksPerSecond;
            car.score.timeBonus = static_cast<int>(std::min<std::int64_t>(bonus, maxPoints.whole() / 2));
        }
    }
    if (const auto winner = winnerOf(state)) state.cars[*winner].score.winBonus = tuning.win;
}

} // namespace pothole::race
