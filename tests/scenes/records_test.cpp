#include "pothole/storage/high_scores.hpp"
#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

using NameList = std::vector<std::string>;

struct HighScorer : Fixture {
    using Fixture::Fixture;

    void earnScore(race::Mode mode = race::Mode::Bot) const {
        raceToResults(*this, runAboutToEnd({.mode = mode}));
    }

    NameList namesOnFile(race::Mode mode = race::Mode::Bot) const {
        storage::Notices notices;
        NameList names;
        for (const storage::ScoreRow& row : readScores(data(), mode, notices)) names.push_back(row.name);
        return names;
    }

    /// A new row is told by a pointer in front of it, not by colour alone.
    bool marksRowOf(std::string_view name) const {
        const auto all = texts();
        const auto row = std::ranges::find(all, name, &gfx::TextRecord::text);
        REQUIRE_MESSAGE(row != all.end(), name, " is not in ", words());
        return std::ranges::any_of(placesOf(*this, "triangle"), [&](const gfx::Rect& pointer) {
            return pointer.x < row->box.x && std::abs(pointer.middle().y - row->box.middle().y) < 10;
        });
    }
};

} // namespace

TEST_CASE("\"Ngọc Ánh\" can be entered in every way, in either language") {
    for (const std::string language : {"en", "vi"}) {
        const auto enter = [&](const std::string& way, const std::function<void(const Fixture&)>& spell,
                               Device device = Device::Keyboard) {
            INFO(language, ", ", way);
            const HighScorer game(language);
            game.earnScore();
            game.choose("results.enter_name", device);
            game.advance(0.6F);
            spell(game);
            game.choose("text.done", device);
            CHECK(game.namesOnFile() == NameList{"Ngọc Ánh"});
        };
        enter("Telex", [&](const Fixture& game) {
            if (language == "en") game.press(Key::Tab);
            game.type("Ngocj Anhs");
        });
        enter("input method", [](const Fixture& game) { game.compose("Ngọc Ánh"); });
        enter("separate accents", [](const Fixture& game) { game.compose("Ngo\u0323c A\u0301nh"); });
        enter("input method that corrects itself", [](const Fixture& game) {
            game.type("Ngoc");
            game.press(Key::Backspace);
            game.press(Key::Backspace);
            game.compose("ọc Ánh");
        });
        for (const Device device : {Device::Pad, Device::Mouse}) {
            const auto onScreen = [device](const Fixture& game) {
                for (const char* cap : {"N", "g", "o", "c", "ạ", "text.space", "A", "n", "h", "á"})
                    game.choose(cap, device);
            };
            enter("keys on screen", onScreen, device);
        }
    }
}

TEST_CASE_FIXTURE(HighScorer, "keys held for driving never leak into the name") {
    hold(Key::W);
    hold(Key::D);
    earnScore();
    press(Key::Enter);
    REQUIRE(screen() == "text");
    SUBCASE("repeated while they are still held") {
        advance(2);
        compose("wwdd");
        type("An");
        compose("ww");
    }
    SUBCASE("let go by an input method once they are released") {
        release(Key::W);
        release(Key::D);
        advance(0.1F);
        compose("ưadds");
        type("An");
    }
    press(Key::Enter);
    CHECK(namesOnFile() == NameList{"An"});
}

TEST_CASE_FIXTURE(HighScorer, "the name field takes only what a score file may hold") {
    earnScore();
    choose("results.enter_name");
    for (int letter = 0; letter < 24; ++letter) press(Key::Backspace);
    press(Key::Enter);
    REQUIRE(screen() == "text");
    type("=- Wasd\t,;\"_0123456789abcdefghijklmn");
    press(Key::Enter);
    CHECK(namesOnFile() == NameList{"Wasd_0123456789abcdefghi"});
}

TEST_CASE_FIXTURE(HighScorer, "both players enter a name, and their rows are marked on their page") {
    std::string table = "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n";
    for (int row = 0; row < 12; ++row)
        table += fmt::format("Old {}\t{}\t5\t90\t1\tcomet\t2020-01-01\n", row, 900'000 - row);
    folder.write("highscores/versus.txt", table);
    earnScore(race::Mode::Versus);
    choose("results.enter_name");
    for (const auto& [player, name] : {std::pair("Player 1", "Lan"), std::pair("Player 2", "Minh")}) {
        CHECK(shows(player));
        type(name);
        press(Key::Enter);
    }
    REQUIRE(screen() == "scores");
    CHECK(marksRowOf("Lan"));
    CHECK(marksRowOf("Minh"));
    CHECK_FALSE(marksRowOf("Old 11"));
    CHECK(namesOnFile(race::Mode::Versus).size() == 14);
}

TEST_CASE_FIXTURE(HighScorer, "a score whose name is skipped is kept under the last name used") {
    earnScore();
    choose("results.enter_name");
    type("Lan");
    press(Key::Enter);
    relaunch();
    raceToResults(*this, runAboutToEnd({.seed = 2}));
    relaunch();
    CHECK(namesOnFile() == NameList{"Lan", "Lan"});
}

TEST_CASE_FIXTURE(HighScorer, "the high-score screen filters by mode and level") {
    folder.write("highscores/bot.txt", "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n"
                                       "Lan\t900\t5\t90\t1\tcomet\t2020-01-01\n"
                                       "Minh\t800\t5\t90\t2\tcomet\t2020-01-01\n");
    choose("menu.records");
    choose("menu.scores");
    CHECK(shows("Minh"));
    choose("scores.level");
    CHECK(shows("Lan"));
    CHECK_FALSE(shows("Minh"));
    choose("scores.mode");
    CHECK(shows("scores.none"));
}

TEST_CASE_FIXTURE(Fixture, "a Tour win opens the next stage, and returns as a ghost with a gap") {
    const auto startFirstStage = [&] {
        game().open("tour");
        choose("1");
        choose("event.duel");
        choose("car.comet");
        hold(Key::W);
        advance(countdownSeconds + 1, 20);
        release(Key::W);
    };
    const std::size_t gecko = game().rules.findModel("gecko").value();
    startFirstStage();
    CHECK(raceNow(*this).seed == game().tour[0].seed);
    CHECK(shows(game().tour[0].rivalName));
    CHECK_FALSE(shows("hud.ghost"));
    CHECK(placesOf(*this, "car_gecko").empty());
    waitFor(*this, "results");
    CHECK_FALSE(game().progress.isOpen(2));

    raceToResults(*this, runAboutToEnd(stageSetup(game().rules, game().tour, 1, gecko), 1));
    CHECK(shows("results.new_best"));
    choose("hint.go_on");
    choose("results.next_stage");
    choose("hint.go_on");
    CHECK(menu().focus() == 1);

    relaunch();
    game().open("tour");
    CHECK(item("2").enabled);
    CHECK_FALSE(item("3").enabled);
    startFirstStage();
    CHECK_FALSE(placesOf(*this, "car_gecko").empty());
    CHECK(shows("hud.ghost"));
    hold(Key::S);
    advance(3, 20);
    CHECK(shows("Ghost +2."));
}

} // namespace pothole::test
