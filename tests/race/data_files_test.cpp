#include "pothole/race/tour.hpp"
#include "rig.hpp"
#include "support/files.hpp"

namespace pothole::race {
namespace {

/// The error from loading the shipped files with `from` replaced by `to` in one of them.
std::string errorAfterEdit(const std::string& file, std::string_view from, std::string_view to) {
    const test::TempFolder folder;
    for (const char* part : {"rules", "levels"})
        std::filesystem::copy(test::assetFolder() / part, folder.path() / part);
    std::string text = test::readBytes(folder.path() / file);
    REQUIRE(test::contains(text, from));
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    folder.write(file, text);
    return test::errorOf([&] { loadTour(folder.path(), loadRules(folder.path())); });
}

} // namespace

TEST_CASE("a mistake in a rules file is named by file, field and cause") {
    CHECK_CONTAINS(errorAfterEdit("rules/tuning.json", R"("hp": 5)", R"("hp": 0)"),
                   "tuning.json: hp: must be");
    CHECK_CONTAINS(errorAfterEdit("levels/12-sa-pa.json", R"("fog")", R"("fgo")"),
                   "12-sa-pa.json: weather.fgo: unknown key");
    CHECK_CONTAINS(errorAfterEdit("rules/patterns.json", R"("difficulty": 1)", R"("difficulty": 2)"),
                   "patterns.json: needs a pattern of difficulty 1");
    CHECK_CONTAINS(errorAfterEdit("levels/12-sa-pa.json", R"("favourites": [)", R"("favourites": ["loop", )"),
                   R"(12-sa-pa.json: favourites: "loop" is not among)");
    CHECK_CONTAINS(errorAfterEdit("rules/tour.json", R"("gecko")", R"("tank")"), "rival_car: must be");
    CHECK_CONTAINS(test::errorOf([] { loadRules(test::TempFolder().path()); }), "tuning.json");
}

TEST_CASE("the Tour is the twelve levels against named rivals of rising skill") {
    const std::vector<Stage> tour = loadTour(test::assetFolder(), shippedRules());
    REQUIRE(tour.size() == 12);
    CHECK(tour.front().rival == BotRank::Rookie);
    CHECK(tour.back().rival == BotRank::Ace);
    CHECK(std::ranges::is_sorted(tour, {}, &Stage::rival));
    for (int number = 1; number <= 12; ++number) {
        const Stage& stage = tour[static_cast<std::size_t>(number - 1)];
        CHECK_FALSE(stage.rivalName.empty());
        for (std::size_t model = 0; model < 6; ++model) {
            const RaceSetup setup = stageSetup(shippedRules(), tour, number, model);
            CHECK(setup.level == number);
            CHECK(setup.seed == stage.seed);
            CHECK(setup.models[0] == model);
            CHECK(setup.models[1] != model);
        }
    }
}

TEST_CASE("medals go by time") {
    const Stage stage{.medalSeconds = {{120, 110, 100.5_fx}}};
    CHECK_FALSE(stage.medalFor(12'001).has_value());
    CHECK(stage.medalFor(12'000) == Medal::Bronze);
    CHECK(stage.medalFor(10'051) == Medal::Silver);
    CHECK(stage.medalFor(10'050) == Medal::Gold);
}

} // namespace pothole::race
