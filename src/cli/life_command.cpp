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

bool errorsGoToTerminal(const Call& call) {
    return &call.err() == &std::cerr && base::os::standardErrorIsTerminal();
}

life::UniverseOptions universeOptions(const Call& call) {
    life::UniverseOptions options;
    options.engine = call.choice<life::EngineKind>("--engine").value_or(options.engine);
    const auto megabytes = call.integer("--memory", life::smallestMemoryCap / base::mebibyte,
                                        life::largestMemoryCap / base::mebibyte);
    if (megabytes) options.memoryCap = static_cast<std::size_t>(*megabytes) * base::mebibyte;
    return options;
}

life::Generation generationsToRun(const Call& call) {
    const std::string text = call.text("--generations").value_or("0");
    const auto count = life::parseGenerations(text);
    if (!count) {
        Call::refuse("--generations",
                     fmt::format("\"{}\" is not a whole number from 0 to 2^60, such as 4000, 1e9 or 2^30",
                                 base::excerpt(text)));
    }
    return *count;
}

/// Checked before the run, which may be long.
std::optional<std::filesystem::path> patternOutput(const Call& call) {
    auto file = call.path("--out");
    try {
        if (file) life::formatOf(*file);
    } catch (const base::Error& error) {
        Call::refuse("--out", error.what());
    }
    return file;
}

void advanceWithProgress(const Call& call, life::Universe& universe, life::Generation count,
                         std::string_view source) {
    const auto now = life::ProgressLine::Clock::now;
    life::ProgressLine progress(call.err(), universe.generation() + count, now());
    const bool showsProgress = errorsGoToTerminal(call);
    try {
        universe.advance(count, [&](life::Generation reached) {
            if (showsProgress) progress.update(reached, now());
            return true;
        });
    } catch (const base::Error& error) {
        base::fail("{}: {}", source, error.what());
    }
}

void runPatternFile(const Call& call) {
    const life::UniverseOptions options = universeOptions(call);
    const life::Generation count = generationsToRun(call);
    const auto output = patternOutput(call);
    const bool isPiped = call.text("FILE") == "-";
    const std::string source = isPiped ? "standard input" : *call.text("FILE");

    life::PatternFile file = isPiped ? life::readPatternFile(call.in(), source, options.memoryCap)
                                     : life::readPatternFile(*call.path("FILE"), options.memoryCap);
    call.warn(file.warnings);
    life::Universe universe(std::move(file.pattern), options);
    advanceWithProgress(call, universe, count, source);

    if (output) writePattern(*output, universe.pattern());
    if (call.has("--print")) call.out() << drawLiveRegion(universe.pattern(), call.translator());
    const life::Summary summary = universe.summary();
    call.out() << (call.has("--json") ? toJson(summary) : describe(summary, call.translator()) + '\n');
}

void playLife(const Call& call) {
    if (call.has("FILE")) {
        runPatternFile(call);
        return;
    }
    for (const std::string_view option : {"--generations", "--json", "--out", "--print"}) {
        if (call.has(option)) Call::refuse(option, "needs a pattern FILE, or - for standard input");
    }
    TypedLines lines(call.in());
    life::runDialogue([&] { return lines.await(); }, call.out(), call.translator(), universeOptions(call));
}

} // namespace

Command lifeCommand() {
    return {
        "life",
        "Run Conway's Life on a pattern file, or without one on cells that you type",
        "pothole life gun.rle --generations 1e9 --json",
        {
            {"FILE", "FILE",
             "RLE, plaintext, Life 1.05, Life 1.06 or macrocell, gzipped or not; - is standard input"},
            {"--generations", "N",
             "How far to go on from the file's own generation: 4000, 1e9, 2^30. Default 0"},
            {"--json", "", "Print the generation, population and bounding box as JSON"},
            {"--out", "FILE", "Write the result as .rle, .cells or .mc"},
            {"--print", "", "Draw the live region, up to 200 x 200 cells"},
            {"--engine", "ENGINE", "auto (the default), tiles or hash"},
            {"--memory", "MB",
             fmt::format("The engine's memory limit. Default {}", life::defaultMemoryCap / base::mebibyte)},
        },
        playLife};
}

} // namespace pothole::cli
