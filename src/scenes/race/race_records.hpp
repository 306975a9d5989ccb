#pragma once

#include "../screens.hpp"

namespace pothole::scenes {

/// What a finished race adds to the stored files. Making one does all of it but the high scores, which wait
/// for names. Whatever is still waiting at the end goes in under the player's last name, so none is lost.
class RaceRecords {
public:
    RaceRecords(Game& game, const storage::Run& run);
    ~RaceRecords();
    RaceRecords(const RaceRecords&) = delete;
    RaceRecords& operator=(const RaceRecords&) = delete;

    bool isStageWon() const { return m_stageWon; }
    bool isStageBest() const { return m_stageBest; }

    /// The first seat whose score still needs a name.
    std::optional<std::size_t> waitingSeat() const;
    std::string suggestedName(std::size_t seat) const;

    /// False if it could not be written. It then stays waiting.
    bool enterScore(std::size_t seat, const std::string& name);

    const std::vector<storage::ScoreRow>& entered() const { return m_entered; }

private:
    void dropAutosave();
    void recordStage();

    Game& m_game;
    const storage::Run& m_run;
    bool m_stageWon = false;
    bool m_stageBest = false;
    std::array<std::optional<storage::ScoreRow>, 2> m_waiting;
    std::vector<storage::ScoreRow> m_entered;
};

} // namespace pothole::scenes
