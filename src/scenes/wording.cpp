#include "wording.hpp"

#include "pothole/base/text.hpp"
#include "pothole/race/pack.hpp"

namespace pothole::scenes {

std::string levelName(const Game& game, int level) {
    const race::Level& data = game.rules.level(level);
    const std::string key = "level." + data.id;
    return game.shell.text.has(key) ? game.shell.text(key) : data.name;
}

std::string carName(const Game& game, std::string_view model) {
    const std::string key = fmt::format("car.{}", model);
    return game.shell.text.has(key) ? game.shell.text(key) : base::excerpt(model);
}

std::string roadName(const Game& game, const race::RaceState& state) {
    return state.trackName ? base::excerpt(*state.trackName) : levelName(game, state.level);
}

std::string roadDetail(const Game& game, const race::RaceState& state) {
    const base::Translator& text = game.shell.text;
    if (state.trackName) return text("level.own_track");
    if (!state.circuit) return text("level.and_seed", state.level, state.seed);
    const std::string circuit = roadKindOf(state.circuit) == storage::RoadKind::Random
                                    ? text("circuit.random", state.seed)
                                    : text("circuit.numbered", state.circuit->number);
    return state.circuit->direction == race::Direction::Reverse ? text("circuit.reversed", circuit) : circuit;
}

std::string roadAndSeed(const Game& game, const race::RaceState& state) {
    const std::string road = roadName(game, state);
    return state.trackName ? road : road + " · " + roadDetail(game, state);
}

std::string driverName(const Game& game, const storage::Run& run, std::size_t seat) {
    const base::Translator& text = game.shell.text;
    const race::RaceState& state = run.state;
    if (const race::Rival* rival = race::rivalIn(state.cars[seat], game.rules)) return rival->name;
    if (const auto* bot = std::get_if<race::Bot>(&state.drivers[seat])) {
        const bool named = run.tourStage && seat == 1;
        return named ? game.tour.at(static_cast<std::size_t>(*run.tourStage - 1)).rivalName
                     : nameIn(text, "bot", bot->rank);
    }
    const auto player = state.playerIn(seat);
    return player && state.playerCount() == 1 ? text("player.you")
                                              : text("player.numbered", player.value_or(seat) + 1);
}

view::ViewOptions viewOptionsOf(const ui::Shell& shell) {
    const storage::DisplaySettings& display = shell.settings().display;
    using storage::Quality;
    constexpr auto details = base::enumTable<Quality, view::Detail>({{Quality::Automatic, view::Detail::Fast},
                                                                     {Quality::Lean, view::Detail::Lean},
                                                                     {Quality::Fast, view::Detail::Fast},
                                                                     {Quality::Fine, view::Detail::Fine}});
    return {details[shell.quality()], display.shake, display.flashes, display.lazyCamera};
}

} // namespace pothole::scenes
