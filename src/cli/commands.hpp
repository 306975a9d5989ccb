#pragma once

#include "arguments.hpp"

#include <functional>

namespace pothole::cli {

enum class FileAccess : std::uint8_t {
    None,
    Read,
    ReadAfterAtSign, ///< The value names a file only as "@FILE".
    Write,
};

/// What a command does with the file that an option names. A file may replace one of its own kind only.
struct FileRole {
    FileAccess access = FileAccess::None;
    std::string_view kind; ///< For messages: "track", "save".
};

/// "--level" with a value name is an option, "--trace" without one a flag, "FILE" a positional argument.
struct Option {
    std::string name;
    std::string valueName;
    std::string help;
    FileRole file;
    bool required = false;
};

/// Describing commands as data keeps the slow-to-compile argument parser in one file.
struct Command {
    std::string name;
    std::string summary;
    std::string example;
    std::vector<Option> options;
    /// Throws UsageError or base::Error. A command with subcommands has none.
    std::function<void(const Arguments&)> run;
    /// More for --help, worked out only when it is asked for.
    std::function<std::string(const std::filesystem::path& assetFolder)> moreHelp;
    std::vector<Command> subcommands;
};

Command raceCommand();
Command simCommand();
Command trackCommand();
Command replayCommand();
Command verifyCommand();
Command editCommand();
Command openCommand();
Command scoresCommand();
Command benchCommand();
Command onlineCommand();
Command planeCommand();
Command diceCommand();
Command lifeCommand();

/// `pothole` alone.
void openMainMenu(const Arguments& arguments);

} // namespace pothole::cli
