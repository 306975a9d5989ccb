#include "command_line.hpp"
#include "pothole/base/os.hpp"

namespace pothole::test {
namespace {

/// If a refusal fails to come, no window must open on the desktop.
struct Headless : CommandLine {
    Headless() { base::os::setEnvironmentVariable("DISPLAY", ""); }
};

} // namespace

TEST_CASE_FIXTURE(Headless, "bad usage gives status 2 and one line that names the option") {
    const std::vector<std::pair<Arguments, const char*>> cases{
        {{"fly"}, "fly"},
        {{"sim", "--turbo"}, "--turbo"},
        {{"sim", "--level"}, "--level"},
        {{"sim", "--level", "13"}, "--level: must be a whole number from 1 to 12"},
        {{"sim", "--level", "1\n2"}, "--level"},
        {{"sim", "--seed", "99999999999999999999"}, "--seed"},
        {{"sim", "--ticks", "-1"}, "--ticks"},
        {{"sim", "--laps", "0"}, "--laps"},
        {{"sim", "--mode", "drift"}, "obstacle, bot, versus, trial or pack"},
        {{"sim", "--car1", "tank"}, "comet"},
        {{"sim", "--p1", "0:jump"}, "--p1"},
        {{"sim", "--p2", "genius"}, "--p2"},
        {{"sim", "--load", "save.json", "--seed", "3"}, "--seed: cannot go with --load"},
        {{"sim", "--track", ""}, "--track"},
        {{"race", "--car1", "gecko", "--car2", "gecko"}, "--car2: must be another model"},
        {{"track", "--level", "0"}, "--level"},
        {{"scores", "--mode", "tour"}, "--mode"},
        {{"open"}, "SCREEN"},
        {{"open", "attic"}, "attic"},
        {{"bench", "--seconds", "0"}, "--seconds"},
        {{"--lang", "xx"}, "en or vi"},
        {{"--size", "639x480"}, "--size"},
        {{"sim", "--size", "big"}, "--size"},
        {{"--fps", "fast"}, "--fps"},
    };
    for (const auto& [arguments, cause] : cases) checkRefusal(run(arguments), 2, cause);
}

TEST_CASE_FIXTURE(Headless, "a bad track or save file gives status 1 and one line with file and cause") {
    const std::string missing = base::pathText(folder.path() / "gone.json");
    for (const char* command : {"sim", "race"}) {
        checkRefusal(run({command, "--track", missing}), 1, "gone.json");
        checkRefusal(run({command, "--track", file("t.json", "{\n\"sections\": [")}), 1, "t.json");
        checkRefusal(run({command, "--track", file("t.json", R"({"sections": [{"length": -1}]})")}), 1,
                     "t.json: sections[0].length");
        checkRefusal(run({command, "--load", missing}), 1, "gone.json");
        checkRefusal(run({command, "--load", file("s.json", R"({"format": 99})")}), 1, "s.json: format");
    }
    checkRefusal(run({"sim", "--ticks", "1", "--save", file("plain") + "/s.json"}), 1, "plain");
}

#ifdef __linux__ // Elsewhere there is always a display.
TEST_CASE_FIXTURE(Headless, "junk in any folder of the assets is ignored") {
    const std::string result = output({"sim", "--ticks", "100"});
    dropAsset("");
    std::vector<std::filesystem::path> folders;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(assets)) {
        if (entry.is_directory()) folders.push_back(entry.path());
    }
    for (const auto& inside : folders) {
        for (const char* junk : {"._01.json", "__MACOSX/01.json"}) folder.write(inside / junk, "Mac OS X");
    }
    CHECK(output({"sim", "--ticks", "100"}) == result);
    checkRefusal(run({"--lang", "vi"}), 1, "no display");
    checkRefusal(run({"--lang", "xx"}), 2, "must be en or vi,");
}

TEST_CASE_FIXTURE(Headless, "each kind of missing or damaged asset gives status 1 and one line") {
    checkRefusal(run({}), 1, "no display");
    for (const char* name : {"rules/tuning.json", "rules/cars.json", "rules/tour.json", "scenery/desert.json",
                             "fonts/game.ttf"}) {
        dropAsset(name);
        checkRefusal(run({}), 1, name);
        damageAsset(name);
        checkRefusal(run({}), 1, name);
    }
    // Nothing lists the levels and the pages by name, so a missing one can only be described.
    for (const auto& [name, cause] :
         {std::pair("levels/12-sa-pa.json", "not \"sa_pa\""), {"atlas/ground.json", "sprite"}}) {
        dropAsset(name);
        checkRefusal(run({}), 1, cause);
        damageAsset(name);
        checkRefusal(run({}), 1, name);
    }
    dropAsset("atlas/ground@2x.png");
    checkRefusal(run({}), 1, "ground@2x.png");
    assets = folder.path() / "nowhere";
    checkRefusal(run({"sim"}), 1, "nowhere");
}
#endif

} // namespace pothole::test
