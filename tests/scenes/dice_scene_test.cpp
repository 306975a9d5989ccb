#include "fixture.hpp"
#include "pothole/base/text.hpp"
#include "pothole/net/server.hpp"
#include "scene_kit/record_book.hpp"

#include <doctest/doctest.h>

#include <thread>

namespace pothole::test::dice_scene {
namespace {

class Racer : public Fixture {
public:
    explicit Racer(std::string_view venue, std::string nickname = "", Device device = Device::Keyboard,
                   std::string language = "en")
        : Fixture(std::move(language)), m_device(device) {
        shell().settings().choices.diceNickname = std::move(nickname);
        for (const std::string_view label : base::names("menu.minigames", "minigames.dice"))
            choose(label, device);
        choose(venue, device);
    }

    void answer(std::string_view words) const {
        type(words);
        press(Key::Enter);
    }

    void fillIn(std::string_view label, std::string_view words) const {
        choose(label);
        answer(words);
    }

    /// The first text on the screen that has this in it.
    std::string textWith(std::string_view part) const {
        for (const gfx::TextRecord& record : texts()) {
            if (contains(record.text, part)) return record.text;
        }
        return "";
    }

    std::string address() const { return textWith("127.0.0.1:"); }
    bool isOver() const {
        return shell().scenes.top().hints().front().label == shell().text("minigames.again");
    }

    void roll() const {
        if (screen() == "dice-board" && !isOver()) act(Action::Confirm, m_device);
    }

private:
    Device m_device;
};

/// Runs the games side by side. A server's thread needs real time too.
bool runUntil(std::initializer_list<const Racer*> racers, const std::function<bool()>& done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        for (const Racer* racer : racers) racer->advance(0.25F, 4);
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    return true;
}

bool playToTheEnd(std::initializer_list<const Racer*> racers) {
    return runUntil(racers, [&] {
        for (const Racer* racer : racers) racer->roll();
        return std::ranges::all_of(racers, &Racer::isOver);
    });
}

/// Ann has opened a table for two.
struct Table {
    Table() {
        host.fillIn("dice.setup.length", "21");
        host.choose("dice.setup.open");
        REQUIRE(runUntil({&host}, [&] { return host.shows("1 of 2"); }));
        guest.choose("dice.setup.connect");
        guest.answer(host.address());
    }

    bool starts() {
        return runUntil({&host, &guest},
                        [&] { return host.screen() == "dice-board" && guest.screen() == "dice-board"; });
    }

    Racer host{"dice.venue.host", "Ann"};
    Racer guest{"dice.venue.join"};
};

} // namespace

TEST_CASE("Dice Race on one machine is played to the end and again with each device") {
    for (const Device device : everyDevice) {
        const Racer racer("dice.venue.here", "", device);
        racer.choose("dice.setup.start", device);
        REQUIRE(playToTheEnd({&racer}));
        CHECK(racer.shows("wins!"));
        CHECK(racer.shows("Computer 3"));
        CHECK(racer.sound.music() == audio::Music::Calm);
        racer.advance(1.1F, 10);
        racer.act(Action::Confirm, device);
        CHECK(racer.shows("The first to reach cell 40"));

        racer.act(Action::Back, device);
        CHECK(racer.shows("dice.board.leave_again"));
        racer.act(Action::Back, device);
        CHECK(racer.screen() == "dice-here");
    }
}

TEST_CASE("a win over three computers is a feat, and a loss is none") {
    const Racer racer("dice.venue.here");
    racer.choose("dice.setup.start");
    for (int race = 0; racer.sound.timesPlayed(audio::Effect::Win) == 0; ++race) {
        REQUIRE(race < 40);
        CHECK_FALSE(racer.game().records().all().has(storage::Feat::HighRoller));
        racer.advance(1.5F, 4);
        racer.press(Key::Enter);
        REQUIRE(playToTheEnd({&racer}));
    }
    CHECK(racer.game().records().all().has(storage::Feat::HighRoller));
}

TEST_CASE("the race waits for a person's roll") {
    const Racer racer("dice.venue.here");
    racer.fillIn("dice.setup.computers", "0");
    racer.choose("dice.setup.start");
    racer.advance(30, 4);
    CHECK(racer.shows("dice.board.your_roll"));
    CHECK(racer.sound.timesPlayed(audio::Effect::DieRoll) == 0);
    racer.click({400, 300});
    racer.advance(5, 10);
    CHECK(racer.sound.timesPlayed(audio::Effect::DieRoll) == 1);
    CHECK(racer.shows("Player 1 rolls"));
}

TEST_CASE("every cell of every length of track has a place of its own, and ten players' words fit") {
    for (const char* language : {"en", "vi"}) {
        const Racer racer("dice.venue.here", "", Device::Keyboard, language);
        racer.fillIn("dice.setup.people", "99");
        CHECK(racer.item("dice.setup.people").value == "10");
        CHECK(racer.item("dice.setup.computers").value == "0");
        for (int length = dice::shortestTrack; length <= dice::longestTrack; ++length) {
            racer.fillIn("dice.setup.length", std::to_string(length));
            racer.choose("dice.setup.start");
            racer.advance(0.1F, 10);
            std::vector<gfx::Vec2> cells;
            for (const gfx::TextRecord& record : racer.texts()) {
                CHECK_MESSAGE(record.squeeze >= 0.8F, record.text);
                if (record.text != std::to_string(cells.size() + 1)) continue;
                CHECK(gfx::Rect{0, 0, 990, 658}.contains(record.box.middle()));
                CHECK(std::ranges::none_of(
                    cells, [&](gfx::Vec2 other) { return (other - record.box.middle()).length() < 15; }));
                cells.push_back(record.box.middle());
            }
            CHECK(std::ssize(cells) == length);
            racer.act(Action::Back);
            racer.act(Action::Back);
        }
    }
}

TEST_CASE_FIXTURE(Table, "a host and a guest see the same winner, race after race") {
    guest.answer("Bob");
    for (int race = 0; race < 2; ++race) {
        REQUIRE(starts());
        CHECK(host.shell().scenes.top().runsUnfocused());
        REQUIRE(playToTheEnd({&host, &guest}));
        CHECK((host.textWith("wins!") == "Ann wins!" || host.textWith("wins!") == "Bob wins!"));
        CHECK(guest.textWith("wins!") == host.textWith("wins!"));
        for (const Racer* racer : {&host, &guest}) {
            racer->advance(1.1F, 10);
            racer->act(Action::Confirm);
        }
    }
    guest.relaunch();
    CHECK(guest.shell().settings().choices.diceNickname == "Bob");
    CHECK_CONTAINS(guest.shell().settings().choices.diceAddress, "127.0.0.1:");
}

TEST_CASE_FIXTURE(Table, "a refused nickname is asked for again") {
    const auto isAsked = [&] { return guest.screen() == "text"; };
    guest.answer("Ann");
    REQUIRE(runUntil({&guest}, isAsked));
    CHECK(guest.shows("dice.rejected.taken"));
    guest.act(Action::Back);

    // An invalid one cannot be typed, but may come from an edited settings file.
    std::string& nickname = guest.shell().settings().choices.diceNickname;
    nickname = "a.b";
    guest.fillIn("dice.setup.nickname", "");
    REQUIRE(runUntil({&guest}, isAsked));
    CHECK(guest.shows("dice.rejected.invalid"));

    guest.act(Action::Back);
    guest.advance(1, 10);
    CHECK(guest.screen() == "dice-lobby");
    guest.fillIn("dice.setup.nickname", "B.o-b");
    CHECK(nickname == "Bob");
    CHECK(starts());
}

TEST_CASE_FIXTURE(Table, "a guest who leaves is skipped") {
    guest.answer("Bob");
    REQUIRE(starts());
    guest.act(Action::Back);
    guest.act(Action::Back);
    CHECK(runUntil({&host}, [&] { return host.shell().toasts.showing() == "Bob has left the race."; }));
    REQUIRE(playToTheEnd({&host}));
    CHECK(host.shows("Ann wins!"));
}

TEST_CASE_FIXTURE(Table, "when the host leaves, the guest is told and has a way back") {
    guest.answer("Bob");
    REQUIRE(starts());
    host.act(Action::Back);
    CHECK(host.shows("dice.board.leave_host"));
    host.act(Action::Back);
    REQUIRE(runUntil({&guest}, [&] { return guest.isOver(); }));
    CHECK(guest.shows("was lost"));
    guest.act(Action::Back);
    CHECK(guest.screen() == "dice-join");
}

TEST_CASE("a port in use is named, and hosting works once it is free") {
    std::optional<net::BackgroundServer> other(std::in_place, net::Address{.port = 0},
                                               dice::RefereeSettings{});
    const net::Address address = other->address();
    const Racer host("dice.venue.host", "Ann");
    host.fillIn("dice.setup.port", std::to_string(address.port));
    host.choose("dice.setup.open");
    CHECK(host.shows(fmt::format("Port {} is already in use", address.port)));
    other.reset();
    host.choose("dice.lobby.retry");
    CHECK(runUntil({&host}, [&] { return host.shows("1 of 2"); }));
    CHECK(host.address() == address.text());
}

TEST_CASE("a wrong address is asked for again, and in tests only a server that the game hosts is called") {
    const net::BackgroundServer stranger({.port = 0}, {});
    const Racer guest("dice.venue.join", "Bob");
    guest.fillIn("dice.setup.connect", "1.2.3");
    CHECK(guest.shows("dice.address.invalid"));
    guest.answer(stranger.address().text());
    CHECK(runUntil({&guest}, [&] { return guest.shows("does not allow"); }));
    guest.act(Action::Back);
    CHECK(guest.screen() == "dice-join");
}

} // namespace pothole::test::dice_scene
