#include "wording.hpp"

#include "digits.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {

std::string scoreText(int score) {
    return groupDigits(std::to_string(score));
}

std::string decimalText(const base::Translator& text, base::Fixed value, int decimals) {
    std::string number = toString(value, decimals);
    return decimals == 0 ? number : number.replace(number.find('.'), 1, text("number.decimal_mark"));
}

std::string timeText(const base::Translator& text, int ticks) {
    const int seconds = ticks / race::ticksPerSecond;
    return fmt::format("{}:{:02}{}{:02}", seconds / 60, seconds % 60, text("number.decimal_mark"),
                       ticks % race::ticksPerSecond);
}

std::string timeGapText(const base::Translator& text, int ticks) {
    return (ticks < 0 ? "−" : "+") +
           decimalText(text, base::Fixed(std::abs(ticks)) / race::ticksPerSecond, 2);
}

std::string kilometresText(const base::Translator& text, base::Fixed metres) {
    return decimalText(text, metres / 1000, 2) + " km";
}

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

std::string roadAndSeed(const Game& game, const race::RaceState& state) {
    const std::string road = roadName(game, state);
    return state.trackName ? road : road + " · " + game.shell.text("level.and_seed", state.level, state.seed);
}

std::string driverName(const Game& game, const storage::Run& run, std::size_t seat) {
    const base::Translator& text = game.shell.text;
    if (const auto* bot = std::get_if<race::Bot>(&run.state.drivers[seat])) {
        const bool named = run.tourStage && seat == 1;
        return named ? game.tour.at(static_cast<std::size_t>(*run.tourStage - 1)).rivalName
                     : nameIn(text, "bot", bot->rank);
    }
    return run.state.mode == race::Mode::Versus || seat == 1 ? text("player.numbered", seat + 1)
                                                             : text("player.you");
}

gfx::Color seatColor(std::size_t seat) {
    return seat == 0 ? gfx::colors::red : gfx::colors::blue;
}

Look lookOf(const ui::Shell& shell) {
    return {shell.drawsFinely(), shell.settings().display.shake, shell.settings().display.flashes};
}

} // namespace pothole::scenes
