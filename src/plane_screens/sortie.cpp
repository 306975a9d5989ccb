#include "sortie.hpp"

#include "scene_kit/record_book.hpp"

namespace pothole::scenes::plane_hunt {

Sortie::Sortie(SceneContext& context, const Mission& mission) : m_context(context) {
    if (mission.isDuel) {
        m_duel.emplace(base::Random::seeded(context.luck.next()));
    } else if (mission.map) {
        m_solo.emplace(*mission.map);
    } else {
        m_soloTarget = &plane::randomPlacement(context.luck);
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
    const bool written = m_context.shell.attempt("problem.write", [&](storage::Notices&) {
        if (hunt().shots() == 1) {
            const std::filesystem::path& folder = m_context.shell.dataFolder().root;
            std::error_code reportedByTheLog;
            create_directories(folder, reportedByTheLog);
            m_log.emplace(folder / "plane-hunt.log");
        }
        if (m_log) m_log->record(shot, hunt());
    });
    if (!written) m_log.reset();
}

void Sortie::keepRecord() {
    constexpr int sharpshootersMisses = 4;
    if (hunt().shots() - hunt().hits() <= sharpshootersMisses)
        m_context.records.award(storage::Feat::Sharpshooter);
    const std::optional<int> best = m_context.progress.fewestPlaneShots;
    m_newRecord = !best || hunt().shots() < *best;
    if (!m_newRecord) return;
    m_context.shell.attempt("problem.write", [&](storage::Notices& notices) {
        m_context.progress = storage::recordPlaneHunt(m_context.shell.dataFolder(), hunt().shots(), notices);
    });
}

} // namespace pothole::scenes::plane_hunt
