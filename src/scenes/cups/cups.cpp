#include "cups.hpp"

#include "../celebration.hpp"
#include "../garage.hpp"
#include "../screens.hpp"
#include "pothole/gfx/shapes.hpp"
#include "pothole/storage/new_run.hpp"

namespace pothole::scenes {

std::string cupName(const Game& game, const std::vector<race::CircuitChoice>& circuits) {
    return game.shell.text(fmt::format("cup.{}", career::cupId(circuits)));
}

std::string cupRaceName(const Game& game, const storage::Cup& cup) {
    return game.shell.text("cup.race_of", cupName(game, cup.circuits), cup.results.size() + 1,
                           cup.circuits.size());
}

std::string circuitName(const Game& game, race::CircuitChoice circuit) {
    const race::Track& track = game.rules.circuits.at(static_cast<std::size_t>(circuit.number - 1));
    return levelName(game, track.level.value_or(1));
}

void drawCupPicture(gfx::Canvas& canvas, const gfx::Atlas& atlas, const gfx::Rect& area) {
    using namespace gfx;
    const Canvas::Scope scope(canvas);
    canvas.clip(area);
    fillDownward(canvas, area, rgb(0x7c2420), rgb(0x2a1420));
    drawRays(canvas, area.middle(), area.width * 0.7F, 1);
    for (std::size_t place = 0; place < podiumMetals.size(); ++place) {
        drawTrophy(canvas, atlas, career::stockCups[place].id, podiumMetals[place],
                   {podiumStep(area, place).middle().x, area.bottom() - 4},
                   area.height / (place == 0 ? 330.F : 500.F));
    }
}

void openCupCarSelect(Game& game, const std::vector<race::CircuitChoice>& circuits,
                      const std::vector<storage::OwnCircuit>& own) {
    const auto start = [&game, circuits, own](const race::RaceSetup& field) {
        openNewCup(game, field, circuits, own);
    };
    const career::Reward* dearest = nullptr;
    for (const race::CircuitChoice circuit : circuits) {
        const career::Reward* lock = lockOnRoad(game, circuit);
        if (lock != nullptr && (dearest == nullptr || lock->price > dearest->price)) dearest = lock;
    }
    openCarSelect(game, CarRequest{.setup = {.mode = race::Mode::Pack,
                                             .seed = storage::freshSeed(),
                                             .circuit = circuits.front()},
                                   .onChosen = start,
                                   .subtitle = cupName(game, circuits),
                                   .roadLock = dearest});
}

void openNewCup(Game& game, const race::RaceSetup& field, std::vector<race::CircuitChoice> circuits,
                std::vector<storage::OwnCircuit> own) {
    openRaceUnlessItCostsOne(game, career::startCup(game.rules, field, std::move(circuits), std::move(own)));
}

} // namespace pothole::scenes
