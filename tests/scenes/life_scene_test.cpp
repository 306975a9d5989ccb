#include "life_visit.hpp"
#include "pothole/life/universe.hpp"
#include "scene_kit/record_book.hpp"

namespace pothole::test::life_scene {
namespace {

constexpr gfx::Vec2 boardMiddle{515, 360};
constexpr std::string_view gliderRle = "x = 3, y = 3\nbo$2bo$3o!";

life::Pattern classic(std::string_view name) {
    return life::readPattern(assetFolder() / "life" / fmt::format("{}.cells", name));
}

life::Pattern later(const life::Pattern& pattern, life::Generation count) {
    life::Universe universe(pattern);
    universe.advance(count);
    return universe.pattern();
}

std::vector<life::Cell> shapeOf(const life::Pattern& pattern) {
    return life::Pattern().stamped(pattern, {}).cells();
}

/// A macrocell file of a solid square, 2^level cells a side.
std::string solidSquare(int level) {
    std::string text = "[M2]\n";
    for (int row = 0; row < 8; ++row) text += "********$";
    for (int node = 4; node <= level; ++node) text += fmt::format("\n{0} {1} {1} {1} {1}", node, node - 3);
    return text + "\n";
}

} // namespace

TEST_CASE_FIXTURE(Visit, "Life opens on something alive and running, and rests when paused") {
    CHECK(population() != "0");
    CHECK(shows("life.running"));
    while (generation() == "0") advance(0.01F);
    press(Key::Space);
    settle();
    advance(1);
    CHECK(shows("life.paused"));
    CHECK_FALSE(shell().wantsFrame());
}

TEST_CASE_FIXTURE(EmptyBoard, "Ctrl+Z goes by the letter on the key") {
    window.layout = {{Key::Y, "Z"}, {Key::Z, "Y"}};
    click({400, 300});
    settle();
    REQUIRE(population() == "1");
    send(platform::KeyEvent{.key = Key::Y, .down = true, .ctrl = true});
    settle();
    CHECK(population() == "0");
}

TEST_CASE_FIXTURE(EmptyBoard, "a flick of the mouse draws an unbroken line, which is one step for undo") {
    hold(MouseButton::Left, boardMiddle);
    point(boardMiddle + gfx::Vec2{200, 0});
    release(MouseButton::Left, boardMiddle + gfx::Vec2{300, 100});
    point(boardMiddle);
    std::vector<life::Cell> line;
    for (int x = 0; x <= 15; ++x) line.push_back({x, std::max(0, x - 10)});
    CHECK(board().cells() == line);
    press(Key::Z);
    CHECK(population() == "0");
    press(Key::Y);
    CHECK(population() == "16");

    SUBCASE("a stroke that starts on a live cell erases") {
        hold(MouseButton::Left, boardMiddle);
        release(MouseButton::Left, boardMiddle + gfx::Vec2{80, 0});
        CHECK(population() == "11");
    }
    SUBCASE("the eraser erases from wherever it starts") {
        press(Key::E);
        hold(MouseButton::Left, boardMiddle - gfx::Vec2{100, 0});
        release(MouseButton::Left, boardMiddle + gfx::Vec2{80, 0});
        CHECK(population() == "11");
    }
}

TEST_CASE_FIXTURE(EmptyBoard, "a pad draws while its button is held, steps, and rewinds from the dock") {
    hold(PadControl::South);
    press(PadControl::Right);
    press(PadControl::Right);
    release(PadControl::South);
    press(PadControl::Right);
    advance(0.1F);
    press(PadControl::West);
    settle();
    CHECK(generation() == "1");
    CHECK(board().cells() == std::vector<life::Cell>{{1, -1}, {1, 0}, {1, 1}});

    press(PadControl::North);
    for (int row = 0; row < 4; ++row) press(PadControl::Down);
    press(PadControl::South);
    CHECK(generation() == "0");
    CHECK(board().cells() == std::vector<life::Cell>{{0, 0}, {1, 0}, {2, 0}});
}

TEST_CASE_FIXTURE(EmptyBoard,
                  "dragging with the right button pans, and zooming keeps the cell under the pointer") {
    hold(MouseButton::Right, boardMiddle);
    release(MouseButton::Right, boardMiddle + gfx::Vec2{200, -100});
    REQUIRE(screen() == "life");
    point(boardMiddle);
    send(platform::WheelEvent{-4});
    advance(1);
    click(boardMiddle);
    click(boardMiddle + gfx::Vec2{50, 0});
    CHECK(board().cells() == std::vector<life::Cell>{{-10, 5}, {0, 5}});
}

TEST_CASE("every device takes a pattern from the shelf and stamps it") {
    for (const Device device : everyDevice) {
        EmptyBoard visit;
        if (device == Device::Mouse) {
            visit.clickOn("life.patterns");
        } else {
            visit.act(Action::Special, device);
            for (int row = 0; row < 6; ++row) visit.act(Action::Down, device);
            visit.act(Action::Confirm, device);
        }
        visit.choose("life.classic.acorn", device);
        device == Device::Mouse ? visit.clickOn("life.turn") : visit.act(Action::Extra, device);
        device == Device::Mouse ? visit.click(boardMiddle) : visit.act(Action::Confirm, device);
        CHECK(shapeOf(visit.board()) == shapeOf(classic("acorn").turned()));
    }
}

TEST_CASE("the classics do what the shelf says") {
    const std::map<std::string, life::Generation> periods{
        {"glider", 4}, {"lightweight_spaceship", 4}, {"loafer", 7}, {"copperhead", 10}, {"pulsar", 3},
        {"galaxy", 8}, {"pentadecathlon", 15},       {"eater", 1},  {"queen_bee", 30},  {"welcome", 120}};
    for (const auto& [name, period] : periods)
        CHECK_MESSAGE(shapeOf(later(classic(name), period)) == shapeOf(classic(name)), name);
    const auto count = [](std::string_view name, life::Generation at) {
        return later(classic(name), at).population().approximate();
    };
    CHECK(count("gosper_gun", 300) == 36 + 10 * 5);
    CHECK(count("simkin_gun", 1200) == 36 + 10 * 5);
    CHECK(count("space_rake", 200) == 65 + 10 * 5);
    CHECK(count("r_pentomino", 1103) == 116);
    CHECK(count("acorn", 5206) == 633);
    CHECK(count("diehard", 129) > 0);
    CHECK(count("diehard", 130) == 0);
    for (const auto* name : {"puffer_train", "switch_engine"})
        CHECK(count(name, 40'000) > 1.8 * count(name, 20'000));
    CHECK(count("spacefiller", 2000) > 3.8 * count("spacefiller", 1000));
}

TEST_CASE_FIXTURE(EmptyBoard,
                  "the exponential speed takes a glider to the last generation, and says why it stops") {
    paste(gliderRle);
    click(boardMiddle);
    for (int notch = 0; notch < 20; ++notch) press(Key::Equal);
    CHECK(shows("life.exponential"));
    CHECK_FALSE(game().records().all().has(storage::Feat::DeepTime));
    press(Key::Space);
    while (isAnimating()) shell().update(0.25F);
    CHECK(generation() == "1 152 921 504 606 846 976");
    CHECK(population() == "5");
    CHECK_CONTAINS(shell().toasts.showing(), "limit of 2^60");
    CHECK(game().records().all().has(storage::Feat::DeepTime));
    press(Key::Home);
    CHECK(generation() == "0");
}

TEST_CASE_FIXTURE(EmptyBoard, "a huge file shows its exact population, and draws with no more triangles") {
    const std::size_t emptyCost = shell().draw().vertices().size();
    open("solid.mc", solidSquare(40));
    CHECK(population() == "1 208 925 819 614 629 174 706 176");
    CHECK(shell().draw().vertices().size() < emptyCost * 5 / 4);
    for (const gfx::TextRecord& text : texts()) CHECK_MESSAGE(text.squeeze == 1, text.text);
}

TEST_CASE_FIXTURE(EmptyBoard, "a bad file or clipboard is explained and changes nothing") {
    press(Key::X);
    const std::string before = population();
    CHECK(before != "0");
    SUBCASE("file") {
        open("other.rle", "x = 1, y = 1, rule = B36/S23\no!");
        CHECK_CONTAINS(shell().toasts.showing(), "Cannot open other.rle: line 1");
    }
    SUBCASE("too many cells") {
        open("long.rle", "x = 1, y = 1\n999999999999o!");
        CHECK_CONTAINS(shell().toasts.showing(), "memory limit");
    }
    SUBCASE("clipboard") {
        paste("Dear Sir, what?");
        CHECK_CONTAINS(shell().toasts.showing(), "Cannot paste from the clipboard");
    }
    CHECK(population() == before);
}

TEST_CASE_FIXTURE(EmptyBoard, "a pattern that is cut off comes with a warning") {
    SUBCASE("file") {
        open("cut.rle", "x = 3, y = 3\nbo$2b");
        CHECK(population() == "1");
    }
    SUBCASE("clipboard") {
        paste("x = 3, y = 3\nbo$2b");
    }
    CHECK_CONTAINS(shell().toasts.showing(), "line 2: the file ends early");
}

TEST_CASE("in Vietnamese, the causes of errors and warnings are in Vietnamese") {
    const Visit visit("vi");
    visit.press(Key::Space);
    SUBCASE("error") {
        visit.open("a.rle", "x = 1, y = 1\n0o!");
        CHECK_CONTAINS(visit.shell().toasts.showing(), "a.rle: dòng 2: số lần lặp không được bằng 0");
    }
    SUBCASE("warning") {
        visit.open("a.rle", "x = 1, y = 1\no");
        CHECK_CONTAINS(visit.shell().toasts.showing(), "a.rle: dòng 2: tệp kết thúc giữa chừng");
    }
}

TEST_CASE_FIXTURE(EmptyBoard, "Back cancels a file that is being opened") {
    folder.write("patterns/glider.rle", gliderRle);
    press(Key::O);
    choose("glider.rle");
    REQUIRE(shows("life.hint.cancel"));
    press(Key::Escape);
    settle();
    CHECK(screen() == "life");
    CHECK(population() == "0");
}

TEST_CASE_FIXTURE(EmptyBoard,
                  "the browser lists folders and patterns, and leads out of the data folder's own") {
    folder.write("elsewhere/glider.RLE", gliderRle);
    folder.write("elsewhere/letter.txt", "");
    press(Key::O);
    advance(1);
    CHECK(shows("life.files.none"));
    choose("life.files.up");
    choose("elsewhere");
    CHECK(labels().back() == "glider.RLE");
    choose("glider.RLE");
    settle();
    CHECK(population() == "5");
}

TEST_CASE_FIXTURE(EmptyBoard, "saving asks before it overwrites, and stays in the patterns folder") {
    click(boardMiddle);
    saveAs("mine");
    click(boardMiddle + gfx::Vec2{40, 0});
    saveAs("mine");
    choose("question.cancel");
    settle();
    CHECK(saved("mine.rle").population() == 1);
    saveAs("mine");
    choose("life.save.replace");
    settle();
    CHECK(saved("mine.rle").population() == 2);
    saveAs("../c:up");
    CHECK(saved("_.c-up.rle").population() == 2);
}

TEST_CASE("Back puts the stamp away, warns of unsaved cells, and then leads out") {
    for (const Device device : everyDevice) {
        EmptyBoard visit;
        visit.paste(gliderRle);
        visit.click(boardMiddle);
        visit.act(Action::Back, device);
        CHECK_FALSE(visit.shows("life.hint.put_down"));
        visit.act(Action::Back, device);
        CHECK(visit.shell().toasts.showing() == visit.shell().text("life.unsaved"));
        REQUIRE(visit.screen() == "life");
        visit.act(Action::Back, device);
        CHECK_FALSE(visit.screen().starts_with("life"));
    }
}

TEST_CASE_FIXTURE(EmptyBoard, "closing the window on unsaved cells asks first") {
    click(boardMiddle);
    send(platform::CloseEvent{});
    CHECK(shows("life.unsaved.quit"));
    choose("question.cancel");
    CHECK(population() == "1");
    send(platform::CloseEvent{});
    REQUIRE(screen() == "question");
    SUBCASE("and the player agrees") {
        choose("menu.quit");
    }
    SUBCASE("and the system insists") {
        send(platform::CloseEvent{});
    }
    CHECK(screen() == "closed");
}

TEST_CASE("Life's words fit their places in both languages") {
    for (const auto* language : {"en", "vi"}) {
        Visit visit(language);
        const auto checkWords = [&] {
            visit.advance(0.2F);
            for (const gfx::TextRecord& text : visit.texts()) {
                CHECK_MESSAGE(text.squeeze > 0.85F, text.text);
                CHECK_MESSAGE(!text.text.starts_with("life."), text.text);
            }
        };
        visit.press(Key::C);
        for (int notch = 0; notch < 11; ++notch) {
            visit.press(Key::Equal);
            checkWords();
        }
        visit.press(Key::P);
        for (std::size_t index = 0; index < visit.labels().size(); ++index) {
            visit.moveToItem(index, Device::Mouse);
            checkWords();
        }
        visit.press(Key::Enter);
        visit.point(boardMiddle);
        checkWords();
        visit.press(Key::O);
        checkWords();
    }
}

} // namespace pothole::test::life_scene
