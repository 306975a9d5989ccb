#pragma once

#include "workbench.hpp"

/// What the editor's buttons do with the circuit as a whole. Each asks and tells the player what it must.
namespace pothole::scenes::editing {

std::string shownName(const Workbench& bench);
void rename(Workbench& bench);

/// `then` is called if it has been saved.
void saveTrack(Workbench& bench, bool asNewFile, std::function<void()> then = {});

void testDrive(Workbench& bench);
/// Saves it, and goes on to the choice of cars.
void raceInPack(Workbench& bench);

void copyTrack(Workbench& bench);
/// In an editor of its own, which takes this one's place.
void pasteTrack(Workbench& bench);
void leaveEditor(Workbench& bench);

} // namespace pothole::scenes::editing
