#include "pothole/base/text.hpp"
#include "pothole/cli/run.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <sstream>

namespace pothole::cli {
namespace {

struct PlaneGame {
    static constexpr std::string_view mapText = "2 3\n0 1 0\n1 1 1\n";

    int play(const std::string& shots, const std::vector<std::filesystem::path>& files,
             const char* language = "en") {
        std::vector<std::string> arguments{"plane", "--lang", language};
        for (const auto& file : files) arguments.push_back(base::pathText(file));
        std::istringstream in(shots);
        return run(arguments, test::assetFolder(), {in, out, err});
    }

#ifndef _WIN32
    /// The built game, with these redirections of the shell's. "$LOG" is the log.
    test::Finished playRedirected(const std::string& redirections) const {
        test::Process process(
            "sh", test::shellArguments(R"(exec "$@" )" + redirections, {"plane", "--lang", "en", map, log}),
            {{"LOG", log}});
        process.write("0 1\n");
        process.closeInput();
        const int status = process.wait();
        return {status, process.readAll(), process.errors()};
    }
#endif

    test::TempFolder folder;
    std::filesystem::path map = folder.write("map.txt", mapText);
    std::filesystem::path log = folder.write("shots.log", "an old log");
    std::ostringstream out;
    std::ostringstream err;
};

} // namespace

TEST_CASE_FIXTURE(PlaneGame,
                  "plane writes the same log in any language, beside the map unless told otherwise") {
    const std::string expected = "0\t1\thit\n0 0 0 \n1 1 1 \n0\t0\tmiss\n0 0 0 \n1 1 1 \n";
    CHECK(play("0 1\n5 5\nfire 1 1\n0 0\n", {map, log}) == 0);
    CHECK(test::readBytes(log) == expected);
    CHECK_CONTAINS(out.str(), "\"fire\" is not a number");
    CHECK_CONTAINS(out.str(), "0 0: miss\n  0 1 2\n0   x .\n1 . . .\n");

    CHECK(play("0 1 0 0", {map}, "vi") == 0);
    CHECK(test::readBytes(folder.path() / "map.txt.log") == expected);
    CHECK_CONTAINS(out.str(), "0 1: trúng");
    CHECK_CONTAINS(out.str(), "0 0: trượt");
}

TEST_CASE_FIXTURE(PlaneGame, "plane stops at the last hit") {
    CHECK(play("0 1 1 0 0 0 1 1 1 2 0 2", {map, log}) == 0);
    CHECK(test::readBytes(log).ends_with("1\t2\thit\n0 0 0 \n0 0 0 \n"));
    CHECK_CONTAINS(out.str(), "Shots: 5. Accuracy: 80%");
}

TEST_CASE_FIXTURE(PlaneGame, "plane refuses a bad map before it touches the log") {
    CHECK(play("0 1", {folder.write("bad.txt", "2 3\n0 1 0\n1 7 1\n"), log}) == 1);
    CHECK_CONTAINS(err.str(), "bad.txt: line 3: a value must be 0 (sky) or 1 (plane)");
    CHECK(play("0 1", {folder.path() / "missing.txt", log}) == 1);
    CHECK(test::readBytes(log) == "an old log");
}

TEST_CASE_FIXTURE(PlaneGame, "plane refuses a log that is the map, under any name") {
    create_hard_link(map, folder.path() / "link.txt");
    CHECK(play("0 1", {map, folder.path() / "link.txt"}) == 1);
    CHECK(play("0 1", {map, folder.path() / "." / "map.txt"}) == 1);
    CHECK_CONTAINS(err.str(), "is the map itself");
    CHECK(test::readBytes(map) == mapText);
}

#ifndef _WIN32
TEST_CASE_FIXTURE(PlaneGame, "the log never takes the place of a closed standard stream") {
    CHECK_CONTAINS(playRedirected(">&-").err, "cannot write to standard output");
    CHECK(test::readBytes(log) == "0\t1\thit\n0 0 0 \n1 1 1 \n");
    CHECK(playRedirected("<&- >&- 2>&-").status == 1);
    CHECK(test::readBytes(log).empty());
}

TEST_CASE_FIXTURE(PlaneGame, "plane refuses a log that its shots are read from") {
    CHECK_CONTAINS(playRedirected(R"(< "$LOG")").err, "is the list of shots itself");
    CHECK(test::readBytes(log) == "an old log");
}
#endif

} // namespace pothole::cli
