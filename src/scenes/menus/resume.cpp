#include "../cups/cups.hpp"
#include "../screens.hpp"
#include "../wording.hpp"
#include "pothole/storage/autosave.hpp"

namespace pothole::scenes {

void openRaceUnlessItCostsOne(Game& game, storage::Run run) {
    game.shell.writing.wait();
    const auto atRisk = storage::autosaveAtRisk(game.shell.dataFolder(), run, game.rules);
    if (!atRisk || !storage::isLongRace(atRisk->run)) {
        openRace(game, std::move(run));
        return;
    }
    const race::RaceState& lost = atRisk->run.state;
    const base::Translator& text = game.shell.text;
    const std::string question =
        fmt::format("{}\n{}", text("slots.ask_drop"),
                    atRisk->run.cup ? cupRaceName(game, *atRisk->run.cup)
                                    : roadName(game, lost) + " · " + timeText(text, lost.tick));
    openQuestion(game, question, text("slots.drop"), [&game, run = std::move(run)] { openRace(game, run); });
}

void resumeSlot(Game& game, int number) {
    storage::Slot slot = storage::readSlot(game.shell.dataFolder(), number, game.rules);
    if (!slot.saved) {
        game.shell.toasts.warn(slot.isEmpty()
                                   ? game.shell.text("slots.empty")
                                   : game.shell.text("problem.read", game.shell.text.message(slot.problem)));
        return;
    }
    storage::Run& run = slot.saved->run;
    for (std::size_t player = 0; player < run.state.playerCount(); ++player)
        seatDriver(run.state, run.state.seatOf(player), race::Person{});
    if (career::isBetweenCupRaces(run)) {
        openCupTable(game, run, CupArrival::Loaded);
    } else {
        openRaceUnlessItCostsOne(game, std::move(run));
    }
}

} // namespace pothole::scenes
