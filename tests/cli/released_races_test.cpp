#include "command_line.hpp"

// released/races.txt holds pairs of lines: arguments between tabs, and what release 1.0 printed for them.
// Players hold seeds, ghosts and best times on these roads, so the file is never regenerated.
namespace pothole::test {

TEST_CASE_FIXTURE(CommandLine, "every released race, save and track gives its result line, hash included") {
    const std::string text = readBytes(sourceFolder() / "tests" / "cli" / "released" / "races.txt");
    const auto lines = base::split(base::trim(text), '\n');
    REQUIRE(lines.size() == 2 * 43);
    for (std::size_t i = 0; i < lines.size(); i += 2) {
        Arguments arguments;
        for (const std::string_view word : base::split(lines[i], '\t')) {
            arguments.push_back(word.starts_with("tests/") ? base::pathText(sourceFolder() / word)
                                                           : std::string(word));
        }
        INFO("line ", i + 1);
        CHECK(output(arguments) == std::string(lines[i + 1]) + "\n");
    }
}

} // namespace pothole::test
