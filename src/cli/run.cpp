#include "pothole/cli/run.hpp"

#include "commands.hpp"
#include "named_files.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <CLI/CLI.hpp>

namespace pothole::cli {
namespace {

Command program() {
    return {
        .name = "pothole",
        .summary = "Pothole Rally, an arcade road racer. Without a command, opens the main menu.",
        .example = "pothole race --mode versus --level 5",
        .run = openMainMenu,
        .subcommands = {raceCommand(), simCommand(), trackCommand(), editCommand(), replayCommand(),
                        verifyCommand(), openCommand(), scoresCommand(), benchCommand(), onlineCommand(),
                        planeCommand(), diceCommand(), lifeCommand()},
    };
}

std::vector<Option> commonOptions() {
    return {
        {"--data-dir", "DIR", "Where saves, scores and tracks are kept"},
        {"--lang", "CODE", "en or vi"},
        {"--size", "WxH", "The window's size"},
        {"--fullscreen", "", "Fill the screen"},
        {"--mute", "", "No sound"},
        {"--fps", "N", "Most frames a second; 0 is unlimited"},
        {"--log-screens", "", "Print the name of each screen as it comes up"},
    };
}

/// Tells the parser about commands, and collects what it finds.
class Parser {
public:
    Parser(const Command& root, std::filesystem::path assetFolder)
        : m_app(root.summary, root.name), m_assetFolder(std::move(assetFolder)) {
        declare(m_app, root);
    }

    /// The command to run, or nothing if help or the version was asked for and has been printed.
    const Command* parse(const Command& root, std::vector<std::string> words, std::ostream& out) {
        std::ranges::reverse(words);
        try {
            m_app.parse(words);
        } catch (const CLI::Success& request) {
            m_app.exit(request, out, out);
            return nullptr;
        } catch (const CLI::ParseError& error) {
            throw UsageError(base::excerpt(error.what(), 200));
        }
        return chosen(m_app, &root);
    }

    const Arguments::Values& values() const { return m_values; }

private:
    void declare(CLI::App& app, const Command& command) {
        for (const Option& option : command.options) declare(app, option, "Options");
        for (const Option& option : commonOptions()) declare(app, option, "Options for every command");
        app.set_version_flag("--version", "pothole " POTHOLE_VERSION)->group("Options for every command");
        app.footer([this, &command] {
            return (command.moreHelp ? command.moreHelp(m_assetFolder) + "\n\n" : "") + "Example:\n  " +
                   command.example;
        });
        app.require_subcommand(command.run ? 0 : 1, 1);
        for (const Command& sub : command.subcommands)
            declare(*app.add_subcommand(sub.name, sub.summary), sub);
    }

    void declare(CLI::App& app, const Option& option, const std::string& group) {
        const auto keep = [this, name = option.name](const std::string& value) { m_values[name] = value; };
        if (option.name.starts_with('-') && option.valueName.empty()) {
            app.add_flag_callback(option.name, [keep] { keep(""); }, option.help)->group(group);
            return;
        }
        app.add_option_function<std::string>(option.name, keep, option.help)
            ->type_name(option.valueName)
            ->required(option.required)
            ->multi_option_policy(option.name.starts_with('-') ? CLI::MultiOptionPolicy::TakeLast
                                                               : CLI::MultiOptionPolicy::Throw)
            ->group(group);
    }

    static const Command* chosen(const CLI::App& app, const Command* command) {
        for (const Command& sub : command->subcommands) {
            if (app.got_subcommand(sub.name)) return chosen(*app.get_subcommand(sub.name), &sub);
        }
        return command;
    }

    CLI::App m_app;
    std::filesystem::path m_assetFolder;
    Arguments::Values m_values;
};

void dispatch(const std::vector<std::string>& words, const std::filesystem::path& assetFolder,
              Console console) {
    const Command root = program();
    Parser parser(root, assetFolder);
    if (const Command* command = parser.parse(root, words, console.out)) {
        const Arguments arguments(parser.values(), assetFolder, console);
        // A bad value is refused even by a command that has no use for it.
        arguments.path("--data-dir");
        arguments.language();
        arguments.windowSize();
        arguments.frameCap();
        requireSeparateFiles(namedFiles(arguments, command->options), assetFolder);
        command->run(arguments);
    }
    if (!console.out.flush()) base::fail("cannot write to standard output");
}

} // namespace

std::filesystem::path findAssetFolder() {
    const auto beside = base::os::programFolder();
    const auto installed = (beside / POTHOLE_INSTALLED_ASSETS).lexically_normal();
    std::error_code unreadable;
    const bool useInstalled = !exists(beside / "assets", unreadable) && exists(installed, unreadable);
    return useInstalled ? installed : beside / "assets";
}

int run(const std::vector<std::string>& arguments, const std::filesystem::path& assetFolder,
        Console console) {
    try {
        dispatch(arguments, assetFolder, console);
        return 0;
    } catch (const UsageError& error) {
        console.err << "pothole: " << error.what() << " (see --help)\n";
        return 2;
    } catch (const std::bad_alloc&) {
        console.err << "pothole: out of memory\n";
    } catch (const std::exception& error) {
        console.err << "pothole: " << error.what() << '\n';
    }
    return 1;
}

} // namespace pothole::cli
