#pragma once

#include "pothole/race/setup.hpp"
#include "pothole/storage/saved_race.hpp"

/// What lasts from one race to the next. It draws nothing and writes no file.
namespace pothole::career {

/// By place, the winner's first.
inline constexpr std::array<int, race::maxCars> cupPoints{10, 8, 6, 5, 4, 3, 2, 1};

/// Four circuits in a row.
struct StockCup {
    std::string_view id; ///< Its name and its emblem go by this.
    int firstCircuit = 1;

    std::vector<race::CircuitChoice> circuits() const;
};

inline constexpr std::array stockCups{StockCup{"lotus", 1}, StockCup{"lantern", 5}, StockCup{"cloud", 9}};

/// That of the stock cup with just these circuits, or else "own".
std::string_view cupId(const std::vector<race::CircuitChoice>& circuits);

/// The first race of a cup for the field of `setup`, whose own road plays no part. Throws base::Error.
storage::Run startCup(const race::Rules& rules, race::RaceSetup setup,
                      std::vector<race::CircuitChoice> circuits, std::vector<storage::OwnCircuit> own = {});

/// The cup with this finished race's result in it, and on the grid of its next race if it has one.
storage::Run afterCupRace(const race::Rules& rules, storage::Run finished);

/// The cup's present race from its start. The earlier results stand.
storage::Run restartCupRace(const race::Rules& rules, const storage::Run& run);

inline bool isComplete(const storage::Cup& cup) {
    return cup.results.size() == cup.circuits.size();
}

inline bool isBetweenCupRaces(const storage::Run& run) {
    return run.cupRacesDone() > 0 && run.state.tick == 0;
}

struct CupStanding {
    std::size_t seat = 0;
    int points = 0;
    std::vector<int> places; ///< In each race so far, from 1.
};

/// The leader first. Of two with equal points, the one with more wins is ahead, then the one with more second
/// places and so on, and at last the one that was ahead in the latest race. Empty before the first result.
std::vector<CupStanding> cupTable(std::span<const std::vector<int>> results);

} // namespace pothole::career
