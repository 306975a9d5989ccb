#pragma once

#include "editor/document.hpp"
#include "pothole/scenes/game.hpp"

/// Each of these pushes one of the editor's screens.
namespace pothole::scenes {

/// What to start from.
void openEditorStart(Game& game);
/// Empty ground, to draw on.
void openSketch(Game& game);

/// With an `unsavedFile`, the draft counts as work to be kept there even before it is changed.
void openEditor(Game& game, editor::Document document,
                std::optional<std::filesystem::path> unsavedFile = std::nullopt);

/// In place of all but the main menu: the player's file of the circuit that this race is on, or else a copy
/// of it.
void editTrackOf(Game& game, const race::RaceState& state);

/// The track on the clipboard. Nothing if there is none, and the player has then been told why.
std::optional<editor::Draft> pastedDraft(Game& game);

/// Alone, and off the record. It leads back to the screen below.
void openTestDrive(Game& game, race::Track track);

} // namespace pothole::scenes
