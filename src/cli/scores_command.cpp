#include "commands.hpp"
#include "pothole/storage/high_scores.hpp"
#include "road_options.hpp"

namespace pothole::cli {
namespace {

std::string detailsText(const std::optional<storage::ScoreDetails>& details) {
    if (!details) return "";
    std::string text = fmt::format("  seed {}", details->seed);
    if (details->rival) text += fmt::format(", against {}", base::nameOf(*details->rival));
    if (details->unfinished) text += ", not finished";
    if (details->metresBehind) text += fmt::format(", {} m behind", *details->metresBehind);
    return text;
}

void printTable(std::ostream& out, race::Mode mode, const std::vector<storage::ScoreEntry>& entries) {
    out << base::nameOf(mode) << (entries.empty() ? ": no scores yet\n" : "\n");
    constexpr std::string_view line = "{:>4}  {:<24}  {:>8}  {:>7}  {:>8}  {:>5}  {:<8}  {}{}\n";
    if (!entries.empty())
        out << fmt::format(line, "", "name", "score", "km", "seconds", "level", "car", "date", "");
    std::size_t rank = 0;
    for (const auto& [row, details] : entries) {
        out << fmt::format(line, ++rank, row.name, row.score, toString(row.km, 2), toString(row.seconds, 2),
                           row.level, row.car, row.date, detailsText(details));
    }
}

std::string jsonOf(const std::vector<storage::ScoreEntry>& entries) {
    std::vector<storage::ScoreRow> rows(entries.size());
    std::ranges::transform(entries, rows.begin(), &storage::ScoreEntry::row);
    return storage::scoresJson(rows);
}

using Tables = std::vector<std::pair<race::Mode, std::vector<storage::ScoreEntry>>>;

void printTables(const Arguments& arguments, const Tables& tables) {
    if (!arguments.has("--json")) {
        for (const auto& [mode, rows] : tables) printTable(arguments.out(), mode, rows);
    } else if (arguments.has("--mode")) {
        arguments.out() << jsonOf(tables.front().second) << '\n';
    } else {
        char before = '{';
        for (const auto& [mode, rows] : tables) {
            arguments.out() << std::exchange(before, ',') << '"' << base::nameOf(mode)
                            << "\":" << jsonOf(rows);
        }
        arguments.out() << "}\n";
    }
}

std::optional<race::CircuitChoice> chosenCircuit(const Arguments& arguments) {
    // The open road's scores need no assets.
    if (!arguments.has("--circuit")) return withDirection(arguments, std::nullopt);
    return withDirection(arguments, typedCircuit(arguments, race::loadRules(arguments.assetFolder())));
}

void printScores(const Arguments& arguments) {
    const auto only = arguments.choice<race::Mode>("--mode");
    if (only && std::ranges::count(storage::scoredModes, *only) == 0)
        Arguments::refuse("--mode", fmt::format("{} has no high scores", base::nameOf(*only)));
    const auto circuit = chosenCircuit(arguments);
    Tables tables;
    storage::Notices notices;
    std::string failures; // One damaged file does not hide the other tables.
    for (const race::Mode mode : storage::scoredModes) {
        // Scripts count on getting just the three tables of version 1.0 unless they ask.
        if (only ? mode != only : mode == race::Mode::Pack) continue;
        try {
            tables.emplace_back(mode, storage::readEntries(arguments.dataFolder(),
                                                           {.mode = mode, .circuit = circuit}, notices));
        } catch (const base::Error& error) {
            failures += fmt::format("{}{}", failures.empty() ? "" : "; ", error.what());
        }
    }
    arguments.warn(notices);
    if (!tables.empty()) printTables(arguments, tables);
    if (!failures.empty()) base::fail("{}", failures);
}

} // namespace

Command scoresCommand() {
    return {"scores",
            "Print the high scores",
            "pothole scores --mode obstacle --json",
            {
                {"--mode", "MODE", "obstacle, bot, versus or pack; the first three if left out"},
                {"--circuit", "N", "That circuit's scores, 1 to 12 or random, in place of the open road's"},
                {"--reverse", "", "On the circuit the other way round"},
                {"--json", "", "As JSON"},
            },
            printScores};
}

} // namespace pothole::cli
