#include "explorer.hpp"
#include "online_game.hpp"
#include "pothole/gfx/noise.hpp"
#include "scenes/online/entrance.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

/// Somebody who leans on everything.
class RandomPlayer {
public:
    RandomPlayer(Fixture& game, int seed) : m_game(game), m_noise(seed) {}

    void doSomething() {
        const std::size_t roll = m_noise.below(1000);
        if (roll < 450) {
            useKey();
        } else if (roll < 620) {
            m_game.send(platform::PadEvent{m_noise.below(3), any<PadControl>(), m_noise.chance(0.25F)});
        } else if (roll < 850) {
            useMouse();
        } else if (roll < 940) {
            constexpr std::u32string_view letters = U"asdfwjoe19.:- _=\t\b\r\x7fĐưệ\u0301\u202e😀\U0010ffff";
            m_game.send(platform::TextEvent{letters[m_noise.below(letters.size())]});
        } else if (roll < 993) {
            m_game.shell().update(m_noise.chance(0.1F) ? 0.25F : m_noise.between(0, 0.03F));
        } else {
            useWindow(roll - 993);
        }
    }

private:
    template <class Enum>
    Enum any() {
        return base::valuesOf<Enum>[m_noise.below(base::countOf<Enum>)];
    }

    int upTo(int limit) { return static_cast<int>(m_noise.below(static_cast<std::size_t>(limit))); }

    void useKey() {
        constexpr std::array likely{Key::Up, Key::Down, Key::Left, Key::Right, Key::Enter, Key::W, Key::Down};
        const Key key = m_noise.chance(0.3F) ? likely[m_noise.below(likely.size())] : any<Key>();
        m_game.send(
            platform::KeyEvent{key, m_noise.chance(0.5F), m_noise.chance(0.02F), m_noise.chance(0.05F)});
    }

    void useMouse() {
        const int x = upTo(m_game.window.pixels.width + 40) - 20;
        const int y = upTo(m_game.window.pixels.height + 40) - 20;
        const std::size_t roll = m_noise.below(40);
        if (roll < 20) {
            m_game.send(platform::MouseMoveEvent{x, y});
        } else if (roll < 24) {
            m_game.send(platform::WheelEvent{m_noise.spread(3)});
        } else {
            const MouseButton other = roll == 24 ? MouseButton::Right : MouseButton::Middle;
            m_game.send(platform::MouseButtonEvent{roll < 27 ? other : MouseButton::Left,
                                                   m_noise.chance(0.4F), x, y});
        }
    }

    void useWindow(std::size_t roll) {
        if (roll < 2) {
            m_game.send(platform::FocusEvent{m_noise.chance(0.8F)});
        } else if (roll < 4) {
            m_game.send(platform::PadPlugEvent{m_noise.below(3), m_noise.chance(0.7F)});
        } else if (roll < 5) {
            // A minimised window may have no size at all.
            m_game.resize(m_noise.chance(0.05F) ? platform::PixelSize{}
                                                : platform::PixelSize{1 + upTo(3840), 1 + upTo(2160)});
        } else {
            m_game.shell().draw();
        }
    }

    Fixture& m_game;
    gfx::Noise m_noise;
};

void letGoOfEverything(Fixture& game) {
    game.send(platform::FocusEvent{false});
    game.send(platform::FocusEvent{true});
    game.resize({1280, 720});
}

/// Random clicks would wander from there through the whole machine.
void leaveFileBrowser(const Fixture& game) {
    if (game.shell().scenes.top().name().ends_with("files")) game.click({2, 2}, MouseButton::Right);
}

void playRounds(int first, int end) {
    constexpr int eventsPerRound = 2000;
    const std::vector<Route>& routes = everyRoute();
    std::set<std::string> visited;
    for (int round = first; round < end; ++round) {
        // Starting from each screen in turn gives the deep ones their share.
        const Route& route = routes[static_cast<std::size_t>(round) % routes.size()];
        Fixture game;
        furnish(game);
        follow(game, route, Device::Keyboard);
        leaveFileBrowser(game);
        RandomPlayer player(game, round);
        INFO("round ", round, ", from ", route.stack);
        for (int event = 0; event < eventsPerRound; ++event) {
            player.doSomething();
            if (!game.shell().isRunning()) game.relaunch();
            leaveFileBrowser(game);
        }
        letGoOfEverything(game);
        const std::string stack = stackOf(game);
        visited.insert(game.screen());
        const Device device = everyDevice[static_cast<std::size_t>(round) % everyDevice.size()];
        CHECK_MESSAGE(returnToMainMenu(game, device), "device ", device, " is trapped in ", stack);
    }
    CHECK(visited.size() >= 12);
}

} // namespace

TEST_CASE("200,000 random events never crash the game or trap the player") {
    playRounds(0, 100);
}

TEST_CASE("nor do they in an online room, whatever the others and the line do meanwhile") {
    std::set<std::string> visited;
    for (int round = 0; round < 8; ++round) {
        OnlineGame game(round % 2 == 0 ? OnlineGame::sprint() : OnlineGame::shortCup());
        if (round % 4 < 2) game.joinWithBot();
        online::lab::Machine& other = game.addFriend({{"Minh"}});
        RandomPlayer player(game, round);
        INFO("round ", round);
        for (int step = 0; step < 300 && game.shell().isRunning(); ++step) {
            // Back in at once, or the round would be spent on other screens.
            if (!scenes::isInRoom(game.game())) {
                letGoOfEverything(game);
                game.shell().scenes.keepOnly(1);
                game.joinWithBot();
            }
            for (int event = 0; event < 4 && scenes::isInRoom(game.game()); ++event) player.doSomething();
            if (step % 25 == 0) other.client.setReady(true);
            if (step % 60 == 0) other.client.start();
            game.world->wire->isDown = round >= 4 && step % 150 > 120;
            game.play(0.24F);
            visited.insert(game.screen());
        }
    }
    for (const char* screen : {"lobby", "online-race", "online-menu", "online-results", "online-cup-table"})
        CHECK_MESSAGE(visited.contains(screen), screen);
}

TEST_CASE("nor does the rest of a million" * doctest::test_suite("slow")) {
    playRounds(100, 500);
}

} // namespace pothole::test
