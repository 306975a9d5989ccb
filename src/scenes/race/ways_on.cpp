#include "ways_on.hpp"

#include "../editor/entrance.hpp"
#include "../garage.hpp"
#include "../road_kinds.hpp"
#include "../screens.hpp"
#include "../tour/tour.hpp"
#include "career/rival_class.hpp"
#include "pothole/storage/new_run.hpp"
#include "restart.hpp"

namespace pothole::scenes {
namespace {

bool isOnStockCircuit(const race::RaceState& state) {
    return state.circuit && roadKindOf(state.circuit) != storage::RoadKind::Random;
}

/// Where the seed lays no road, the pack gets new luck.
race::RaceSetup rematchOf(const Game& game, const storage::Run& run) {
    race::RaceSetup setup = setupToRepeat(game, run);
    if (setup.mode == race::Mode::Pack && isOnStockCircuit(run.state)) setup.seed = storage::freshSeed();
    return setup;
}

void openNextRoad(Game& game, const storage::Run& run) {
    race::RaceSetup setup = setupToRepeat(game, run);
    setup.seed = storage::freshSeed();
    if (isOnStockCircuit(run.state))
        setup.circuit->number = setup.circuit->number % game.rules.circuitCount() + 1;
    if (lockOnRoad(game, setup.circuit, accessFor(run.state.playerCount())) != nullptr)
        setup.circuit->direction = race::Direction::Forward;
    openNewRace(game, setup, std::nullopt);
}

void editRacedTrack(Game& game, const storage::Run& run) {
    editTrackOf(game, run.state);
}

void chooseAnotherCar(Game& game, const storage::Run& run) {
    game.shell.scenes.keepOnly(1);
    openCarSelect(game, rematchOf(game, run), run.tourStage);
}

void chooseAnotherRoad(Game& game, const storage::Run& run) {
    game.shell.scenes.keepOnly(1);
    if (run.tourStage) {
        openTourMapAt(game, *run.tourStage, *run.tourStage);
    } else {
        openLevelSelect(game, run.state.mode);
    }
}

} // namespace

void openRematch(Game& game, const storage::Run& run) {
    openNewRace(game, rematchOf(game, run), run.tourStage);
}

void openRematchInClass(Game& game, const storage::Run& run, race::BotRank rank) {
    game.shell.settings().choices.packClass = rank;
    openNewRace(game, career::inClass(rematchOf(game, run), rank), std::nullopt);
}

std::vector<ui::MenuItem> waysOn(Game& game, const storage::Run& run) {
    std::vector<ui::MenuItem> all;
    const auto add = [&](std::string_view key, void (*open)(Game&, const storage::Run&)) {
        all.push_back({game.shell.text(key), {}, [&game, &run, open] { open(game, run); }});
    };
    add(run.state.cars.size() == 1 ? "results.again" : "results.rematch", openRematch);
    if (!run.tourStage && !run.state.trackName)
        add(isOnStockCircuit(run.state) ? "results.next_circuit" : "results.new_road", openNextRoad);
    if (run.state.trackName && run.state.road.isCircuit()) add("editor.edit_raced", editRacedTrack);
    add("results.choose_car", chooseAnotherCar);
    add("results.choose_road", chooseAnotherRoad);
    return all;
}

} // namespace pothole::scenes
