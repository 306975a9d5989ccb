#include "race_records.hpp"

namespace pothole::scenes {

RaceRecords::RaceRecords(Game& game, const storage::Run& run) : m_game(game), m_run(run) {
    dropAutosave();
    recordStage();
    for (std::size_t seat = 0; seat < playerCount(run.state.mode); ++seat) {
        m_waiting[seat] = storage::qualifyingRow(game.shell.dataFolder(), run, seat);
    }
}

RaceRecords::~RaceRecords() {
    for (std::size_t seat = 0; seat < m_waiting.size(); ++seat) {
        if (m_waiting[seat]) enterScore(seat, suggestedName(seat));
    }
}

void RaceRecords::dropAutosave() {
    const storage::DataFolder& folder = m_game.shell.dataFolder();
    const storage::Slot autosave = storage::readSlot(folder, storage::autosaveSlot, m_game.rules);
    if (!autosave.saved || autosave.saved->run.id != m_run.id) return;
    m_game.shell.attempt("problem.delete",
                         [&](storage::Notices&) { storage::deleteSlot(folder, storage::autosaveSlot); });
}

void RaceRecords::recordStage() {
    m_stageWon = m_run.tourStage && m_run.recording && m_run.peopleOnly[0] &&
                 m_run.state.outcome == race::Outcome::FirstWins;
    if (!m_stageWon) return;
    const int stage = *m_run.tourStage;
    const auto best = m_game.progress.bestTicks(stage);
    m_stageBest = !best || m_run.state.tick < *best;
    const bool written = m_game.shell.attempt("problem.write", [&](storage::Notices& notices) {
        m_game.progress =
            storage::recordStageWin(m_game.shell.dataFolder(), stage, *m_run.recording, notices);
    });
    // The Tour goes on for this sitting, even on a full disk.
    if (!written && !best) m_game.progress.stagesWon.push_back({stage, m_run.state.tick});
}

std::optional<std::size_t> RaceRecords::waitingSeat() const {
    for (std::size_t seat = 0; seat < m_waiting.size(); ++seat) {
        if (m_waiting[seat]) return seat;
    }
    return std::nullopt;
}

std::string RaceRecords::suggestedName(std::size_t seat) const {
    const std::string& last = m_game.shell.settings().players[seat].name;
    return storage::isValidName(last) ? last : m_game.shell.text("player.numbered", seat + 1);
}

bool RaceRecords::enterScore(std::size_t seat, const std::string& name) {
    storage::ScoreRow& row = *m_waiting[seat];
    row.name = name;
    const bool written = m_game.shell.attempt("problem.write", [&](storage::Notices& notices) {
        storage::addScore(m_game.shell.dataFolder(), m_run, seat, row, notices);
    });
    if (!written) return false;
    m_entered.push_back(row);
    m_waiting[seat].reset();
    return true;
}

} // namespace pothole::scenes
