#include "commands.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/report.hpp"
#include "replay/verifier.hpp"

namespace pothole::cli {
namespace {

/// For a replay that is verified.
std::string roadRemark(const race::RaceState& start) {
    if (start.trackName)
        return fmt::format(R"(the road is not a stock one, but the track "{}")", *start.trackName);
    const std::string seeded = fmt::format("level {}, seed {}", start.level, start.seed);
    if (!start.circuit) return "the road is a stock one: " + seeded;
    return fmt::format("the road is a stock one: {}{}",
                       start.circuit->number == race::CircuitChoice::random
                           ? "the random circuit of " + seeded
                           : fmt::format("circuit {}", start.circuit->number),
                       start.circuit->direction == race::Direction::Reverse ? ", reversed" : "");
}

void verifyReplay(const Arguments& arguments) {
    const std::filesystem::path file = *arguments.path("FILE");
    const replay::Replay recorded = replay::readReplay(file);
    const replay::Verdict verdict = verify(recorded, race::loadRules(arguments.assetFolder()));
    if (verdict.end) arguments.out() << resultLine(*verdict.end);
    if (!verdict.holds()) base::fail("{}: {}", base::pathText(file), verdict.problem);

    const race::RaceState& start = recorded.recording.start;
    const std::string extent =
        start.tick == 0 ? "verified"
                        : fmt::format("verified only from tick {} on: it starts from a stored state, and "
                                      "nothing shows how the race got there",
                                      start.tick);
    const std::string remark = fmt::format("{}: {}; {}", base::pathText(file), extent, roadRemark(start));
    if (arguments.has("--strict") && (start.tick > 0 || start.trackName)) throw base::Error(remark);
    arguments.err() << remark << '\n';
}

} // namespace

Command verifyCommand() {
    return {"verify",
            "Play a replay's keys without a window, and check what it claims",
            "pothole verify best.json",
            {{"FILE", "", "The replay", {FileAccess::Read, "replay"}, true},
             {"--strict", "", "Also fail unless it starts at the green light, on a stock road"}},
            verifyReplay,
            [](const std::filesystem::path& /*assetFolder*/) {
                return std::string("It proves that the run is possible, not that a person drove it.");
            }};
}

} // namespace pothole::cli
