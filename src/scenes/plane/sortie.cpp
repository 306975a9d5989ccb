#include "sortie.hpp"

namespace pothole::scenes::plane_hunt {

Sortie::Sortie(Game& game, const Mission& mission) : m_game(game) {
    if (mission.isDuel) {
        m_duel.emplace(base::Random::seeded(game.luck.next()));
    } else if (mission.map) {
        m_solo.emplace(*mission.map);
    } else {
        m_soloTarget = &plane::randomPlacement(game.luck);
        m_solo.emplace(plane::mapOf(*m_soloTarget));
    }
}

std::optional<plane::Shot> Sortie::shoot(plane::Cell cell) {
    const auto shot = m_duel ? m_duel->playerShoots(cell) : m_solo->shoot(cell);
    if (!shot) return std::nullopt;
    log(*shot);
    if (isOver() && countsForRecord()) keepRecord();
    return shot;
}

plane::Duel::State Sortie::state() const {
    if (m_duel) return m_duel->state();
    return m_solo->isOver() ? plane::Duel::State::PlayerWon : plane::Duel::State::PlayersTurn;
}

void Sortie::log(const plane::Shot& shot) {
    // The last game's log stays until there is a shot to replace it with. One that fails is given up.
    const bool written = m_game.shell.attempt("problem.write", [&](storage::Notices&) {
        if (hunt().shots() == 1) {
            const std::filesystem::path& folder = m_game.shell.dataFolder().root;
            std::error_code reportedByTheLog;
            create_directories(folder, reportedByTheLog);
            m_log.emplace(folder / "plane-hunt.log");
        }
        if (m_log) m_log->record(shot, hunt());
    });
    if (!written) m_log.reset();
}

void Sortie::keepRecord() {
    const std::optional<int> best = m_game.progress.fewestPlaneShots;
    m_newRecord = !best || hunt().shots() < *best;
    if (!m_newRecord) return;
    m_game.shell.attempt("problem.write", [&](storage::Notices& notices) {
        m_game.progress = storage::recordPlaneHunt(m_game.shell.dataFolder(), hunt().shots(), notices);
    });
}

} // namespace pothole::scenes::plane_hunt
