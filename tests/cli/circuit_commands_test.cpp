#include "command_line.hpp"
#include "pothole/base/json_reader.hpp"

#include <set>

namespace pothole::test {
namespace {

base::JsonValue resultOf(const std::string& line) {
    return base::JsonValue::parse(line, "output");
}

std::string carsOf(const std::string& line) {
    return line.substr(line.find("\"cars\""));
}

} // namespace

TEST_CASE_FIXTURE(
    CommandLine, "a pack defaults to eight different models on three laps of circuit 1, and reports places") {
    const std::string line = output({"sim", "--mode", "pack"});
    CHECK(line == output({"sim", "--mode", "pack", "--circuit", "1", "--laps", "3", "--cars", "8",
                          "--players", "1", "--rivals", "pro"}));
    const auto result = resultOf(line);
    CHECK(result["outcome"].text() == "finished");
    const auto cars = result["cars"].elements(8, 8);
    std::set<std::string> models;
    int place = 0;
    int ticks = 0;
    for (const auto& seat : result["standings"].elements(8, 8)) {
        const auto& car = cars[static_cast<std::size_t>(seat.integer(0, 7))];
        models.insert(car["model"].text());
        CHECK(car["place"].integer(1, 8) == ++place);
        ticks = car["finish_ticks"].integer(ticks, 20'000);
    }
    CHECK(models.size() == 8);
    CHECK(result["ticks"].integer(0, 20'000) == ticks);
}

TEST_CASE_FIXTURE(CommandLine,
                  "any seat of a pack takes a model and a driver, and --keys shows what each holds") {
    const std::string trace =
        output({"sim", "--mode", "pack", "--cars", "3", "--car3", "comet", "--p3", "0:down+left", "--p1",
                "0:up", "--p2", "0:none", "--ticks", "1", "--trace", "--keys"});
    CHECK_CONTAINS(trace, R"("keys":["up","none","down+left"])");
    const auto cars = resultOf(trace.substr(trace.find('\n')))["cars"].elements(3, 3);
    CHECK(cars[2]["model"].text() == "comet");
    CHECK(cars[0]["model"].text() != "comet");
    CHECK_FALSE(cars[0].find("finish_ticks"));
}

TEST_CASE_FIXTURE(CommandLine, "a printed circuit races as the circuit itself does, and reverses alike") {
    for (const std::string circuit : {"5", "random"}) {
        const std::string track = file("t.json", output({"track", "--circuit", circuit, "--seed", "7"}));
        const std::string direct =
            output({"sim", "--mode", "trial", "--circuit", circuit, "--seed", "7", "--reverse"});
        CHECK(carsOf(output({"sim", "--mode", "trial", "--track", track, "--reverse"})) == carsOf(direct));
        CHECK(carsOf(output({"sim", "--mode", "trial", "--track", track})) != carsOf(direct));
    }
}

TEST_CASE_FIXTURE(CommandLine, "a pack that is saved and loaded in the middle ends as if it had not been") {
    const std::string save = file("save.json");
    output({"sim", "--mode", "pack", "--circuit", "9", "--players", "4", "--laps", "1", "--ticks", "1234",
            "--save", save});
    CHECK(output({"sim", "--load", save}) ==
          output({"sim", "--mode", "pack", "--circuit", "9", "--players", "4", "--laps", "1"}));
}

TEST_CASE_FIXTURE(CommandLine, "options that do not go together are refused") {
    checkRefusal(run({"sim", "--circuit", "13"}), 2, "must be from 1 to 12, or random");
    checkRefusal(run({"sim", "--reverse"}), 2, "needs a circuit");
    checkRefusal(run({"sim", "--circuit", "2", "--level", "3"}), 2, "has its own place");
    checkRefusal(run({"sim", "--cars", "4"}), 2, "goes with --mode pack");
    checkRefusal(run({"sim", "--mode", "pack", "--cars", "2", "--players", "3"}), 2, "has only 2 cars");
    checkRefusal(run({"sim", "--mode", "pack", "--cars", "4", "--p5", "ace"}), 2, "has only 4 cars");
    checkRefusal(run({"sim", "--keys"}), 2, "goes with --trace");
}

} // namespace pothole::test
