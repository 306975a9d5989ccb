#include "pothole/base/error.hpp"
#include "pothole/dice/local_match.hpp"

#include <doctest/doctest.h>

namespace pothole::dice {

TEST_CASE("people and computers share a race on one machine, and only people are asked to roll") {
    LocalMatch match({{"Ngọc Anh"}, {"Robot", true}, {"Minh"}}, 50, base::Random::seeded(3));
    std::array<int, 3> moves{};
    std::optional<int> shown;
    for (int frame = 0; frame < 2000 && match.view().stage != Stage::Finished; ++frame) {
        match.update();
        if (match.mayRoll()) {
            REQUIRE(match.view().table->turn() != 1);
            shown = match.roll();
        }
        REQUIRE_FALSE(match.roll());
        const auto message = match.next();
        if (const auto* moved = message ? std::get_if<Moved>(&*message) : nullptr) {
            ++moves.at(static_cast<std::size_t>(moved->seat));
            if (moved->seat != 1) REQUIRE(moved->roll == shown);
        }
    }
    REQUIRE(match.view().stage == Stage::Finished);
    CHECK(match.view().table->car(*match.view().table->winner()).cell == 50);
    CHECK(std::ranges::max(moves) - std::ranges::min(moves) <= 1);
}

TEST_CASE("a computer waits until the screen has taken what came before") {
    LocalMatch match({{"Robot", true}}, 99, base::Random::seeded(1));
    for (int turn = 0; turn < 3; ++turn) {
        for (int frame = 0; frame < 10; ++frame) match.update();
        int taken = 0;
        while (match.next()) ++taken;
        CHECK(taken == 2);
    }
    CHECK(match.view().stage == Stage::Playing);
}

TEST_CASE("a local race needs players and a proper length") {
    CHECK_THROWS_AS(LocalMatch({}, 50, {}), base::Error);
    CHECK_THROWS_AS(LocalMatch(std::vector<LocalPlayer>(11), 50, {}), base::Error);
    CHECK_THROWS_AS(LocalMatch({{"Lan"}}, 20, {}), base::Error);
}

} // namespace pothole::dice
