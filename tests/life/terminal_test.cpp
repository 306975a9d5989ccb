#include "life/samples.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/terminal.hpp"
#include "support/files.hpp"

#include <sstream>

namespace pothole::life {
namespace {

std::string dialogueFor(const std::string& typed, const std::string& language = "en") {
    std::istringstream in(typed);
    std::ostringstream out;
    const auto nextLine = [&]() -> std::optional<std::string> {
        std::string line;
        return std::getline(in, line) ? std::optional(line) : std::nullopt;
    };
    runDialogue(nextLine, out, base::Translator(test::assetFolder(), language));
    return out.str();
}

} // namespace

TEST_CASE("generations may be written plainly, grouped, or as a power") {
    const std::vector<std::pair<std::string_view, Generation>> spellings{{"0", 0},
                                                                         {" 4000 ", 4000},
                                                                         {"1,000,000", 1'000'000},
                                                                         {"1e9", 1'000'000'000},
                                                                         {"2.5E6", 2'500'000},
                                                                         {"1e+3", 1000},
                                                                         {"2^30", 1U << 30U},
                                                                         {"10^3", 1000},
                                                                         {"2^60", lastGeneration}};
    for (const auto& [text, count] : spellings) CHECK(parseGenerations(text) == count);
    for (const auto* text : {"", "-1", "1.5", "1,5", "1.25e1", "2^61", "1e19", "e9", "2^", "1e-3",
                             "1^99999999999", "ten", "1152921504606846977"}) {
        CHECK_MESSAGE(!parseGenerations(text), text);
    }
}

TEST_CASE("the JSON summary has counts as strings, and a box or null") {
    CHECK(toJson(advanced(glider(), 4).summary()) ==
          "{\"generation\":\"4\",\"population\":\"5\",\"box\":[1,1,3,3]}\n");
    CHECK(toJson({}) == "{\"generation\":\"0\",\"population\":\"0\",\"box\":null}\n");
}

TEST_CASE("the dialogue takes rows and columns, then prints a generation for each Enter until q") {
    const std::string text = dialogueFor("\uFEFF0 0\n0 1\n0 2\n\n\n\nQ\n\n");
    CHECK_CONTAINS(text, "Generation 0: population 3, rows 0 to 0, columns 0 to 2\n***\n");
    CHECK_CONTAINS(text, "Generation 1: population 3, rows -1 to 1, columns 1 to 1\n*\n*\n*\n");
    CHECK(text.ends_with("Generation 2: population 3, rows 0 to 0, columns 0 to 2\n***\n"));
}

TEST_CASE("the dialogue hints at mistakes and goes on") {
    const std::string text = dialogueFor("five\n0 9999999999999999999\n5 5\n\nsoon\n2^60\n\n");
    CHECK_CONTAINS(text, "\"five\" is not a cell");
    CHECK_CONTAINS(text, "\"0 9999999999999999999\" is not a cell");
    CHECK_CONTAINS(text, "Cannot go on by \"soon\"");
    CHECK_CONTAINS(text, "Generation 1152921504606846976: population 0\nCannot go on");
}

TEST_CASE("the dialogue ends at q or with its input, and speaks Vietnamese") {
    CHECK_FALSE(test::contains(dialogueFor("1 1\nq\n"), "Generation"));
    CHECK(dialogueFor("1 2", "vi").find("Thế hệ 0: có 1 ô sống, từ hàng 1 đến 1, từ cột 2 đến 2\n*\n") !=
          std::string::npos);
}

TEST_CASE("of a region past 200 x 200, a part with live cells is printed and named") {
    const base::Translator words(test::assetFolder(), "en");
    CHECK(drawLiveRegion(glider(), words) == ".*.\n..*\n***\n");
    CHECK(drawLiveRegion(fromText("200o!"), words) == std::string(200, '*') + '\n');

    const std::string text =
        drawLiveRegion(Pattern().stamped(glider(), {5000, 10}).stamped(glider(), {0, 9000}), words);
    const auto lines = base::split(base::trim(text), '\n');
    REQUIRE(lines.size() == 201);
    CHECK(lines[2] == std::string(197, '.') + "***");
    CHECK_CONTAINS(std::string(lines.back()), "rows 10 to 209, columns 4803 to 5002");
}

TEST_CASE("progress shows only after a second, a few times a second, and is wiped") {
    using namespace std::chrono_literals;
    const ProgressLine::Clock::time_point start;
    std::ostringstream out;
    {
        ProgressLine progress(out, 90, start);
        progress.update(1, start + 900ms);
        progress.update(2, start + 1000ms);
        progress.update(3, start + 1100ms);
        progress.update(4, start + 2000ms);
    }
    CHECK(out.str() == "\r2 / 90 (1 s)\r4 / 90 (2 s)\r            \r");
}

} // namespace pothole::life
