#include "command_line.hpp"
#include "pothole/base/json_reader.hpp"

namespace pothole::test {
namespace {

struct Recorded : CommandLine {
    /// Returns the result line.
    std::string record(Arguments options) const {
        options.insert(options.begin(), {"sim", "--record", replay});
        return output(options);
    }

    void edit(const std::string& name, std::string_view from, std::string_view to) const {
        std::string text = readBytes(base::pathFromText(name));
        REQUIRE(contains(text, from));
        folder.write(base::pathFromText(name), text.replace(text.find(from), from.size(), to));
    }

    std::string replay = file("replay.json");
    std::string save = file("save.json");
};

} // namespace

TEST_CASE_FIXTURE(Recorded, "verify prints sim's own line for every mode, and says that the road is stock") {
    for (const char* mode : {"obstacle", "bot", "versus", "trial", "pack"}) {
        const std::string line =
            record({"--mode", mode, "--ticks", "700", "--p1", "0:up 300:up+left 340:up"});
        const Finished verified = run({"verify", "--strict", replay});
        CHECK(verified.status == 0);
        CHECK(verified.out == line);
        CHECK_CONTAINS(verified.err, "replay.json: verified; the road is a stock one");
        CHECK(base::JsonValue::parse(readBytes(base::pathFromText(replay)), "r")["result"]["ticks"].integer(
                  0, 700) == 700);
    }
}

TEST_CASE_FIXTURE(Recorded, "saving and loading in the middle changes no byte of the replay") {
    record({"--mode", "pack", "--ticks", "1100"});
    const std::string unbroken = readBytes(base::pathFromText(replay));
    output({"sim", "--mode", "pack", "--ticks", "433", "--save", save});
    record({"--load", save, "--ticks", "1100"});
    CHECK(readBytes(base::pathFromText(replay)) == unbroken);

    const std::string line = record({"--load", save, "--ticks", "1100", "--p1", "ace", "--p3", "0:down"});
    CHECK(run({"verify", replay}).out == line);
}

TEST_CASE_FIXTURE(Recorded, "a race from an edited save does not verify") {
    output({"sim", "--ticks", "100", "--save", save});
    edit(save, "\"turbos\": 0", "\"turbos\": 1");
    record({"--load", save, "--ticks", "600"});
    checkRefusal(run({"verify", replay}), 1, "replay.json: the keys");
}

TEST_CASE_FIXTURE(Recorded, "a save without a recording gives a replay that says where it starts") {
    output({"sim", "--ticks", "100", "--save", save});
    edit(save, "\"replay\"", "\"unknown\"");
    const Finished recorded = run({"sim", "--load", save, "--ticks", "600", "--record", replay});
    CHECK_CONTAINS(recorded.err, "the replay starts at tick 100");
    const Finished verified = run({"verify", replay});
    CHECK(verified.status == 0);
    CHECK(verified.out == recorded.out);
    CHECK_CONTAINS(verified.err, "verified only from tick 100 on");
    CHECK(run({"verify", replay, "--strict"}).status == 1);
}

TEST_CASE_FIXTURE(Recorded, "a track file verifies as no stock road, even under a name with loose accents") {
    record({"--track", file("Vie\u0323\u0302t.json", R"({"sections": [{"length": 100}]})")});
    const Finished verified = run({"verify", replay});
    CHECK(verified.status == 0);
    CHECK_CONTAINS(verified.err, "the road is not a stock one, but the track \"Việt\"");
    CHECK(run({"verify", replay, "--strict"}).status == 1);
}

TEST_CASE_FIXTURE(Recorded, "a false claim fails, beside the true line") {
    const std::string line = record({"--ticks", "300"});
    edit(replay, "\"ticks\":300", "\"ticks\":299");
    const Finished verified = run({"verify", replay});
    CHECK(verified.status == 1);
    CHECK(verified.out == line);
    CHECK_CONTAINS(verified.err, "claims a time of 299 ticks, but the keys give 300");
}

TEST_CASE_FIXTURE(Recorded,
                  "what is no replay is refused, and a replay never replaces another kind of file") {
    output({"sim", "--ticks", "10", "--save", save});
    for (const char* command : {"verify", "replay"}) {
        checkRefusal(run({command, save}), 1, "save.json: is not a replay");
        checkRefusal(run({command, replay}), 1, "replay.json: the file is empty");
    }
    checkRefusal(run({"sim", "--load", save, "--record", save}), 1, "is the save itself");
}

} // namespace pothole::test
