#include "party.hpp"

#include "pothole/gfx/text.hpp"
#include "scene_kit/dialogs.hpp"

namespace pothole::scenes {

std::vector<online::Player> partyOf(const Game& game, std::size_t players) {
    std::vector<online::Player> party;
    for (std::size_t player = 0; player < players; ++player) {
        const storage::PlayerSettings& wishes = game.shell.settings().player(player);
        party.push_back({online::tidyName(wishes.name),
                         static_cast<int>(game.rules.findModel(wishes.car).value_or(player)),
                         {wishes.automaticThrottle, wishes.brakingHelp, wishes.steeringHelp}});
    }
    return party;
}

void askForNames(Game& game, std::size_t first, std::size_t end,
                 const std::function<void(std::size_t player)>& onNamed) {
    if (first == end) return;
    const base::Translator& text = game.shell.text;
    const auto take = [&game, first, end, onNamed](const std::string& typed) {
        game.shell.settings().player(first).name = typed;
        onNamed(first);
        askForNames(game, first + 1, end, onNamed);
    };
    openTextEntry(game, {.title = end == 1 ? text("online.name") : text("player.numbered", first + 1),
                         .subtitle = text("online.name.about"),
                         .initial = online::tidyName(game.shell.settings().player(first).name),
                         .maxLetters = online::mostNameLetters,
                         .onDone = take});
}

std::string namesText(const Game& game, const std::vector<online::Player>& players) {
    std::string names;
    for (const online::Player& player : players) names += (names.empty() ? "" : ", ") + player.name;
    return drawable(game.shell.resources().typeface, names);
}

} // namespace pothole::scenes
