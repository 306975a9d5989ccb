#pragma once

#include "../menus/choosers.hpp"
#include "../wording.hpp"
#include "career/cup.hpp"

/// What the cups' screens share.
namespace pothole::scenes {

std::string cupName(const Game& game, const std::vector<race::CircuitChoice>& circuits);
/// "Lotus Cup · race 2 of 4"
std::string cupRaceName(const Game& game, const storage::Cup& cup);

/// The place that a stock circuit lies in.
std::string circuitName(const Game& game, race::CircuitChoice circuit);

/// The stock cups' trophies side by side, for a card.
void drawCupPicture(gfx::Canvas& canvas, const gfx::Atlas& atlas, const gfx::Rect& area);

void openCircuitPicker(Game& game, CupChosen onChosen);
/// The players join and choose their cars, and then the cup starts.
void openCupCarSelect(Game& game, const std::vector<race::CircuitChoice>& circuits,
                      const std::vector<storage::OwnCircuit>& own = {});
void openNewCup(Game& game, const race::RaceSetup& field, std::vector<race::CircuitChoice> circuits,
                std::vector<storage::OwnCircuit> own = {});

/// Whether a cup's table follows a race, or comes from a slot that still holds it.
enum class CupArrival : std::uint8_t { Raced, Loaded };

/// For a run between two races of a cup, or after its last. Both take the place of all but the main menu.
void openCupTable(Game& game, const storage::Run& run, CupArrival arrival);
void openTrophy(Game& game, storage::Run run);

} // namespace pothole::scenes
