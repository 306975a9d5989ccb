#include "command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pothole::test {

TEST_CASE_FIXTURE(CommandLine, "track --check passes the game's own roads") {
    const std::string circuit = file("circuit.json", output({"track", "--circuit", "3"}));
    CHECK(output({"track", "--check", circuit}) == circuit + ": 1876 m, with a fair way through\n");
    CHECK_CONTAINS(output({"track", "--check", circuit, "--reverse"}), "with a fair way through");
    CHECK_CONTAINS(output({"track", "--check", file("road.json", output({"track"}))}),
                   "with a fair way through");
}

TEST_CASE_FIXTURE(CommandLine, "track --check gives each fault of shape with its distance") {
    const Finished finished = run({"track", "--check", file("tight.json", R"({"sections": [
        {"length": 300}, {"length": 31.416, "turn": 180}, {"length": 300}, {"length": 31.416, "turn": 180}]})")});
    CHECK(finished.status == 1);
    for (const char* part :
         {"at 300 m: it turns too tightly", "at 631.4 m: it turns too tightly", "runs into itself"})
        CHECK_CONTAINS(finished.err, part);
}

TEST_CASE_FIXTURE(CommandLine, "track --check gives each place that has no fair way through") {
    std::vector<std::string> piles;
    for (const int at : {20, 110}) {
        for (int tenths = -10; tenths <= 10; tenths += 4)
            piles.push_back(
                fmt::format(R"({{"kind": "snow_pile", "at": {}, "lane": {}}})", at, tenths / 10.0));
    }
    const std::string walls =
        file("walls.json", fmt::format(R"({{"sections": [{{"length": 200, "lanes": 2}}], "items": [{}]}})",
                                       fmt::join(piles, ",")));
    const Finished finished = run({"track", "--check", walls});
    CHECK(finished.status == 1);
    const auto lines = base::split(finished.err, '\n');
    REQUIRE(lines.size() == 4);
    for (const auto& [line, wall] : {std::pair(lines[0], 20), std::pair(lines[1], 110)}) {
        CHECK(line.ends_with(" m: there is no fair way through"));
        const auto at = base::parseInteger(base::words(line.substr(walls.size())).at(2)).value();
        CHECK(at < wall);
        CHECK(at > wall - 10);
    }
    CHECK(lines[2].ends_with("2 problems"));
}

TEST_CASE_FIXTURE(CommandLine, "track --check and edit refuse what they cannot use") {
    checkRefusal(run({"track", "--check", file("cut.json", "{")}), 1, "cut.json");
    checkRefusal(run({"track", "--check", file("a.json"), "--circuit", "2"}), 2, "cannot go with --check");
    checkRefusal(run({"edit", file("road.json", output({"track"}))}), 1, "open road");
}

} // namespace pothole::test
