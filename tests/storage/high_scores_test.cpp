#include "desk.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/storage/new_run.hpp"

#include <functional>

namespace pothole::storage {
namespace {

std::string standings(Desk& desk, Mode mode = Mode::Bot) {
    std::string text;
    for (const ScoreRow& row : readScores(desk.folder, mode, desk.notices)) {
        text += fmt::format("{} {};", row.name, row.score);
    }
    return text;
}

Run rescored(Run run, int score) {
    for (race::Car& car : run.state.cars) car.score.points = score;
    return run;
}

} // namespace

TEST_CASE("a name is up to 24 letters, digits, spaces and _ . -, and starts with a letter or digit") {
    for (const char* name :
         {"A", "7up", "J. Lê-Vũ_2", "Nguyễn Thị Hường Giang 4", "Nguye\u0302\u0303n Thị Hường", "李"}) {
        CHECK_MESSAGE(isValidName(name), std::string(name));
    }
    for (const char* name :
         {"", " A", "-1", "=A1", "@a", "a\tb", "a,b", "a\"", "Nguyễn Thị Hường Giang 25", "a\xFF"}) {
        CHECK_FALSE_MESSAGE(isValidName(name), std::string(name));
    }
}

TEST_CASE_FIXTURE(Desk, "the file is a header and seven columns, highest first, and so is the JSON") {
    const Run run = finishedRun(Mode::Bot, 15200);
    ScoreRow row = qualifyingRow(folder, run, 0).value();
    row.name = "Ngo\u0323c Anh ";
    row.date = "2026-12-25";
    addScore(folder, {}, 0, {"Bo", 90, 0.1_fx, 7, 12, "gecko", "2026-01-02"}, notices);
    addScore(folder, run, 0, row, notices);
    CHECK(readBytes(folder.root / "highscores/bot.txt") ==
          "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n"
          "Ngọc Anh\t15200\t4.50\t91.20\t3\tcomet\t2026-12-25\n"
          "Bo\t90\t0.10\t7.00\t12\tgecko\t2026-01-02\n");
    CHECK(scoresJson({readScores(folder, Mode::Bot, notices).front()}) ==
          R"([{"name":"Ngọc Anh","score":15200,"km":4.5,"seconds":91.2,"level":3,"car":"comet",)"
          R"("date":"2026-12-25"}])");
    CHECK(scoresJson(readScores(folder, Mode::Versus, notices)) == "[]");
    CHECK_CONTAINS(errorOf([&] { enterScore(*this, finishedRun(Mode::Bot, 5), "=1"); }), "name \"=1\" must");
}

TEST_CASE_FIXTURE(Desk, "only people who drove a standard race to its end qualify") {
    const auto qualifiesWith = [&](const std::function<void(Run&)>& change, std::size_t seat = 0) {
        Run run = finishedRun(Mode::Bot, 100);
        change(run);
        return qualifyingRow(folder, run, seat).has_value();
    };
    CHECK(qualifiesWith([](Run&) {}));
    CHECK_FALSE(qualifiesWith([](Run&) {}, 1));
    CHECK_FALSE(qualifiesWith([](Run& run) { run.peopleOnly[0] = false; }));
    CHECK_FALSE(qualifiesWith([](Run& run) { run.state.drivers[0] = race::Bot{}; }));
    CHECK_FALSE(qualifiesWith([](Run& run) { run.state.trackName = "Dunes"; }));
    CHECK_FALSE(qualifiesWith([](Run& run) { run.state.laps = 4; }));
    CHECK_FALSE(qualifiesWith([](Run& run) { run.state.outcome = race::Outcome::Unfinished; }));
    CHECK_FALSE(qualifiesWith([](Run& run) { run.state.cars[0].score.points = 0; }));
    CHECK(qualifyingRow(folder, finishedRun(Mode::Obstacle, 100), 0));
}

TEST_CASE_FIXTURE(Desk, "each level keeps its own best 100, and equalling the last is not enough") {
    std::string text = "name,score,km,seconds,level,car,date\nOther,1,1,1,4,comet,2026-01-01\n";
    for (int score = 101; score <= 200; ++score) text += fmt::format("A,{},1,1,3,comet,2026-01-01\n", score);
    put(folder.scores(Mode::Bot), text);
    CHECK_FALSE(enterScore(*this, finishedRun(Mode::Bot, 101), "Level"));
    CHECK(enterScore(*this, finishedRun(Mode::Bot, 102), "New"));
    CHECK(standings(*this).ends_with("A 103;A 102;New 102;Other 1;"));
    CHECK(std::ranges::count(readBytes(folder.scores(Mode::Bot)), '\n') == 102);
}

TEST_CASE_FIXTURE(Desk, "a run that is reloaded keeps only its best row, for each of its players") {
    const Run run = finishedRun(Mode::Versus, 500);
    CHECK(enterScore(*this, run, "An", 0));
    CHECK(enterScore(*this, run, "Bo", 1));
    CHECK(enterScore(*this, finishedRun(Mode::Versus, 100), "An"));
    CHECK_FALSE(enterScore(*this, run, "An"));
    CHECK_FALSE(enterScore(*this, rescored(run, 400), "An"));
    CHECK(enterScore(*this, rescored(run, 600), "Bo", 1));
    CHECK(standings(*this, Mode::Versus) == "Bo 600;An 500;An 100;");

    SUBCASE("even when a second copy of the game had offered the worse row first") {
        addScore(folder, run, 1, {"Bo", 550, 1, 1, 3, "marlin", "2026-01-01"}, notices);
        CHECK(standings(*this, Mode::Versus) == "Bo 600;An 500;An 100;");
    }
    SUBCASE("even after its name was corrected in the file") {
        put(folder.scores(Mode::Versus), replaced(readBytes(folder.scores(Mode::Versus)), "Bo", "Bảo"));
        enterScore(*this, rescored(run, 700), "Bảo", 1);
        CHECK(standings(*this, Mode::Versus) == "Bảo 700;An 500;An 100;");
    }
    SUBCASE("and may enter again once the table is deleted") {
        remove(folder.scores(Mode::Versus));
        CHECK(enterScore(*this, rescored(run, 400), "An"));
    }
}

TEST_CASE_FIXTURE(Desk, "the record of runs forgets rows that have left the table") {
    const Run run = finishedRun(Mode::Bot, 1);
    for (int score = 1; score <= 10; ++score) enterScore(*this, rescored(run, score), "An");
    const auto record = base::JsonValue::readFile(folder.scoredRuns(Mode::Bot), 100'000);
    CHECK(record["runs"].elements(0, 100).size() <= 2);
}

TEST_CASE_FIXTURE(Desk, "a damaged table or record of runs is kept aside and stops no new score") {
    put(folder.scores(Mode::Bot), "\x89PNG");
    put(folder.scoredRuns(Mode::Bot), "[");
    CHECK_CONTAINS(errorOf([&] { standings(*this); }), "bot.txt: line 1: this is not UTF-8");
    CHECK(enterScore(*this, finishedRun(Mode::Bot, 500), "An"));
    const std::string told = takeNotices();
    CHECK_CONTAINS(told, "kept as bot.damaged.txt");
    CHECK_CONTAINS(told, "kept as bot.runs.damaged.json");
    CHECK(readBytes(folder.root / "highscores/bot.damaged.txt") == "\x89PNG");
    CHECK(standings(*this) == "An 500;");
}

TEST_CASE_FIXTURE(Desk, "rows beyond a level's best 100 are announced, and survive in a copy") {
    std::string text = "name,score,km,seconds,level,car,date\n";
    for (int score = 101; score <= 205; ++score) text += fmt::format("A,{},1,1,3,comet,2026-01-01\n", score);
    put(folder.scores(Mode::Bot), text);
    CHECK(readScores(folder, Mode::Bot, notices).size() == 100);
    CHECK_CONTAINS(takeNotices(), "5 row(s) below the best 100");
    enterScore(*this, finishedRun(Mode::Bot, 500), "New");
    CHECK(readBytes(folder.root / "highscores/bot.edited.txt") == text);
}

TEST_CASE_FIXTURE(Desk, "a renamed row keeps its details, and its equal keeps its name") {
    Run run = finishedRun(Mode::Bot, 500);
    run.state.seed = 42;
    run.state.drivers[1] = race::Bot{.rank = race::BotRank::Pro};
    run.state.cars[1].laps = run.state.laps;
    run.state.cars[1].distance += 300;
    enterScore(*this, run, "An");
    run.id = newRunId();
    enterScore(*this, run, "Bo");
    const ScoreTable table{Mode::Bot};
    const ScoreRow second = readScores(folder, Mode::Bot, notices).back();
    CHECK(renameScore(folder, table, second, "Chi", notices));
    CHECK_FALSE(renameScore(folder, table, second, "Dung", notices));
    CHECK(standings(*this) == "An 500;Chi 500;");
    CHECK(readEntries(folder, table, notices).back().details ==
          ScoreDetails{42, race::BotRank::Pro, true, 300});
}

TEST_CASE("only a date's own level makes its seed the daily road") {
    const auto tablesOn = [](int level, race::Seed seed) {
        return tablesOf(race::startRace(gameRules(), {.level = level, .seed = seed}), gameRules());
    };
    const int level = dailyLevel(20261225, 12);
    const std::vector<ScoreTable> usual{{Mode::Bot}};
    CHECK(tablesOn(level, 20261225) == std::vector<ScoreTable>{{Mode::Bot, 20261225}, {Mode::Bot}});
    CHECK(tablesOn(level % 12 + 1, 20261225) == usual);
    CHECK(tablesOn(dailyLevel(20261325, 12), 20261325) == usual);
}

} // namespace pothole::storage
