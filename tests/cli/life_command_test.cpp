#include "pothole/base/text.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

namespace pothole::cli {
namespace {

constexpr std::string_view gliderRle = "x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n";

test::Finished runLife(std::vector<std::string> arguments, std::string_view input = gliderRle) {
    const test::TempFolder data;
    arguments.insert(arguments.begin(), {"--data-dir", base::pathText(data.path()), "--lang", "en", "life"});
    return test::runProgram(arguments, input);
}

} // namespace

TEST_CASE("life runs a pattern from standard input on any engine, and prints nothing but the JSON") {
    for (const std::string engine : {"auto", "tiles", "hash"}) {
        const auto run =
            runLife({"-", "--generations", "4e3", "--json", "--engine", engine, "--memory", "8"});
        CHECK(run.status == 0);
        CHECK(run.out == "{\"generation\":\"4000\",\"population\":\"5\",\"box\":[1000,1000,1002,1002]}\n");
        CHECK(run.err.empty());
    }
}

TEST_CASE("life counts on from the generation of a file that it wrote") {
    const test::TempFolder folder;
    for (const auto* name : {"saved.rle", "saved.mc"}) {
        const std::string file = base::pathText(folder.path() / name);
        CHECK(runLife({"-", "--generations", "2^3", "--out", file}).status == 0);
        CHECK(runLife({file, "--generations", "4", "--print"}).out ==
              ".*.\n..*\n***\nGeneration 12: population 5, rows 3 to 5, columns 3 to 5\n");
    }
}

TEST_CASE("life without a file holds the dialogue") {
    const auto run = runLife({}, "0 0\r\n0 1\r\n0 2\r\n\r\n\r\nq\r\n");
    CHECK(run.status == 0);
    CHECK(run.out.ends_with("columns 1 to 1\n*\n*\n*\n"));
}

TEST_CASE("life exits with 2 for bad usage, naming the option") {
    const std::vector<std::vector<std::string>> mistakes{
        {"--generations", "soon", "-"}, {"--generations", "2^61", "-"}, {"--engine", "steam", "-"},
        {"--memory", "0", "-"},         {"--out", "a.png", "-"},        {"--json"}};
    for (const auto& arguments : mistakes) {
        const auto run = runLife(arguments);
        CHECK(run.status == 2);
        CHECK_CONTAINS(run.err, arguments.front());
    }
}

TEST_CASE("life exits with 1 for a bad file or a failed run, naming the source") {
    const auto badRule = runLife({"-", "--json"}, "x = 1, y = 1, rule = B36/S23\no!");
    CHECK(badRule.status == 1);
    CHECK(badRule.out.empty());
    CHECK_CONTAINS(badRule.err, "standard input: line 1: the rule \"B36/S23\"");

    const auto tooLate = runLife({"-", "--generations", "2^60"}, "#CXRLE Gen=1\no!");
    CHECK(tooLate.status == 1);
    CHECK_CONTAINS(tooLate.err,
                   "standard input: 1152921504606846976 generations on from 1 is past the limit");
}

} // namespace pothole::cli
