#include "hud.hpp"
#include "sections.hpp"
#include "split_screen.hpp"

#include <fmt/ranges.h>

namespace pothole::view {
namespace {

using namespace gfx;

constexpr Color forecastColor = rgb(0xffdd8a);
constexpr double forecastReach = 330;

/// The next change of the road.
struct Forecast {
    long metres;                      ///< Rounded up to tens.
    std::vector<std::string> changes; ///< "DESERT", "RAIN"
};

/// A level's home environment looks like the place, which need not be countryside at all.
std::string landName(const HudContext& hud, race::Environment environment, double metres) {
    const race::Level& level = hud.rules.level(hud.state.levelAt(toFixed(metres + 1)));
    return environment == level.home ? hud.shell.text("level." + level.id + ".land")
                                     : nameIn(hud.shell.text, "environment", environment);
}

std::optional<Forecast> forecastOf(const HudContext& hud) {
    const base::Translator& text = hud.shell.text;
    const race::RaceState& state = hud.state;
    const double here = toDouble(hud.car().distance);
    const double finish =
        state.isEndless() ? here + forecastReach : toDouble(state.road.lapStart(state.laps));
    const race::Surface now = state.road.surfaceAt(hud.car().distance);
    std::optional<Forecast> forecast;
    forEachSection(state.road, here, here + forecastReach,
                   [&](const race::Section& next, double start, double /*end*/) {
                       if (forecast || start <= here || start >= finish) return;
                       std::vector<std::string> changes;
                       const auto add = [&](std::string_view group, auto before, auto after) {
                           if (before != after)
                               changes.push_back(HudContext::capitals(nameIn(text, group, after)));
                       };
                       if (now.environment != next.environment)
                           changes.push_back(HudContext::capitals(landName(hud, next.environment, start)));
                       add("terrain", now.terrain, next.terrain);
                       add("weather", now.weather, next.weather);
                       if (!changes.empty())
                           forecast = {std::lround(std::ceil((start - here) / 10)) * 10, changes};
                   });
    return forecast;
}

} // namespace

std::optional<std::string> forecastLine(const HudContext& hud) {
    const auto forecast = forecastOf(hud);
    if (!forecast) return std::nullopt;
    return hud.shell.text("hud.forecast", forecast->metres,
                          fmt::format("{}", fmt::join(forecast->changes, " · ")));
}

void drawForecastCard(const HudContext& hud, Vec2 corner) {
    const float size = isQuartered(hud.state) ? 14 : 18;
    const float lineHeight = std::round(size * 1.25F);
    const auto forecast = forecastOf(hud);
    if (!forecast) return;
    const Rect card{corner.x, corner.y, forecastCardWidth,
                    2 * size + lineHeight * real(forecast->changes.size())};
    // In a bend the road can get under it, and then shows through.
    const float lane = hud.camera.toRoad(card.middle()).lane;
    const Canvas::Scope scope(hud.canvas);
    hud.canvas.fade(mix(0.5F, 1, ramp(std::abs(lane), 2.2F, 2.7F)));
    ui::drawCard(hud.canvas, card);
    Vec2 at{card.middle().x, card.y + size};
    drawText(hud.canvas, hud.shell.text("hud.forecast_distance", forecast->metres), at,
             {std::min(size, 17.F), colors::mist, Align::Middle, card.width - 10});
    for (const std::string& change : forecast->changes) {
        at.y += lineHeight;
        drawText(hud.canvas, change, at, {size, forecastColor, Align::Middle, card.width - 10});
    }
}

void drawNews(const HudContext& hud, const Rect& area, Align align, float size,
              const std::optional<std::string>& forecast) {
    const auto& banner = hud.gauges.banner;
    const auto news = banner ? banner->text : forecast;
    if (!news) return;
    const float width = std::min(textWidth(hud.canvas, *news, size) + 36, area.width);
    const Rect panel{align == Align::Right ? area.right() - width : area.middle().x - width / 2, area.y,
                     width, area.height};
    const Canvas::Scope scope(hud.canvas);
    if (banner) {
        hud.canvas.fade(std::min(ramp(banner->age, 0, 0.1F), ramp(banner->age, 2.6F, 2.3F)));
        fillSlanted(hud.canvas, panel, banner->color);
    } else {
        ui::drawPanel(hud.canvas, panel);
    }
    drawText(hud.canvas, *news, panel.middle(),
             {size, banner ? colors::ink : forecastColor, Align::Middle, width - 24});
}

} // namespace pothole::view
