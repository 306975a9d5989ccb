#include "game_menu.hpp"
#include "pothole/base/text.hpp"
#include "view/start_panels.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

constexpr auto helpPages = base::names("help.driving", "help.circuits", "help.items", "help.conditions");

int percentOf(base::Fixed share) {
    return roundTo(share * 100, 1).whole();
}

/// Its figures come from the tuning, so they are always the ones in force.
class HowToPlay final : public GameMenu {
public:
    explicit HowToPlay(Game& game) : GameMenu(game, Background::RaceDimmed) {}

    std::string_view name() const override { return "help"; }

    /// Tabs: the focus is the page.
    std::vector<ui::MenuItem> items() override {
        const ui::Spacing tabs{{404, 40, 198, 44}, {206, 0}};
        std::vector<ui::MenuItem> all;
        all.reserve(helpPages.size());
        for (const std::string_view page : helpPages) all.push_back({text(page), tabs[all.size()], [] {}});
        return all;
    }

    std::vector<ui::Hint> hints() override {
        return {{ui::Action::Left, ""},
                {ui::Action::Right, text("scores.page")},
                {ui::Action::Back, text("hint.back")}};
    }

    void onAction(const ui::ActionEvent& event) override {
        GameMenu::onAction(event.action == ui::Action::Confirm ? ui::ActionEvent{ui::Action::Right} : event);
    }

private:
    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        drawButton(canvas, item, index);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.help"));
        if (focus() == 0) drawDriving(canvas);
        if (focus() == 1) drawCircuits(canvas);
        if (focus() == 2) drawItemGuide(canvas);
        if (focus() == 3) drawConditions(canvas);
    }

    /// A picture, a name and a few lines, in one of the places of a grid.
    void drawEntry(Canvas& canvas, const Rect& area, const Sprite& picture, Color tint, std::string_view key,
                   const std::string& about) {
        ui::drawCard(canvas, area);
        const bool isNarrow = area.width < 500;
        const Rect frame{area.x + 12, area.y + 14, isNarrow ? 76.F : 104.F, area.height - 26};
        fillRounded(canvas, frame, 8, rgb(0x4a4f5e));
        canvas.sprite(picture, frame.middle(),
                      {tint, std::min({1.5F, frame.width / picture.source.width,
                                       frame.height / picture.source.height})});
        const Rect words{frame.right() + 16, area.y + 44, area.right() - frame.right() - 28,
                         area.height - 48};
        drawText(canvas, base::upperCase(text(key)), {words.x, area.y + 28},
                 {24, colors::gold, Align::Left, words.width});
        drawParagraph(canvas, about, words, {.size = isNarrow ? 18.F : 20.F});
    }

    static Rect gridPlace(std::size_t index, std::size_t columns = 2) {
        const std::size_t row = index / columns;
        const float step = 1180 / real(columns);
        return {ui::margin + step * real(index % columns), 116 + 135 * real(row), step - 20, 125};
    }

    void drawDriving(Canvas& canvas) {
        const Atlas& atlas = shell().atlas();
        const race::Tuning& tuning = game().rules.tuning;
        ui::drawCard(canvas, {ui::margin, 116, 570, 260});
        view::drawKeyCard(canvas, game().shell, 0, 1, {ui::margin, 116});
        view::drawKeyCard(canvas, game().shell, 0, 2, {ui::margin + 286, 116});
        view::drawKeyCard(canvas, game().shell, 1, 2, {ui::margin + 426, 116});
        drawParagraph(canvas, text("help.keys_about"), {ui::margin + 16, 314, 540, 56},
                      {.size = 20, .color = colors::mist});
        drawEntry(canvas, gridPlace(1), atlas["chevron_sign"], colors::white, "help.bends",
                  text("help.bends.about"));
        drawEntry(canvas, gridPlace(3), atlas["heart"], colors::white, "help.hp",
                  text("help.hp.about", tuning.hp));
        drawEntry(canvas, gridPlace(4), atlas["bolt"], colors::cyan, "hud.turbo",
                  text("help.turbo.about", percentOf(tuning.turbo.topSpeedFactor - 1)));
        drawEntry(canvas, gridPlace(5), atlas["warning"], rgb(0xff6a3d), "help.flags",
                  text("help.flags.about"));
        drawEntry(canvas, gridPlace(6), atlas["star"], colors::gold, "hud.score",
                  text("help.score.about", tuning.score.maxMultiplier));
        drawEntry(canvas, gridPlace(7), atlas["arrow"], colors::cyan, "help.slipstream",
                  text("help.slipstream.about"));
    }

    void drawCircuits(Canvas& canvas) {
        struct Topic {
            std::string_view key;
            std::string_view sprite;
            Color tint;
        };
        constexpr std::array topics{
            Topic{"help.corners", "hairpin_chevron"}, Topic{"help.drift", "turn_arrow", colors::gold},
            Topic{"help.boards", "braking_board_2"},  Topic{"help.drift_boost", "bolt", colors::cyan},
            Topic{"help.line", "pothole_0"},          Topic{"help.start", "flag_chequered"},
            Topic{"help.islands", "island_sign"},     Topic{"help.pack", "trophy"},
        };
        for (std::size_t index = 0; const auto& [key, sprite, tint] : topics)
            drawEntry(canvas, gridPlace(index++), shell().atlas()[sprite], tint, key,
                      text(fmt::format("{}.about", key)));
    }

    void drawItemGuide(Canvas& canvas) {
        const race::Tuning& tuning = game().rules.tuning;
        constexpr std::size_t columns = 3;
        static_assert(base::countOf<race::ItemKind> + 1 <= 4 * columns, "the page is full");
        std::size_t place = 0;
        for (const race::ItemKind kind : base::valuesOf<race::ItemKind>) {
            const base::Fixed change = kind == race::ItemKind::Booster ? tuning.booster.topSpeedFactor - 1
                                                                       : 1 - tuning.items[kind].speedKept;
            const std::string key = fmt::format("item.{}", base::nameOf(kind));
            drawEntry(canvas, gridPlace(place++, columns), game().art.emblem(kind), colors::white, key,
                      text(key + ".about", percentOf(change)));
        }
        drawEntry(canvas, gridPlace(place, columns), game().art.car(game().rules.models[1].name),
                  colors::white, "help.rival", text("help.rival.about"));
    }

    void drawConditions(Canvas& canvas) {
        const race::Tuning& tuning = game().rules.tuning;
        const auto drawHeading = [&](const Rect& card, std::string_view key) {
            ui::drawCard(canvas, card);
            drawText(canvas, base::upperCase(text(key)), card.corner() + Vec2{24, 40},
                     {26, colors::gold, Align::Left, card.width - 48});
        };
        const auto drawShare = [&](Vec2 at, const std::string& label, base::Fixed share) {
            drawRating(canvas, label, view::toFloat(share), {at.x + 100, at.y - 9, 340, 18});
            drawText(canvas, fmt::format("{}%", percentOf(share)), at + Vec2{522, 0},
                     {26, colors::paper, Align::Right});
        };
        drawHeading({ui::margin, 116, 570, 530}, "help.terrain");
        Vec2 at{ui::margin + 24, 228};
        for (const race::Terrain terrain : base::valuesOf<race::Terrain>) {
            canvas.picture(game().art.roads[terrain], {at.x, at.y - 32, 80, 64}, colors::white,
                           colors::white);
            drawShare(at, nameIn(shell().text, "terrain", terrain), tuning.terrainSpeed[terrain]);
            at.y += 88;
        }
        drawParagraph(canvas, text("help.verge", percentOf(tuning.engine.vergeShare)),
                      {at.x, at.y - 10, 522, 130}, {.size = 22, .color = colors::mist});

        drawHeading({ui::margin + 590, 116, 570, 530}, "help.weather");
        at = {ui::margin + 614, 228};
        for (const race::Weather weather : base::valuesOf<race::Weather>) {
            canvas.sprite(shell().atlas()[fmt::format("weather_{}", base::nameOf(weather))], at + Vec2{40, 0},
                          {.scale = 1.5F});
            drawShare(at, nameIn(shell().text, "weather", weather), tuning.weatherGrip[weather]);
            at.y += 88;
        }
    }
};

} // namespace

void openHowToPlay(Game& game) {
    game.shell.scenes.push<HowToPlay>(game);
}

} // namespace pothole::scenes
