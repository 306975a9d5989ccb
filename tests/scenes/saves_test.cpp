#include "races.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

/// Paused a few seconds into a race.
struct PausedRace : Fixture {
    explicit PausedRace(race::Mode mode = race::Mode::Bot) {
        goRacing(*this, runAtTheStart({.mode = mode, .level = 5}));
        hold(Key::W);
        advance(3, 20);
        release(Key::W);
        press(Key::Escape);
        state = raceNow(*this);
        storage::deleteSlot(data(), storage::autosaveSlot);
    }

    storage::Slot slot(int number) const { return storage::readSlot(data(), number, game().rules); }
    void fillSlot(int number) const { storage::writeSave(data().slot(number), runAtTheStart({.seed = 99})); }

    /// Unlike permissions, this stops the superuser too.
    void blockSaving() const {
        std::filesystem::remove_all(folder.path() / "saves");
        folder.write("saves", "a file where the folder should be");
    }

    bool offersContinue() const { return labels().front() == shell().text("menu.continue"); }

    race::RaceState state;
};

} // namespace

TEST_CASE("a race of any mode is saved into a slot, and loads again behind a countdown") {
    for (const race::Mode mode : base::valuesOf<race::Mode>) {
        PausedRace game(mode);
        game.choose("pause.save");
        REQUIRE(game.labels().size() == 8);
        game.chooseItem(2, Device::Keyboard);
        CHECK(game.shows("Saved in slot 3"));
        const gfx::Rect toast = game.shell().toasts.area().value();
        CHECK(toast.overlap(hintBarArea(game.shell().canvas(), game.shell(), game.menu().hints())).isEmpty());
        for (const ui::MenuItem& slot : game.menu().items()) CHECK(toast.overlap(slot.area).isEmpty());

        game.relaunch();
        storage::deleteSlot(game.data(), storage::autosaveSlot);
        game.choose("menu.load");
        CHECK(game.shows(fmt::format("mode.{}", base::nameOf(mode))));
        CHECK(game.shows("5  Mũi Né Dunes"));
        CHECK(game.shows(toString(game.state.cars[0].distance / 1000, 2) + " km"));
        CHECK(game.shows(game.slot(3).saved.value().savedAt));
        CHECK(placesOf(game, "heart").size() == 5 * playerCount(mode));
        CHECK_FALSE(placesOf(game, "car_" + game.state.cars[0].model.name).empty());

        game.press(Key::Enter);
        game.advance(1);
        CHECK(raceNow(game) == game.state);
        game.advance(2);
        CHECK(raceNow(game).tick > game.state.tick);
    }
}

TEST_CASE_FIXTURE(PausedRace, "overwriting a slot asks first") {
    choose("pause.save");
    fillSlot(1); // As another running copy might, after the list was read.
    press(Key::Enter);
    REQUIRE(screen() == "question");
    press(Key::Enter);
    CHECK(slot(1).saved.value().run.state.seed == 99);
    press(Key::Enter);
    choose("slots.overwrite");
    CHECK(slot(1).saved.value().run.state == state);
}

TEST_CASE_FIXTURE(PausedRace, "deleting a slot asks first, with any device") {
    for (const Device device : everyDevice) {
        fillSlot(4);
        fillSlot(6);
        choose("pause.save", device);
        moveToItem(3, device);
        act(Action::Extra, device);
        choose("question.cancel", device);
        CHECK(slot(4).saved);
        act(Action::Extra, device);
        choose("slots.delete", device);
        CHECK(slot(4).isEmpty());
        CHECK(slot(6).saved);
        act(Action::Back, device);
    }
}

TEST_CASE_FIXTURE(PausedRace, "the mouse deletes a slot without crossing the others") {
    fillSlot(1);
    choose("pause.save", Device::Mouse);
    advance(0.5F);
    const gfx::Rect area = menu().items().front().area;
    point(area.middle());
    const auto all = texts();
    const auto button = std::ranges::find_if(all, [&](const gfx::TextRecord& record) {
        return record.text == shell().text("slots.delete") && area.contains(record.box.middle());
    });
    REQUIRE(button != all.end());
    click(button->box.middle());
    choose("slots.delete", Device::Mouse);
    CHECK(slot(1).isEmpty());
}

TEST_CASE_FIXTURE(PausedRace, "Continue takes up a race that was left") {
    SUBCASE("by the pause menu") {
        choose("pause.quit");
    }
    SUBCASE("by closing the window") {
        choose("pause.resume");
        relaunch();
    }
    SUBCASE("by closing the window from the settings") {
        choose("menu.settings");
        relaunch();
    }
    choose("menu.continue");
    CHECK(raceNow(*this) == state);
}

TEST_CASE_FIXTURE(PausedRace, "finishing a race drops its own autosave and no other") {
    choose("pause.quit");
    const storage::Run other = runAboutToEnd({});
    raceToResults(*this, other);
    choose("results.main_menu");
    CHECK(offersContinue());

    storage::writeSave(data().slot(storage::autosaveSlot), other);
    raceToResults(*this, other);
    choose("results.main_menu");
    CHECK_FALSE(offersContinue());
}

TEST_CASE_FIXTURE(PausedRace, "a failed save shows a message, and the race goes on") {
    blockSaving();
    choose("pause.save");
    press(Key::Enter);
    CHECK_CONTAINS(shell().toasts.showing(), "saves");
    CHECK_FALSE(shows("Saved in slot"));
    press(Key::Escape);
    choose("pause.resume");
    advance(2);
    std::filesystem::remove(folder.path() / "saves");
    CHECK(raceNow(*this).tick > state.tick);
}

TEST_CASE_FIXTURE(PausedRace, "leaving a race that cannot be saved asks first") {
    blockSaving();
    choose("pause.quit");
    CHECK(shows("pause.not_saved"));
    choose("question.cancel");
    choose("pause.quit");
    choose("pause.leave");
    CHECK(screen() == "menu");
}

TEST_CASE_FIXTURE(PausedRace, "closing the window on a race that cannot be saved asks first, once") {
    blockSaving();
    choose("pause.resume");
    send(platform::CloseEvent{});
    REQUIRE(shows("pause.not_saved"));
    CHECK(shell().toasts.showing().starts_with("Not saved: "));
    choose("question.cancel");
    CHECK(screen() == "race");
    send(platform::CloseEvent{});
    SUBCASE("and leaves on a yes") {
        choose("pause.leave");
    }
    SUBCASE("and leaves on a second close") {
        send(platform::CloseEvent{});
    }
    CHECK(screen() == "closed");
}

TEST_CASE_FIXTURE(PausedRace, "damaged files are named, left alone, and block nothing") {
    choose("pause.quit");
    for (const char* name : {"slot-1", "autosave", "progress"})
        folder.write(fmt::format("saves/{}.json", name), "{\"format\": 1, ");
    fillSlot(2);
    relaunch();
    CHECK_CONTAINS(shell().toasts.showing(), "progress.json");
    advance(10, 4);
    choose("menu.continue");
    CHECK_CONTAINS(shell().toasts.showing(), "autosave.json");
    advance(10, 4);

    choose("menu.load");
    CHECK(shows("slots.damaged"));
    chooseItem(0, Device::Keyboard);
    CHECK_CONTAINS(shell().toasts.showing(), "slot-1.json");
    chooseItem(1, Device::Keyboard);
    CHECK(raceNow(*this).seed == 99);
    CHECK(readBytes(data().slot(1)) == "{\"format\": 1, ");
}

} // namespace pothole::test
