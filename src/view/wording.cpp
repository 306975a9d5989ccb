#include "wording.hpp"

#include "base/digits.hpp"
#include "pothole/race/pack.hpp"

namespace pothole::view {

std::string scoreText(int score) {
    return base::groupDigits(std::to_string(score));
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

// A grid lies behind the start line.
std::string kilometresText(const base::Translator& text, base::Fixed metres) {
    return decimalText(text, std::max(metres, base::Fixed(0)) / 1000, 2) + " km";
}

gfx::Color seatColor(std::size_t seat) {
    using gfx::rgb;
    constexpr std::array palette{gfx::colors::red, gfx::colors::blue, rgb(0x3fae49), rgb(0xe0a010),
                                 rgb(0xb44ae0),    rgb(0xf07c28),     rgb(0x18a8a0), rgb(0xe858a0)};
    return palette[seat % palette.size()];
}

gfx::Color driverColor(const race::RaceState& state, const race::Rules& rules, std::size_t seat) {
    if (state.mode != race::Mode::Pack) return seatColor(seat);
    if (const auto player = state.playerIn(seat)) return seatColor(*player);
    if (const race::Rival* rival = rivalIn(state.cars[seat], rules))
        return gfx::rgb(static_cast<std::uint32_t>(std::stoul(rival->colour, nullptr, 16)));
    // Somebody on another machine may sit before this one's players, whose colours are taken.
    std::size_t number = seat;
    for (std::size_t player = 0; player < state.playerCount(); ++player)
        number += state.seatOf(player) > seat ? 1U : 0U;
    return seatColor(number);
}

gfx::Color metalColor(race::Medal metal) {
    constexpr std::array bronzeFirst{gfx::rgb(0xe0935a), gfx::rgb(0xcdd5e1), gfx::colors::gold};
    return bronzeFirst[static_cast<std::size_t>(metal)];
}

gfx::Color driftColor(int step) {
    constexpr std::array palette{gfx::colors::paper, gfx::colors::cyan, gfx::rgb(0xffa41c),
                                 gfx::rgb(0xff4fe0)};
    return palette[std::min(static_cast<std::size_t>(step), palette.size() - 1)];
}

} // namespace pothole::view
