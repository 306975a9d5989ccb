#include "command_line.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/race/rules.hpp"

namespace pothole::test {
namespace {

base::JsonValue jsonOf(std::string_view line) {
    return base::JsonValue::parse(line, "output");
}

constexpr std::string_view scoreFile = "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n"
                                       "Lan\t900\t1.00\t20.00\t1\tgecko\t2026-01-02\n"
                                       "Ngọc Anh\t15200\t4.50\t91.20\t3\tcomet\t2026-12-25\n";

} // namespace

TEST_CASE_FIXTURE(CommandLine, "sim ends with one line of JSON, and has the documented defaults") {
    const std::string line = output({"sim"});
    CHECK(std::ranges::count(line, '\n') == 1);
    const auto cars = jsonOf(line)["cars"].elements(2, 2);
    CHECK(jsonOf(line)["outcome"].choice<race::Outcome>() != race::Outcome::Unfinished);
    CHECK(cars[0].find("hp"));
    CHECK_FALSE(cars[1].find("hp"));
    for (const char* key : {"distance_m", "lane", "speed_kmh", "laps", "turbos", "score"})
        CHECK(cars[1].find(key));

    const std::string first = race::loadRules(assets).models.front().name;
    CHECK(line == output({"sim", "--mode", "bot", "--level", "1", "--seed", "1", "--laps", "3", "--p1", "pro",
                          "--p2", "pro", "--car1", first, "--car2", first}));
}

TEST_CASE_FIXTURE(CommandLine, "each race option changes the race") {
    const std::string usual = output({"sim", "--ticks", "900"});
    CHECK(usual.starts_with(R"({"outcome":"unfinished","ticks":900,)"));
    for (const auto& [option, value] : {std::pair("--mode", "versus"),
                                        {"--level", "2"},
                                        {"--seed", "2"},
                                        {"--laps", "2"},
                                        {"--car1", "gecko"},
                                        {"--car2", "gecko"},
                                        {"--p1", "rookie"},
                                        {"--p2", "0:up 50:none"}}) {
        CHECK(output({"sim", "--ticks", "900", option, value}) != usual);
    }
}

TEST_CASE_FIXTURE(CommandLine, "--trace prints every tick from 1, with its events") {
    const std::string track =
        file("t.json", R"({"sections": [{"length": 900}], "items": [{"kind": "oil", "at": 30}]})");
    Arguments arguments{"sim", "--mode", "obstacle", "--track", track, "--p1", "0:up", "--ticks", "300"};
    const std::string result = output(arguments);
    arguments.emplace_back("--trace");
    const std::string trace = output(arguments);
    const auto lines = base::split(base::trim(trace), '\n');
    REQUIRE(lines.size() == 301);
    CHECK(trace.starts_with(R"({"tick":1,)"));
    CHECK(lines[299].starts_with(R"({"tick":300,)"));
    CHECK(trace.ends_with(result));
    CHECK(std::ranges::count_if(
              lines, [](auto line) { return contains(line, R"([{"car":0,"kind":"oil"}])"); }) == 1);
    CHECK(jsonOf(result)["cars"].elements(0, 2).size() == 1);
}

TEST_CASE_FIXTURE(CommandLine, "--save and --load end on the hash of the uninterrupted race") {
    const std::string save = file("save.json");
    for (const char* mode : {"obstacle", "bot", "versus"}) {
        const auto raceUntil = [&](const char* tick) {
            return output(
                {"sim", "--mode", mode, "--level", "6", "--p1", "club", "--ticks", tick, "--save", save});
        };
        const std::string uninterrupted = raceUntil("4000");
        CHECK(raceUntil("1234") != uninterrupted);
        CHECK(output({"sim", "--load", save, "--ticks", "4000"}) == uninterrupted);
    }
}

TEST_CASE_FIXTURE(CommandLine, "track prints the road that sim generates, and --laps overrides its laps") {
    CHECK(output({"track"}) ==
          output({"track", "--mode", "bot", "--level", "1", "--seed", "1", "--laps", "3"}));
    const std::string track = file("t.json", output({"track", "--level", "5", "--seed", "42"}));
    const auto carsOf = [&](Arguments arguments) {
        arguments.insert(arguments.begin(), {"sim", "--laps", "1"});
        const std::string line = output(arguments);
        return line.substr(line.find("\"cars\""));
    };
    CHECK(carsOf({"--track", track}) == carsOf({"--level", "5", "--seed", "42"}));
    CHECK_CONTAINS(carsOf({"--track", track}), R"("laps":1,)");
}

TEST_CASE_FIXTURE(CommandLine, "scores prints a table or JSON, highest first") {
    CHECK(output({"scores", "--mode", "bot", "--json"}) == "[]\n");
    file("highscores/bot.txt", scoreFile);
    const std::string rows = output({"scores", "--mode", "bot", "--json"});
    const base::JsonValue best = jsonOf(rows).elements(2, 2).front();
    CHECK(best["name"].text() == "Ngọc Anh");
    CHECK(best["score"].integer(0, 99999) == 15200);
    CHECK((best["km"].number(0, 9) * 2 == 9));
    CHECK(output({"scores", "--json"}) ==
          R"({"obstacle":[],"bot":)" + std::string(base::trim(rows)) + R"(,"versus":[]})" + "\n");
    CHECK_CONTAINS(output({"scores"}), "1  Ngọc Anh");
}

TEST_CASE_FIXTURE(CommandLine, "scores prints a circuit's table only when it is asked for") {
    file("highscores/circuits/3-reverse-bot.txt", scoreFile);
    CHECK_CONTAINS(output({"scores", "--circuit", "3", "--reverse"}), "1  Ngọc Anh");
    CHECK(output({"scores", "--circuit", "3", "--mode", "bot", "--json"}) == "[]\n");
    CHECK(output({"scores", "--json"}) == "{\"obstacle\":[],\"bot\":[],\"versus\":[]}\n");
    CHECK_CONTAINS(run({"scores", "--reverse"}).err, "needs a circuit");
    CHECK_CONTAINS(run({"scores", "--circuit", "13"}).err, "from 1 to 12");
    CHECK_CONTAINS(run({"scores", "--mode", "trial"}).err, "trial has no high scores");
}

TEST_CASE_FIXTURE(CommandLine, "scores prints the pack's table only when it is asked for") {
    file("highscores/pack.txt", scoreFile);
    CHECK_CONTAINS(output({"scores", "--mode", "pack"}), "1  Ngọc Anh");
    CHECK_FALSE(contains(output({"scores", "--json"}), "pack"));
}

TEST_CASE_FIXTURE(CommandLine,
                  "a pack's save bars from the scores each player's seat that a bot has driven") {
    const std::string save = file("pack.json");
    output({"sim", "--mode", "pack", "--players", "4", "--ticks", "10", "--save", save});
    for (int car = 1; car <= 4; ++car)
        CHECK_CONTAINS(readBytes(folder.path() / "pack.json"),
                       fmt::format("\"only_people_drove_car_{}\": false", car));
}

TEST_CASE_FIXTURE(CommandLine, "a score line that cannot be read is reported, and the rest printed") {
    file("highscores/bot.txt", std::string(scoreFile) + "Minh\tmany\n");
    const Finished finished = run({"scores"});
    CHECK(finished.status == 0);
    CHECK_CONTAINS(finished.out, "Lan");
    CHECK_CONTAINS(finished.err, "bot.txt");
}

TEST_CASE_FIXTURE(CommandLine, "a damaged score file is named, and the other tables printed") {
    file("highscores/obstacle.txt", "name\tscore\tkm\tseconds\tlevel\tcar\n");
    file("highscores/bot.txt", scoreFile);
    const Finished finished = run({"scores", "--json"});
    CHECK(finished.status == 1);
    CHECK_CONTAINS(finished.err, "obstacle.txt");
    CHECK(jsonOf(finished.out)["bot"].elements(2, 2).front()["name"].text() == "Ngọc Anh");
    checkRefusal(run({"scores", "--mode", "obstacle"}), 1, "obstacle.txt");
}

TEST_CASE_FIXTURE(CommandLine, "common options go before or after the command, and never change its JSON") {
    const TempFolder other;
    other.write("highscores/bot.txt", scoreFile);
    const Arguments common{"--data-dir",   base::pathText(other.path()),
                           "--lang",       "vi",
                           "--size",       "800x600",
                           "--fullscreen", "--mute",
                           "--fps",        "0"};
    file("highscores/bot.txt", scoreFile);
    const Arguments command{"scores", "--json"};
    const std::string plain = output(command);
    file("highscores/bot.txt");
    for (const bool before : {true, false}) {
        Arguments arguments = command;
        arguments.insert(before ? arguments.begin() : arguments.end(), common.begin(), common.end());
        CHECK(output(arguments) == plain);
    }
}

TEST_CASE_FIXTURE(CommandLine, "--version works anywhere") {
    CHECK(output({"--version"}).starts_with("pothole 2."));
    CHECK(output({"sim", "--version"}) == output({"--version"}));
    CHECK(output({"open", "--version"}) == output({"--version"}));
}

TEST_CASE_FIXTURE(CommandLine, "every --help has an example, and those of races list the models") {
    for (const std::string command : {"", "race", "sim", "track", "open", "scores", "bench", "plane", "life",
                                      "dice", "dice serve", "dice join"}) {
        const auto words = base::words(command);
        Arguments arguments(words.begin(), words.end());
        arguments.emplace_back("--help");
        const std::string help = output(arguments);
        CHECK_CONTAINS(help.substr(help.find("Example:")), "pothole " + command);
        if (command != "race" && command != "sim") continue;
        for (const race::CarModel& model : race::loadRules(assets).models) CHECK_CONTAINS(help, model.name);
    }
    CHECK_CONTAINS(output({"open", "--help"}), "scores");
}

} // namespace pothole::test
