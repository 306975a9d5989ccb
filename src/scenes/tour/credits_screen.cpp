#include "../celebration.hpp"
#include "ceremony.hpp"
#include "fireworks.hpp"
#include "hosts.hpp"
#include "pothole/base/text.hpp"
#include "tour.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// Who and what made the game, over a parade of the player and every host.
class CreditsScreen final : public Ceremony {
public:
    explicit CreditsScreen(Game& game) : Ceremony(game, Background::Plain) {}

    std::string_view name() const override { return "credits"; }

private:
    std::vector<ui::MenuItem> buttons() override {
        const auto toMap = [this] {
            shell().scenes.keepOnly(1);
            openTourMap(game());
        };
        return {{text("credits.drive_on"), {}, toMap},
                {text("results.main_menu"), {}, [this] { shell().scenes.keepOnly(1); }}};
    }

    void drawContent(Canvas& canvas) override {
        drawFireworks(canvas, shell().atlas(), {60, 100, 160, 220}, age());
        drawFireworks(canvas, shell().atlas(), {1060, 100, 160, 220}, age() + 99);
        drawHeadline(canvas, text("credits.title"), text("credits.line"), true, age());
        float y = 180;
        const auto add = [&](std::string_view key, const std::string& names, float size) {
            drawText(canvas, base::upperCase(text(key)), {stage.middle().x, y},
                     {17, colors::gold, Align::Middle});
            y += 34 +
                 drawParagraph(canvas, names, {300, y + 16, 680, 60}, {size, colors::paper, Align::Middle});
            y += 8;
        };
        add("credits.made", text("credits.contributors"), 32);
        add("credits.font", "Roboto Condensed", 22);
        add("credits.libraries",
            "SFML · FreeType · fmt · JSON for Modern C++ · CLI11\n"
            "Highway · utf8proc · UTF8-CPP · libsodium · ENet · libpng · zlib",
            22);
        drawParade(canvas, {canvas.bounds().x, 512, canvas.bounds().width, 72});
    }

    void drawParade(Canvas& canvas, const Rect& road) {
        constexpr float spacing = 150;
        constexpr float dashStep = 80;
        fillRect(canvas, road.grown(4), colors::paper);
        fillRect(canvas, road, rgb(0x434856));
        for (int dash = 0; real(dash) * dashStep < road.width + dashStep; ++dash) {
            const float x = road.x + real(dash) * dashStep - std::fmod(260 * age(), dashStep);
            fillRect(canvas, {x, road.middle().y - 2, 36, 4}, colors::gold);
        }
        const int places = static_cast<int>(game().tour.size());
        const float lap = std::max(spacing * real(places + 2), road.width + spacing);
        // The player leads, as place 0.
        for (int place = 0; place <= places; ++place) {
            const float driven = std::fmod(lap + 0.8F * road.width + 70 * age() - spacing * real(place), lap);
            const Vec2 at{road.x - spacing / 2 + driven,
                          road.middle().y + 8 * std::sin(1.3F * age() + real(place))};
            drawCar(canvas, shell().atlas(), paradeCar(place), at, {.rotation = pi / 2});
            if (place > 0) drawFace(canvas, game(), place, at - Vec2{0, 54}, 60);
        }
    }

    view::CarLook paradeCar(int place) const {
        const race::Rules& rules = game().rules;
        if (place == 0) {
            const std::string& model = rules.models[ownModel(game())].name;
            return {model, playersCar(game(), model).paint};
        }
        const race::Stage& stop = stageOf(game(), place);
        const auto host = std::ranges::find(rules.rivals, stop.rivalName, &race::Rival::name);
        return {host != rules.rivals.end() ? host->car : stop.rivalCar};
    }
};

} // namespace

void openCredits(Game& game) {
    game.shell.scenes.keepOnly(1);
    game.shell.scenes.push<CreditsScreen>(game);
}

} // namespace pothole::scenes
