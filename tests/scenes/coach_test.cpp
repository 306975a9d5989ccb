#include "pothole/base/text.hpp"
#include "tours.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pothole::test {
namespace {

/// The lessons that come up in a minute, each when it first does.
std::vector<std::string> lessonsGivenTo(const Fixture& game, race::Driver driver) {
    storage::Run run = eventAtTheStart(1, MedalEvent::Race);
    seatDriver(run.state, 0, std::move(driver));
    game.game().startRace(run);
    std::vector<std::string> lessons;
    for (int step = 0; step < 240; ++step) {
        const std::string words = game.words();
        for (const char* lesson :
             {"throttle", "steer", "brake", "drift", "charge", "release", "praise", "turbo"}) {
            const std::string prompt =
                base::upperCase(game.shell().text(fmt::format("coach.{}.about", lesson)));
            if (contains(words, prompt) && std::ranges::count(lessons, lesson) == 0)
                lessons.emplace_back(lesson);
        }
        game.advance(0.25F, 4);
    }
    return lessons;
}

} // namespace

TEST_CASE_FIXTURE(Fixture, "the first race teaches the throttle, a corner and the drift, in that order") {
    const auto lessons = lessonsGivenTo(*this, race::Bot{.rank = race::BotRank::Ace});
    const auto turnOf = [&](const char* lesson) {
        return std::ranges::find(lessons, lesson) - lessons.begin();
    };
    INFO(fmt::format("{}", fmt::join(lessons, " ")));
    CHECK(turnOf("throttle") == 0);
    CHECK(turnOf("steer") == 1);
    CHECK(turnOf("charge") < turnOf("praise"));
    for (const char* lesson : {"praise", "release", "brake"}) CHECK(turnOf(lesson) < std::ssize(lessons));
}

TEST_CASE_FIXTURE(Fixture, "a newcomer who only presses Enter is taught too, but only in that race") {
    for (int presses = 0; presses < 6 && screen() != "race"; ++presses) press(Key::Enter);
    CHECK(shows("coach.throttle.about"));
    press(Key::Escape);
    choose("pause.restart");
    REQUIRE(screen() == "race");
    CHECK_FALSE(shows("coach.throttle.about"));
}

TEST_CASE_FIXTURE(Fixture, "a player who never steers is not told to drift, and one who does is") {
    CHECK(std::ranges::count(lessonsGivenTo(*this, race::parseDriver("0:up")), "drift") == 0);
    CHECK(std::ranges::count(lessonsGivenTo(*this, race::Bot{.rank = race::BotRank::Rookie}), "drift") == 1);
}

TEST_CASE_FIXTURE(Fixture,
                  "a prompt shows the player's own key, goes once it is followed, and ends with a medal") {
    shell().controls.bindings().rebind({0, ui::Control::Accelerate}, Key::P);
    goRacing(*this, eventAtTheStart(1, MedalEvent::Race));
    CHECK(shows("P Accelerate"));
    hold(Key::P);
    advance(1.5F, 4);
    CHECK_FALSE(shows("coach.throttle.about"));
    release(Key::P);

    grantMedals(*this, 1);
    goRacing(*this, eventAtTheStart(1, MedalEvent::Race));
    CHECK_FALSE(shows("coach.throttle.about"));
}

} // namespace pothole::test
