#include "race_records.hpp"

#include "../tour/prizes.hpp"
#include "career/cup.hpp"
#include "career/earnings.hpp"
#include "career/win_tally.hpp"
#include "pothole/storage/autosave.hpp"
#include "scene_kit/record_book.hpp"
#include "storage/replay_shelves.hpp"

namespace pothole::scenes {
namespace {

std::vector<std::string> lastNames(const ui::Shell& shell, std::size_t players) {
    std::vector<std::string> names;
    for (std::size_t seat = 0; seat < players; ++seat) {
        const std::string& last = shell.settings().player(seat).name;
        names.push_back(storage::isValidName(last) ? last : shell.text("player.numbered", seat + 1));
    }
    return names;
}

} // namespace

RaceRecords::RaceRecords(Game& game, storage::Run run) : m_game(game), m_run(std::move(run)) {
    const career::TourStanding before = standingOf(game);
    recordWin();
    recordStage();
    recordTrial();
    recordAchievements(before);
    recordScores();
    recordReplay();
}

void RaceRecords::recordReplay() {
    m_game.shell.attemptLater("problem.write",
                              [folder = m_game.shell.dataFolder(), run = m_run](storage::Notices& notices) {
                                  storage::shelveReplay(folder, run, notices);
                              });
}

void RaceRecords::recordWin() {
    if (!m_run.cup) {
        m_game.tally().count(m_run);
        return;
    }
    m_cupAfter = career::afterCupRace(m_game.rules, m_run);
    if (career::isComplete(*m_cupAfter->cup)) m_game.tally().count(*m_cupAfter);
}

void RaceRecords::recordStage() {
    const bool isWon = m_run.tourStage && m_run.recording && m_run.peopleOnly[0] &&
                       m_run.state.outcome == race::Outcome::FirstWins;
    if (!isWon) return;
    const storage::StageRecord win{*m_run.tourStage, m_run.state.tick};
    const auto best = m_game.progress.bestTicks(win.stage);
    m_stageBest = !best || win.bestTicks < *best;
    // The Tour goes on for this sitting, even on a full disk.
    if (!best) m_game.progress.stagesWon.push_back(win);

    const auto merged = std::make_shared<storage::Progress>();
    m_game.shell.attemptLater(
        "problem.write",
        [merged, win, folder = m_game.shell.dataFolder(),
         ghost = *m_run.recording](storage::Notices& notices) {
            *merged = storage::recordStageWin(folder, win.stage, ghost, notices);
        },
        [merged, &progress = m_game.progress](bool written) {
            if (written) progress = *merged;
        });
}

void RaceRecords::recordTrial() {
    if (m_run.state.mode != race::Mode::Trial) return;
    m_medalSeconds = storage::medalTimesOf(m_run, m_game.rules);
    const auto outcome = std::make_shared<TrialOutcome>();
    const auto write =
        [outcome, trial = storage::trialOf(m_game.shell.dataFolder(), m_run.state, m_game.rules),
         ghost = m_run.peopleOnly[0] ? m_run.recording : std::nullopt](storage::Notices& notices) {
            storage::Notices toldAtTheStart;
            const auto& earlier = outcome->earlierBest = loadBestTime(trial, toldAtTheStart);
            outcome->isBest = ghost && (!earlier || earlier->isBeatenBy(ghost->ticks, trial.terms));
            if (outcome->isBest) recordBestTime(trial, *ghost, notices);
        };
    m_game.shell.attemptLater("problem.write", write,
                              m_owner.guarded([this, outcome](bool /*written*/) { m_trial = *outcome; }));
}

void RaceRecords::recordAchievements(const career::TourStanding& before) {
    storage::Achievements earned = career::earnedInRace(m_game.rules, m_game.tour, m_run);
    if (m_cupAfter && career::isComplete(*m_cupAfter->cup)) earned.add(career::earnedInCup(*m_cupAfter));
    storage::Achievements all = m_game.records().all();
    all.add(earned);
    const career::TourStanding after(m_game.tour, m_game.progress, all);
    earned.add(career::earnedOnTour(after));

    // The Tour unveils its rewards on a screen of their own.
    std::vector<std::string> news;
    if (m_run.tourStage) {
        m_tourNews = TourNews{*m_run.tourStage, career::eventOf(m_run.state.mode),
                              career::resultOf(m_game.rules, m_game.tour, m_run), before, after};
    } else if (const auto rewards = career::rewardsBetween(before.medals(), after.medals());
               !rewards.empty()) {
        news.push_back(rewardNews(m_game, rewards));
    }
    m_game.records().add(earned, std::move(news));
}

void RaceRecords::recordScores() {
    const auto earned = std::make_shared<EarnedScores>();
    const auto write =
        [earned, folder = m_game.shell.dataFolder(), run = m_run, next = m_cupAfter, &rules = m_game.rules,
         names = lastNames(m_game.shell, m_run.state.playerCount())](storage::Notices& notices) {
            *earned = scoresEarned(folder, run, rules, names);
            for (std::size_t seat = 0; seat < earned->size(); ++seat) {
                const auto& score = (*earned)[seat];
                if (!score) continue;
                for (const storage::ScoreTable& table : score->tables)
                    storage::addScore(folder, table, run, seat, score->row, notices);
            }
            // Last, so that the race is never gone from the disk before its scores are there.
            if (next && !career::isComplete(*next->cup)) {
                storage::writeAutosave(folder, *next, rules, notices);
            } else {
                storage::dropAutosave(folder, run, rules);
            }
        };
    m_game.shell.attemptLater("problem.write", write,
                              m_owner.guarded([this, earned](bool /*written*/) { m_scores = *earned; }));
}

RaceRecords::EarnedScores RaceRecords::scoresEarned(const storage::DataFolder& folder,
                                                    const storage::Run& run, const race::Rules& rules,
                                                    const std::vector<std::string>& names) {
    constexpr std::size_t topPlaces = 10;
    EarnedScores scores(names.size());
    for (std::size_t seat = 0; seat < scores.size(); ++seat) {
        for (const storage::ScoreTable& table : storage::tablesOf(run.state, rules)) {
            const auto placing = storage::placingIn(folder, table, run, seat);
            if (!placing) continue;
            if (!scores[seat]) scores[seat] = EarnedScore{placing->row};
            scores[seat]->row.name = names[seat];
            scores[seat]->tables.push_back(table);
            scores[seat]->isInTopTen |= placing->place <= topPlaces;
        }
    }
    return scores;
}

bool RaceRecords::isInTopTen() const {
    return std::ranges::any_of(m_scores, [](const auto& score) { return score && score->isInTopTen; });
}

std::optional<std::size_t> RaceRecords::unnamedSeat() const {
    for (std::size_t seat = 0; seat < m_scores.size(); ++seat) {
        if (m_scores[seat] && !m_scores[seat]->isNamed) return seat;
    }
    return std::nullopt;
}

bool RaceRecords::rename(std::size_t seat, const std::string& name) {
    EarnedScore& score = *m_scores[seat];
    score.isNamed = m_game.shell.attempt("problem.write", [&](storage::Notices& notices) {
        const storage::DataFolder& folder = m_game.shell.dataFolder();
        storage::ScoreRow named = score.row;
        named.name = name;
        for (const storage::ScoreTable& table : score.tables) {
            // The row is missing if it could not be written at the finish.
            if (!storage::renameScore(folder, table, score.row, name, notices))
                storage::addScore(folder, table, m_run, seat, named, notices);
        }
        score.row = named;
    });
    return score.isNamed;
}

storage::ScoreTable RaceRecords::table() const {
    for (const auto& score : m_scores) {
        if (score) return score->tables.front();
    }
    return storage::usualTableOf(m_run.state);
}

std::vector<storage::ScoreRow> RaceRecords::rows() const {
    std::vector<storage::ScoreRow> all;
    for (const auto& score : m_scores) {
        if (score) all.push_back(score->row);
    }
    return all;
}

} // namespace pothole::scenes
