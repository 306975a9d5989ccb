#include "outsider.hpp"
#include "pothole/platform/socket.hpp"
#include "pothole/race/report.hpp"
#include "pothole/scenes/game.hpp"

namespace outsider {
namespace {

/// Overrides what version 1.0 asked of a window, and no more.
class BlindWindow final : public platform::Window {
public:
    std::vector<platform::InputEvent> takeEvents() override { return {}; }
    std::string keyLabel(platform::Key key) const override { return std::string(nameOf(key)); }
    std::string clipboard() const override { return ""; }
    platform::PixelSize size() const override { return {1280, 720}; }
    platform::PixelSize desktopSize() const override { return size(); }
    void setMode(const platform::DisplayMode& /*mode*/) override {}
    void setIcon(const platform::Image& /*icon*/) override {}
    void setPointerVisible(bool /*visible*/) override {}
    std::string rendererName() const override { return "blind"; }
    platform::TextureId createTexture(const platform::Image& /*image*/) override { return 0; }
    void updateTexture(platform::TextureId /*texture*/, const platform::Image& /*image*/, int /*firstRow*/,
                       int /*rowCount*/) override {}
    void destroyTexture(platform::TextureId /*texture*/) override {}
    void drawTriangles(std::span<const platform::Vertex> /*vertices*/, platform::TextureId /*texture*/,
                       const platform::DrawStyle& /*style*/) override {}
    platform::Image capture() override { return platform::Image::blank(1, 1); }
    void present() override {}
};

} // namespace

TEST_CASE("the whole game runs behind a window of one's own") {
    const test::TempFolder folder;
    scenes::Content content(test::assetFolder());
    BlindWindow window;
    const auto sound = platform::openSoundDevice(true);
    scenes::Game game(content, {{folder.path()}, ui::Overrides{"en"}}, window, *sound);
    game.loopbackOnly = true;
    game.luck = Random::seeded(1);
    CHECK(&game.rules == &content.rules);
    CHECK(&game.art == content.art.get());
    CHECK(game.tour.size() == 12);
    CHECK(game.progress.isOpen(1));
    [[maybe_unused]] const scenes::Backdrop& backdrop = game.backdrop();
    [[maybe_unused]] const scenes::RaceArt& art = game.art;

    for (const std::string_view name : {"menu", "modes", "tour", "load", "scores", "help", "settings",
                                        "controls", "keys", "minigames", "plane", "dice", "life"})
        CHECK(std::ranges::count(scenes::Game::screenNames(), name) == 1);
    game.open("plane");
    CHECK(game.shell.scenes.top().name() == "plane");

    std::string hash;
    game.onRaceEnd = [&](const RaceState& state) { hash = stateHash(state); };
    const RaceSetup setup{.laps = 1, .track = Track{.sections = {{200}}}, .drivers = {Bot{}, Bot{}}};
    game.startRace({.state = startRace(game.rules, setup)});
    for (int frame = 0; frame < 400 && hash.empty(); ++frame) game.shell.update(0.1F);
    CHECK(hash == "a3524b998d6600fd");
}

TEST_CASE("a bell ends a wait for sockets") {
    const platform::Bell bell;
    bell.ring();
    std::array watches{platform::SocketWatch{bell.handle()}};
    platform::waitForSockets(watches, std::nullopt);
    CHECK(watches[0].readable);
}

} // namespace outsider
