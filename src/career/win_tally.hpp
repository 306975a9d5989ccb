#pragma once

#include "pothole/storage/saved_race.hpp"

namespace pothole::career {

/// Who has won how often in a run of rematches, whatever the cars and roads. It starts again by itself when
/// something else is played: another mode or Tour stage, or with another number of players.
class WinTally {
public:
    /// A finished race, or a complete cup as one. A car that is alone races against the best of its earlier
    /// runs on that road, so its first is neither won nor lost.
    void count(const storage::Run& run);

    int rounds() const { return m_rounds; }
    int winsOf(std::size_t player) const { return m_playerWins.at(player); }
    /// Those of all bots together, or of a lone car's earlier runs.
    int rivalWins() const { return m_rivalWins; }

private:
    struct Contest {
        race::Mode mode = race::Mode::Bot;
        std::size_t players = 0;
        std::optional<int> tourStage;
        bool isCup = false;

        bool operator==(const Contest&) const = default;
    };

    /// As much of a road as makes two runs on it comparable.
    struct Course {
        int level = 1;
        int laps = 0;
        std::optional<race::CircuitChoice> circuit;
        std::optional<std::string> trackName;
        race::Seed seed = 0; ///< Only where it lays the road of a time trial.

        bool operator==(const Course&) const = default;
    };

    void countLoneRun(const race::RaceState& state);

    Contest m_contest;
    int m_rounds = 0;
    std::array<int, race::maxPlayers> m_playerWins{};
    int m_rivalWins = 0;
    std::optional<Course> m_course;
    int m_bestMerit = 0; // On that course.
};

} // namespace pothole::career
