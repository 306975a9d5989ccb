#include "races.hpp"
#include "scenes/race_art.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

constexpr std::array<platform::PixelSize, 8> windowShapes{{{1280, 720},
                                                           {640, 480},
                                                           {1024, 1024},
                                                           {700, 1600},
                                                           {1920, 1080},
                                                           {3840, 2160},
                                                           {3440, 1440},
                                                           {5120, 720}}};

struct PileView {
    float shownDownTo = 0; ///< On the stage. 0 if none of it shows.
    bool flagged = false;
};

/// What each player sees of a snow pile this far ahead.
std::vector<PileView> viewsOfPile(const Fixture& game, race::Mode mode, int speed, int metres) {
    storage::Run run = runAtTheStart(itemSetup(mode, race::ItemKind::SnowPile, 500 + metres));
    for (race::Car& car : run.state.cars) {
        car.distance = 500;
        car.speed = speed;
    }
    game.game().startRace(run);
    std::vector<PileView> views(playerCount(mode));
    const auto viewAt = [&](const gfx::Rect& place) -> PileView& {
        return place.middle().x < gfx::stage.middle().x ? views.front() : views.back();
    };
    for (const gfx::Rect& pile : placesOf(game, game.game().art.items[race::ItemKind::SnowPile]))
        viewAt(pile).shownDownTo = std::max(viewAt(pile).shownDownTo, pile.bottom());
    for (const gfx::Rect& flag : placesOf(game, "warning")) viewAt(flag).flagged = true;
    return views;
}

void checkPileOnEveryShape(Fixture& game, race::Mode mode, int speed) {
    const race::SightTuning& sight = game.game().rules.tuning.sight;
    std::vector<int> distances{sight.ahead.whole(), sight.flagged.whole() - 1};
    for (int metres = 30; metres < sight.flagged; metres += 7) distances.push_back(metres);

    std::map<int, std::vector<PileView>> onFirstShape;
    for (const platform::PixelSize shape : windowShapes) {
        game.resize(shape);
        for (const int metres : distances) {
            INFO(shape.width, "x", shape.height, ", ", speed, " km/h, ", metres, " m, mode ", mode);
            const std::vector<PileView> views = viewsOfPile(game, mode, speed, metres);
            const PileView usual = onFirstShape.try_emplace(metres, views).first->second.front();
            for (const PileView& view : views) {
                // One pixel of the smallest window.
                CHECK(std::abs(view.shownDownTo - usual.shownDownTo) <= 2);
                CHECK((view.shownDownTo > 0 || (metres > sight.ahead && view.flagged)));
                if (metres == 30) CHECK_FALSE(view.flagged);
            }
        }
    }
}

} // namespace

TEST_CASE_FIXTURE(Fixture, "every window shape shows the same road ahead, and flags dangers beyond it") {
    for (const race::Mode mode : {race::Mode::Obstacle, race::Mode::Versus}) {
        for (const int speed : {0, 280}) checkPileOnEveryShape(*this, mode, speed);
    }
}

TEST_CASE_FIXTURE(Fixture, "a rival closing from behind is flagged at the bottom edge") {
    const auto isFlag = [](const gfx::Rect& pointer) { return pointer.y > 640; };
    for (const race::Mode mode : {race::Mode::Bot, race::Mode::Versus}) {
        for (const int lead : {0, 40, 110}) {
            storage::Run run = runAtTheStart(trackSetup(mode));
            run.state.cars[0].distance = lead;
            game().startRace(run);
            for (const platform::PixelSize shape : windowShapes) {
                resize(shape);
                CHECK(std::ranges::any_of(placesOf(*this, "triangle"), isFlag) == (lead > 0));
            }
        }
    }
}

TEST_CASE_FIXTURE(Fixture, "the mouse hits what it points at on every window shape") {
    for (const platform::PixelSize shape : windowShapes) {
        resize(shape);
        const gfx::Vec2 offCentre = item("menu.settings").area.middle() - gfx::stage.middle();
        const gfx::Vec2 size{gfx::real(shape.width), gfx::real(shape.height)};
        const gfx::Vec2 pixel = size * 0.5F + offCentre * std::min(size.x / 1280, size.y / 720);
        send(platform::MouseButtonEvent{MouseButton::Left, true, static_cast<int>(pixel.x),
                                        static_cast<int>(pixel.y)});
        REQUIRE(screen() == "settings");
        press(Key::Escape);
    }
}

} // namespace pothole::test
