#include "pothole/trials/program.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/trials/trials.hpp"

#include <ostream>

namespace pothole::trials {
namespace {

void printUsage(std::ostream& out) {
    out << "Usage: pothole-trials [--quick] [--seed=N] [TRIAL...]\n"
           "Races the game against its targets: every trial, or those named. --quick uses a few seeds.\n"
           "--seed moves the seeds of the trials on circuits, so that tuning need not use the reported "
           "ones.\n"
           "Example: pothole-trials ladder medals\n\n";
    for (const Trial& trial : allTrials()) out << fmt::format("  {:10}{}\n", trial.name, trial.question);
}

std::optional<race::Seed> seedIn(std::string_view argument) {
    constexpr std::string_view option = "--seed=";
    const auto seed =
        argument.starts_with(option) ? base::parseInteger(argument.substr(option.size())) : std::nullopt;
    return seed >= 0 && seed <= race::maxSeed / 2 ? seed : std::nullopt;
}

/// Returns how many targets were missed.
int runAndPrint(const Trial& trial, const Subject& subject, std::ostream& out) {
    constexpr std::string_view row = "  {:8}{:38}{:28}{}\n";
    out << fmt::format("{}: {}\n", trial.name, trial.question)
        << fmt::format(row, "", "", "target", "measured") << std::flush;
    int missed = 0;
    for (const Finding& finding : trial.run(subject)) {
        out << fmt::format(row, finding.met ? "met" : "MISSED", finding.what, finding.target,
                           finding.measured);
        if (!finding.met) ++missed;
    }
    out << '\n';
    return missed;
}

} // namespace

int runProgram(std::span<const std::string_view> arguments, const std::filesystem::path& assetFolder,
               std::ostream& out, std::ostream& errors) {
    Scale scale = Scale::Full;
    std::optional<race::Seed> firstSeed;
    std::vector<Trial> chosen;
    for (const std::string_view argument : arguments) {
        const auto trial = std::ranges::find(allTrials(), base::lowerAscii(argument), &Trial::name);
        if (trial != allTrials().end()) {
            chosen.push_back(*trial);
        } else if (argument == "--quick") {
            scale = Scale::Quick;
        } else if (const auto seed = seedIn(argument)) {
            firstSeed = seed;
        } else if (argument == "--help" || argument == "-h") {
            printUsage(out);
            return 0;
        } else {
            errors << fmt::format("pothole-trials: \"{}\" is no trial or option; --help lists them\n",
                                  base::excerpt(argument));
            return 2;
        }
    }
    if (chosen.empty()) chosen.assign(allTrials().begin(), allTrials().end());

    try {
        Subject subject = loadSubject(assetFolder, scale);
        subject.firstSeed = firstSeed.value_or(subject.firstSeed);
        int missed = 0;
        for (const Trial& trial : chosen) missed += runAndPrint(trial, subject, out);
        out << (missed == 0 ? "Every target is met.\n" : fmt::format("Targets missed: {}.\n", missed));
        return missed == 0 ? 0 : 1;
    } catch (const base::Error& error) {
        errors << "pothole-trials: " << error.what() << '\n';
        return 1;
    }
}

} // namespace pothole::trials
