#include "command_line.hpp"

namespace pothole::test {
namespace {

constexpr std::string_view plainTrack = R"({"sections": [{"length": 500}]})";

} // namespace

TEST_CASE_FIXTURE(CommandLine, "a key script in a file drives as it does on the command line") {
    const std::string keys = '@' + file("keys.txt", "\xEF\xBB\xBF"
                                                    "0:up\r\n300:up+left\r\n\r\n340:none\r\n");
    for (const char* seat : {"--p1", "--p2"}) {
        const std::string fromFile = output({"sim", "--ticks", "500", seat, keys});
        CHECK(fromFile == output({"sim", "--ticks", "500", seat, "0:up 300:up+left 340:none"}));
        CHECK(fromFile != output({"sim", "--ticks", "500"}));
    }
}

TEST_CASE_FIXTURE(CommandLine, "a key script file may have 100,000 steps, and no more") {
    std::string steps;
    for (int tick = 0; tick < 100'000; ++tick) steps += fmt::format("{}:up+left+right\n", tick);
    CHECK_CONTAINS(output({"sim", "--ticks", "9", "--p1", '@' + file("k.txt", steps)}), "\"ticks\":9,");
    checkRefusal(run({"sim", "--p1", '@' + file("k.txt", steps + "100000:none")}), 1,
                 "k.txt: a key script must have from 1 to 100000 steps");
}

TEST_CASE_FIXTURE(CommandLine, "a bad key script file is refused by name") {
    checkRefusal(run({"sim", "--p1", '@' + file("k.txt", "0:up 5:jump")}), 1, "k.txt: in \"5:jump\"");
    checkRefusal(run({"sim", "--p2", '@' + file("k.txt") + ".gone"}), 1, "k.txt.gone: cannot be read");
    checkRefusal(run({"sim", "--p1", "@"}), 2, "--p1: needs a file's name");
}

TEST_CASE_FIXTURE(CommandLine, "a save never replaces the track, under any of its names") {
    const std::string track = file("t.json", plainTrack);
    std::vector names{"t.json", "./t.json", "new/../t.json", "hard.json"};
#ifdef _WIN32
    names.push_back("T.JSON");
#else
    std::filesystem::create_symlink(base::pathFromText(track), folder.path() / "soft.json");
    names.push_back("soft.json");
#endif
    std::filesystem::create_hard_link(base::pathFromText(track), folder.path() / "hard.json");
    for (const char* name : names) {
        const std::string other = base::pathText(folder.path() / name);
        checkRefusal(run({"sim", "--track", track, "--save", other}), 1,
                     "is the track itself; name another file for the save");
    }
    CHECK(readBytes(base::pathFromText(track)) == plainTrack);
}

TEST_CASE_FIXTURE(CommandLine, "a save never replaces a key script or the rules") {
    const std::string keys = file("keys.txt", "0:up");
    for (const char* seat : {"--p1", "--p2"})
        checkRefusal(run({"sim", seat, '@' + keys, "--save", keys}), 1, "is the key script itself");
    CHECK(readBytes(base::pathFromText(keys)) == "0:up");

    const std::string cars = readBytes(assetFolder() / "rules/cars.json");
    dropAsset("rules/cars.json");
    checkRefusal(run({"sim", "--save", file("assets/rules/cars.json", cars)}), 1, "is one of the game's own");
}

TEST_CASE_FIXTURE(CommandLine, "a file may be replaced by one of its own kind") {
    const std::string save = file("s.json");
    output({"sim", "--ticks", "10", "--save", save});
    output({"sim", "--load", save, "--ticks", "20", "--save", save});
    CHECK_CONTAINS(output({"sim", "--load", save, "--ticks", "0"}), "\"ticks\":20,");

    const std::string blinker = file("b.rle", "x = 3, y = 1\n3o!");
    output({"life", blinker, "--generations", "1", "--out", blinker});
    CHECK_CONTAINS(output({"life", blinker, "--json"}), R"("generation":"1")");
}

} // namespace pothole::test
