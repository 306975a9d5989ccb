#pragma once

#include "career/rewards.hpp"
#include "pothole/scenes/game.hpp"
#include "pothole/storage/high_scores.hpp"
#include "scene_kit/dialogs.hpp"

/// Each of these pushes one screen. The screens' classes stay private to their files.
#include <map>

namespace pothole::scenes {

class Autosaver;
class RaceRecords;

void openMainMenu(Game& game);
void openModeSelect(Game& game);
void openCupSelect(Game& game);
void openTourMap(Game& game);
void openLoadSlots(Game& game);
void openReplayList(Game& game);
void openRecords(Game& game);
void openHighScores(Game& game);
void openHowToPlay(Game& game);
void openSettings(Game& game);
void openControls(Game& game);
void openKeyTest(Game& game);
void openMiniGames(Game& game);

/// To the next language, or with -1 the one before.
void switchLanguage(ui::Shell& shell, int step);

void openLevelSelect(Game& game, race::Mode mode);
void openRivalSelect(Game& game, race::RaceSetup setup);

struct CarRequest {
    race::RaceSetup setup;
    /// Gets the setup with its cars. In the pack, its entrants are the players and then the rivals.
    std::function<void(const race::RaceSetup&)> onChosen;
    std::string subtitle; ///< In place of the road's name.
    std::optional<int> tourStage;
    const career::Reward* roadLock = nullptr;       ///< What a lone player must have earned for this road.
    std::map<std::size_t, std::string> takenModels; ///< Online: who else drives which.
};

void openCarSelect(Game& game, CarRequest request);
/// And then the race.
void openCarSelect(Game& game, race::RaceSetup setup, std::optional<int> tourStage = std::nullopt,
                   const career::Reward* roadLock = nullptr);

/// A race takes the place of every screen but the main menu.
void openRace(Game& game, storage::Run run);
/// Asks first if a long unfinished race would have to make room for it.
void openRaceUnlessItCostsOne(Game& game, storage::Run run);
void openNewRace(Game& game, const race::RaceSetup& setup, std::optional<int> tourStage);

/// Goes on with the race in a slot, with people in the players' seats, or says what is wrong with it.
void resumeSlot(Game& game, int number);

void askToLeaveUnsaved(Game& game, std::function<void()> leave);

// `run`, `autosaver` and `records` belong to the race below, which outlives these.
void openPause(Game& game, const storage::Run& run, Autosaver& autosaver);
void openSaveSlots(Game& game, const storage::Run& run);
void openResults(Game& game, const storage::Run& run, RaceRecords& records);

/// On the table that holds these rows, with them marked.
void openNewHighScores(Game& game, const storage::ScoreTable& table, std::vector<storage::ScoreRow> newRows);

} // namespace pothole::scenes
