#include "commands.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/pattern_file.hpp"
#include "pothole/life/report.hpp"
#include "pothole/life/terminal.hpp"
#include "typed_lines.hpp"

#include <iostream>

namespace pothole::cli {
namespace {

bool errorsGoToTerminal(const Arguments& arguments) {
    return &arguments.err() == &std::cerr && base::os::standardErrorIsTerminal();
}

life::UniverseOptions universeOptions(const Arguments& arguments) {
    life::UniverseOptions options;
    options.engine = arguments.choice<life::EngineKind>("--engine").value_or(options.engine);
    const auto megabytes = arguments.integer("--memory", life::smallestMemoryCap / base::mebibyte,
                                             life::largestMemoryCap / base::mebibyte);
    if (megabytes) options.memoryCap = static_cast<std::size_t>(*megabytes) * base::mebibyte;
    return options;
}

life::Generation generationsToRun(const Arguments& arguments) {
    const std::string text = arguments.text("--generations").value_or("0");
    const auto count = life::parseGenerations(text);
    if (!count) {
        Arguments::refuse(
            "--generations",
            fmt::format("\"{}\" is not a whole number from 0 to 2^60, such as 4000, 1e9 or 2^30",
                        base::excerpt(text)));
    }
    return *count;
}

/// Checked before the run, which may be long.
std::optional<std::filesystem::path> patternOutput(const Arguments& arguments) {
    auto file = arguments.path("--out");
    try {
        if (file) life::formatOf(*file);
    } catch (const base::Error& error) {
        Arguments::refuse("--out", error.what());
    }
    return file;
}

void advanceWithProgress(const Arguments& arguments, life::Universe& universe, life::Generation count,
                         std::string_view source) {
    const auto now = life::ProgressLine::Clock::now;
    life::ProgressLine progress(arguments.err(), universe.generation() + count, now());
    const bool showsProgress = errorsGoToTerminal(arguments);
    try {
        universe.advance(count, [&](life::Generation reached) {
            if (showsProgress) progress.update(reached, now());
            return true;
        });
    } catch (const base::Error& error) {
        base::fail("{}: {}", source, error.what());
    }
}

void runPatternFile(const Arguments& arguments) {
    const life::UniverseOptions options = universeOptions(arguments);
    const life::Generation count = generationsToRun(arguments);
    const auto output = patternOutput(arguments);
    const bool isPiped = arguments.text("FILE") == "-";
    const std::string source = isPiped ? "standard input" : *arguments.text("FILE");

    life::PatternFile file = isPiped ? life::readPatternFile(arguments.in(), source, options.memoryCap)
                                     : life::readPatternFile(*arguments.path("FILE"), options.memoryCap);
    arguments.warn(file.warnings);
    life::Universe universe(std::move(file.pattern), options);
    advanceWithProgress(arguments, universe, count, source);

    if (output) writePattern(*output, universe.pattern());
    if (arguments.has("--print"))
        arguments.out() << drawLiveRegion(universe.pattern(), arguments.translator());
    const life::Summary summary = universe.summary();
    arguments.out() << (arguments.has("--json") ? toJson(summary)
                                                : describe(summary, arguments.translator()) + '\n');
}

void playLife(const Arguments& arguments) {
    if (arguments.has("FILE")) {
        runPatternFile(arguments);
        return;
    }
    for (const std::string_view option : {"--generations", "--json", "--out", "--print"}) {
        if (arguments.has(option)) Arguments::refuse(option, "needs a pattern FILE, or - for standard input");
    }
    TypedLines lines(arguments.in());
    life::runDialogue([&] { return lines.await(); }, arguments.out(), arguments.translator(),
                      universeOptions(arguments));
}

} // namespace

Command lifeCommand() {
    return {
        "life",
        "Run Conway's Life on a pattern file, or without one on cells that you type",
        "pothole life gun.rle --generations 1e9 --json",
        {
            {"FILE",
             "FILE",
             "RLE, plaintext, Life 1.05, Life 1.06 or macrocell, gzipped or not; - is standard input",
             {FileAccess::Read, "pattern"}},
            {"--generations", "N",
             "How far to go on from the file's own generation: 4000, 1e9, 2^30. Default 0"},
            {"--json", "", "Print the generation, population and bounding box as JSON"},
            {"--out", "FILE", "Write the result as .rle, .cells or .mc", {FileAccess::Write, "pattern"}},
            {"--print", "", "Draw the live region, up to 200 x 200 cells"},
            {"--engine", "ENGINE", "auto (the default), tiles or hash"},
            {"--memory", "MB",
             fmt::format("The engine's memory limit. Default {}", life::defaultMemoryCap / base::mebibyte)},
        },
        playLife};
}

} // namespace pothole::cli
