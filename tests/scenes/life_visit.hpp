#pragma once

#include "fixture.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/pattern_file.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace pothole::test::life_scene {

/// Life's scene, seen only through what it draws and saves.
class Visit : public Fixture {
public:
    explicit Visit(std::string language = "en") : Fixture(std::move(language)) {
        game().open("life");
        advance(0);
    }

    std::string generation() const { return counter("life.generation"); }
    std::string population() const { return counter("life.population"); }
    bool isAnimating() const { return shell().scenes.top().isAnimating(); }

    /// Until the work in the background is done. No game time passes.
    void settle() const {
        while (isAnimating()) {
            advance(0);
            std::this_thread::yield();
        }
    }

    void clickOn(std::string_view key) const {
        advance(0.2F);
        const auto all = texts();
        const auto found = std::ranges::find(all, shell().text(key), &gfx::TextRecord::text);
        REQUIRE(found != all.end());
        click(found->box.middle());
    }

    void paste(std::string_view text) {
        window.copied = text;
        press(Key::V);
        settle();
    }

    void open(const std::string& name, std::string_view bytes) const {
        folder.write("patterns/" + name, bytes);
        press(Key::O);
        choose(name);
        settle();
    }

    void saveAs(std::string_view name) const {
        send(platform::KeyEvent{.key = Key::S, .down = true, .ctrl = true});
        release(Key::S);
        advance(1);
        compose(name);
        press(Key::Enter);
        settle();
    }

    life::Pattern saved(const std::string& name) const {
        return life::readPattern(folder.path() / "patterns" / name);
    }

    life::Pattern board() {
        const std::string name = fmt::format("look{}.mc", ++m_looks);
        saveAs(name);
        return saved(name);
    }

private:
    std::string counter(std::string_view key) const {
        const auto all = texts();
        const auto label = std::ranges::find(all, base::upperCase(shell().text(key)), &gfx::TextRecord::text);
        return label == all.end() ? "not shown" : std::next(label)->text;
    }

    int m_looks = 0;
};

struct EmptyBoard : Visit {
    EmptyBoard() {
        press(Key::C);
        press(Key::F); // Twenty units to a cell, with the middle of cell (0, 0) in the middle.
    }
};

} // namespace pothole::test::life_scene
