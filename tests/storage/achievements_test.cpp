#include "desk.hpp"
#include "forked_copy.hpp"
#include "storage/achievements.hpp"

#include <list>

namespace pothole::storage {

using race::Medal;

TEST_CASE_FIXTURE(Desk, "achievements keep the better of each prize, and add up the journey") {
    const Achievements first{{{1, MedalEvent::Race, Medal::Silver}},
                             {{"lotus", Medal::Gold}},
                             {"spotless"},
                             {{1, 0, 4800, 120, 3}}};
    recordAchievements(folder, first, notices);
    CHECK(loadAchievements(folder, notices) == first);
    recordAchievements(folder,
                       {{{1, MedalEvent::Race, Medal::Bronze}, {1, MedalEvent::Trial, Medal::Bronze}},
                        {{"lotus", Medal::Bronze}},
                        {"spotless"},
                        {{1, 1, 200, 100, 0}}},
                       notices);
    recordAchievements(folder, {{{1, MedalEvent::Trial, Medal::Gold}}}, notices);
    CHECK(loadAchievements(folder, notices) ==
          Achievements{{{1, MedalEvent::Race, Medal::Silver}, {1, MedalEvent::Trial, Medal::Gold}},
                       first.trophies,
                       first.feats,
                       {{2, 1, 5000, 220, 3}}});
    CHECK(notices.empty());
}

TEST_CASE_FIXTURE(Desk, "achievements that are damaged, newer or edited are not lost") {
    const auto file = folder.root / "saves" / "achievements.json";
    const Achievements gained{.feats = {"summit"}, .journey = {{1}}};
    SUBCASE("damaged") {
        put(file, R"({"format": 1, "medals": [{"place": 1, "event": "race", "medal": "tin"}]})");
        CHECK(loadAchievements(folder, notices) == Achievements{});
        CHECK_CONTAINS(takeNotices(), "medal: must be");
        CHECK(recordAchievements(folder, gained, notices) == gained);
        CHECK_CONTAINS(takeNotices(), "kept as achievements.damaged.json");
    }
    SUBCASE("newer") {
        put(file, R"({"format": 2})");
        recordAchievements(folder, gained, notices);
        CHECK(readBytes(file) == R"({"format": 2})");
        CHECK(loadAchievements(folder, notices) == gained);
    }
    SUBCASE("with a medal twice, an unknown feat and a full counter") {
        put(file, R"({"feats": ["moonshot"], "journey": {"events": 1000000000}, "medals": [
            {"place": 1, "event": "race", "medal": "bronze"}, {"place": 1, "event": "race", "medal": "gold"}]})");
        CHECK(recordAchievements(folder, gained, notices) ==
              Achievements{
                  {{1, MedalEvent::Race, Medal::Gold}}, {}, {"moonshot", "summit"}, {{1'000'000'000}}});
    }
}

#ifndef _WIN32
TEST_CASE_FIXTURE(Desk, "copies of the game that earn at once all keep their medals and their figures") {
    constexpr int copies = 3;
    constexpr int places = 12;
    std::list<ForkedCopy> games;
    for (const MedalEvent event : {MedalEvent::Race, MedalEvent::Trial, MedalEvent::Duel}) {
        games.emplace_back([&] {
            for (int place = 1; place <= places; ++place)
                recordAchievements(folder, {.medals = {{place, event}}, .journey = {{1}}}, notices);
        });
    }
    for (const ForkedCopy& game : games) CHECK(game.outcome() == "done");
    const Achievements all = loadAchievements(folder, notices);
    CHECK(all.medals.size() == copies * places);
    CHECK(all.journey[Figure::Events] == copies * places);
}
#endif

} // namespace pothole::storage
