#include "command_line.hpp"

#include <regex>

namespace pothole::test {
namespace {

struct Manual : CommandLine {
    /// Looks for everything that a command's help names, and then does so for its subcommands.
    void checkCovers(const Arguments& command) {
        Arguments asking = command;
        asking.emplace_back("--help");
        const std::string help = output(asking);
        static const std::regex option("--[a-z][-a-z]+");
        for (std::sregex_iterator found(help.begin(), help.end(), option), end; found != end; ++found) {
            // Numbered options are given as a range, such as --car1 ... --car8.
            CHECK_MESSAGE(contains(text, found->str()), found->str());
        }
        bool inList = false;
        for (const std::string_view line : base::split(help, '\n')) {
            if (!line.starts_with(' ')) inList = base::lowerAscii(line) == "subcommands:";
            if (!inList || !line.starts_with("  ") || line.starts_with("   ")) continue;
            Arguments sub = command;
            sub.emplace_back(line.substr(2, line.find(' ', 2) - 2));
            const std::regex entry("\n\\.B[IR] \"?" + (command.empty() ? "" : command[0] + ' ') + sub.back());
            CHECK_MESSAGE(std::regex_search(text, entry), sub.back());
            ++commandsSeen;
            checkCovers(sub);
        }
    }

    std::string text =
        std::regex_replace(readBytes(sourceFolder() / "packaging" / "pothole.6"), std::regex(R"(\\-)"), "-");
    int commandsSeen = 0;
};

} // namespace

TEST_CASE_FIXTURE(Manual, "the manual page has every command and option") {
    checkCovers({});
    CHECK(commandsSeen >= 17);
}

} // namespace pothole::test
