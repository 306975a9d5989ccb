#include "track_check.hpp"

#include "editor/draft_file.hpp"
#include "fairness/unfair_spots.hpp"
#include "pothole/base/text.hpp"
#include "race/lap_faults.hpp"
#include "road_options.hpp"

namespace pothole::cli {
namespace {

/// A search that fails takes seconds.
constexpr std::size_t mostUnfairSpots = 10;

void requireNoProblems(const Arguments& arguments, const std::string& source,
                       const std::vector<std::string>& problems) {
    if (problems.empty()) return;
    for (const std::string& problem : problems) arguments.err() << source << ": " << problem << '\n';
    base::fail("{}: {} {}", source, problems.size(), problems.size() == 1 ? "problem" : "problems");
}

} // namespace

void checkTrack(const Arguments& arguments) {
    for (const Option& option : roadOptions()) {
        if (option.name != "--reverse" && arguments.has(option.name))
            Arguments::refuse(option.name, "cannot go with --check: the file is the whole road");
    }
    const std::filesystem::path file = *arguments.path("--check");
    const std::string source = base::pathText(file);
    const race::Rules rules = race::loadRules(arguments.assetFolder());
    std::vector<std::string> warnings;
    race::Track track =
        editor::parseUncheckedTrack(base::readTextFile(file, race::trackSizeLimit), source, &warnings);
    arguments.warn(warnings);
    findPlace(track, rules, source);

    std::vector<std::string> problems;
    for (const race::LapFault& fault : lapFaults(track.sections, track.items))
        problems.push_back(fault.message);
    requireNoProblems(arguments, source, problems);

    track = inChosenDirection(arguments, std::move(track));
    for (const base::Fixed spot : fairness::unfairSpots(rules, track, mostUnfairSpots))
        problems.push_back(fmt::format("at {} m: there is no fair way through", toString(spot, 0)));
    requireNoProblems(arguments, source, problems);
    arguments.out() << fmt::format("{}: {} m, with a fair way through\n", source,
                                   toString(track.lap().length(), 0));
}

} // namespace pothole::cli
