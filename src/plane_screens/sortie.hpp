#pragma once

#include "pothole/plane/duel.hpp"
#include "pothole/plane/log.hpp"
#include "scene_kit/scene_context.hpp"

namespace pothole::scenes::plane_hunt {

/// What the player chose in the menu. With neither a duel nor a map, the map is random.
struct Mission {
    std::string title;
    bool isDuel = false;
    std::optional<plane::Map> map;
};

void openHunt(SceneContext& context, Mission mission);

/// One game from the first shot to the last, with what it leaves on disk: the log, and perhaps a record.
class Sortie {
public:
    Sortie(SceneContext& context, const Mission& mission);

    /// Does nothing out of turn.
    std::optional<plane::Shot> shoot(plane::Cell cell);
    std::optional<plane::Shot> letComputerShoot() { return m_duel ? m_duel->computerShoots() : std::nullopt; }
    /// A game with the hint cannot set the record.
    void noteHint() { m_hinted = true; }

    const plane::Hunt& hunt() const { return m_duel ? m_duel->player().hunt : *m_solo; }
    /// Null on a map file.
    const plane::Placement* target() const { return m_duel ? &m_duel->player().target : m_soloTarget; }
    const std::optional<plane::Duel>& duel() const { return m_duel; }

    /// Alone, it is the player's turn until they have won.
    plane::Duel::State state() const;
    bool isOver() const { return state() > plane::Duel::State::ComputersTurn; }
    bool countsForRecord() const { return m_soloTarget != nullptr && !m_hinted; }
    bool isNewRecord() const { return m_newRecord; }

private:
    void log(const plane::Shot& shot);
    void keepRecord();

    SceneContext& m_context;
    std::optional<plane::Duel> m_duel;
    std::optional<plane::Hunt> m_solo;
    const plane::Placement* m_soloTarget = nullptr;
    std::optional<plane::LogFile> m_log;
    bool m_hinted = false;
    bool m_newRecord = false;
};

} // namespace pothole::scenes::plane_hunt
