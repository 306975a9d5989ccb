#pragma once

#include "../screens.hpp"
#include "../tour/tour.hpp"
#include "storage/best_times.hpp"

namespace pothole::scenes {

/// What a finished race adds to the stored files. Making one starts writing all of it, off the window's
/// thread: each score goes in under the player's last name, and can be renamed afterwards.
class RaceRecords {
public:
    RaceRecords(Game& game, storage::Run run);

    const storage::Run& run() const { return m_run; }

    /// After a race of a cup: the cup with its result, on the next grid unless it is complete.
    const std::optional<storage::Run>& cupAfter() const { return m_cupAfter; }

    /// After an event of the Tour.
    const std::optional<TourNews>& tourNews() const { return m_tourNews; }
    bool isStageBest() const { return m_stageBest; }

    /// A time trial's, if it has any.
    const std::optional<race::MedalTimes>& medalSeconds() const { return m_medalSeconds; }

    /// The rest is known once the shell's writing is idle.
    const std::optional<storage::BestTime>& earlierBest() const { return m_trial.earlierBest; }
    bool isTrialBest() const { return m_trial.isBest; }
    bool isInTopTen() const;

    /// The first seat whose player has not yet put a name to their score.
    std::optional<std::size_t> unnamedSeat() const;
    const std::string& nameOf(std::size_t seat) const { return m_scores[seat]->row.name; }

    /// False if it could not be written. It then stays unnamed.
    bool rename(std::size_t seat, const std::string& name);

    /// Where to show the new rows, if there are any.
    storage::ScoreTable table() const;
    std::vector<storage::ScoreRow> rows() const;

private:
    struct EarnedScore {
        storage::ScoreRow row;
        std::vector<storage::ScoreTable> tables;
        bool isInTopTen = false;
        bool isNamed = false;
    };
    struct TrialOutcome {
        std::optional<storage::BestTime> earlierBest;
        bool isBest = false;
    };
    using EarnedScores = std::vector<std::optional<EarnedScore>>; ///< By seat.

    static EarnedScores scoresEarned(const storage::DataFolder& folder, const storage::Run& run,
                                     const race::Rules& rules, const std::vector<std::string>& names);
    void recordWin();
    void recordStage();
    void recordTrial();
    void recordAchievements(const career::TourStanding& before);
    void recordScores();
    void recordReplay();

    Game& m_game;
    storage::Run m_run;
    std::optional<storage::Run> m_cupAfter;
    std::optional<TourNews> m_tourNews;
    bool m_stageBest = false;
    std::optional<race::MedalTimes> m_medalSeconds;
    TrialOutcome m_trial;
    EarnedScores m_scores;
    ui::WorkOwner m_owner;
};

} // namespace pothole::scenes
