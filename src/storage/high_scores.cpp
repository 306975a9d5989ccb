#include "pothole/storage/high_scores.hpp"

#include "pothole/base/folder_lock.hpp"
#include "pothole/base/letters.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/pack.hpp"
#include "score_cells.hpp"
#include "score_file.hpp"
#include "score_replays.hpp"
#include "scored_runs.hpp"

#include <map>
#include <tuple>

namespace pothole::storage {
namespace {

/// Every column takes part, so that the order of the lines in a file never shows.
bool ranksAbove(const ScoreRow& a, const ScoreRow& b) {
    return std::tie(b.score, a.date, a.seconds, b.km, b.level, a.name, a.car) <
           std::tie(a.score, b.date, b.seconds, a.km, a.level, b.name, b.car);
}

std::vector<ScoreRow> bestOfEachLevel(std::vector<ScoreRow> rows) {
    std::ranges::sort(rows, ranksAbove);
    std::vector<ScoreRow> best;
    std::map<int, std::size_t> seen;
    for (ScoreRow& row : rows) {
        if (++seen[row.level] <= rowsKeptPerLevel) best.push_back(std::move(row));
    }
    return best;
}

/// With its steering done for it a car drives itself. The other kinds of help leave that to the player.
bool countsForScores(const Run& run, std::size_t seat) {
    const race::RaceState& state = run.state;
    return state.isOver() && isStandardRoad(state) && std::ranges::count(scoredModes, state.mode) > 0 &&
           state.playerIn(seat) && hadOnlyPeople(run, seat) && !state.cars[seat].help.steering &&
           std::holds_alternative<race::Person>(state.drivers[seat]);
}

ScoreRow namelessRow(const race::RaceState& state, std::size_t seat) {
    using namespace base::literals;
    const race::Car& car = state.cars[seat];
    return {.score = car.score.total(),
            .km = roundTo(car.distance / 1000, 0.01_fx),
            .seconds = base::Fixed(state.finishTick(car).value_or(state.tick)) / race::ticksPerSecond,
            .level = state.level,
            .car = car.model.name,
            .date = base::today()};
}

/// The table to add to: an empty one if the file cannot be read, with the reason in `damage`.
ScoreFile scoresOrFreshStart(const std::filesystem::path& file, std::string& damage) {
    try {
        return readScoreFile(file);
    } catch (const base::Error& error) {
        damage = error.what();
        return {};
    }
}

/// The game never writes more than it keeps, but someone may have pasted two tables together.
std::optional<std::string> surplusNotice(const std::filesystem::path& file,
                                         const std::vector<ScoreRow>& rows) {
    const std::size_t surplus = rows.size() - bestOfEachLevel(rows).size();
    if (surplus == 0) return std::nullopt;
    return fmt::format("{}: {} row(s) below the best {} of their level are left out", base::pathText(file),
                       surplus, rowsKeptPerLevel);
}

ScoreRow checkedRow(const ScoreRow& row) {
    return rowFromCells(cellsFromRow(row), {});
}

} // namespace

ScoreDetails detailsOf(const race::RaceState& state, std::size_t seat) {
    const race::Car& car = state.cars[seat];
    ScoreDetails details{.seed = state.seed, .unfinished = !state.isEndless() && !state.hasFinished(car)};
    details.rival = race::classOf(state);
    const race::Car* rival = state.rivalOf(seat);
    if (!rival) return details;
    if (const auto* bot = std::get_if<race::Bot>(&state.drivers[1 - seat])) details.rival = bot->rank;
    if (details.unfinished && state.hasFinished(*rival))
        details.metresBehind = std::max(1, (rival->distance - car.distance).whole());
    return details;
}

bool isNameLetter(char32_t letter, bool first) {
    if (base::isLetter(letter) || (letter >= U'0' && letter <= U'9')) return true;
    return !first && std::u32string_view(U" _.-").find(letter) != std::u32string_view::npos;
}

bool isValidName(std::string_view name) {
    const std::u32string letters = base::decodeUtf8(base::composeAccents(name));
    return !letters.empty() && letters.size() <= maxNameLetters && isNameLetter(letters.front(), true) &&
           std::ranges::all_of(letters, [](char32_t letter) { return isNameLetter(letter, false); });
}

std::vector<ScoreEntry> readEntries(const DataFolder& folder, const ScoreTable& table, Notices& notices) {
    const std::filesystem::path file = table.file(folder);
    ScoreFile scores = readScoreFile(file);
    addNotices(file, scores.problems, notices);
    if (const auto notice = surplusNotice(file, scores.rows)) notices.push_back(*notice);
    const ScoredRuns runs(folder, table);
    std::vector<ScoreEntry> entries;
    for (const ScoreRow& row : bestOfEachLevel(std::move(scores.rows)))
        entries.push_back({row, runs.detailsOf(row)});
    return entries;
}

std::optional<Placing> placingIn(const DataFolder& folder, const ScoreTable& table, const Run& run,
                                 std::size_t seat) {
    if (!countsForScores(run, seat)) return std::nullopt;
    const ScoreRow row = namelessRow(run.state, seat);
    std::string damage;
    const std::vector<ScoreRow> rows = scoresOrFreshStart(table.file(folder), damage).rows;

    const auto earlier = ScoredRuns(folder, table).earlierRow(rows, run, seat);
    if (row.score <= (earlier ? rows[*earlier].score : 0)) return std::nullopt;
    const auto above = static_cast<std::size_t>(std::ranges::count_if(
        rows, [&](const ScoreRow& other) { return other.level == row.level && other.score >= row.score; }));
    if (above >= rowsKeptPerLevel) return std::nullopt;
    return Placing{row, above + 1};
}

void addScore(const DataFolder& folder, const ScoreTable& table, const Run& run, std::size_t seat,
              const ScoreRow& row, Notices& notices) {
    const ScoreRow checked = checkedRow(row);
    const std::filesystem::path file = table.file(folder);
    const base::FolderLock lock(file.parent_path());

    std::string damage;
    ScoreFile scores = scoresOrFreshStart(file, damage);
    const ScoredRuns runs(folder, table);
    const auto earlier = runs.earlierRow(scores.rows, run, seat);
    if (earlier && scores.rows[*earlier].score >= checked.score) return;

    runs.add(scores.rows, run, seat, checked, notices);
    scores.hasExtras |= surplusNotice(file, scores.rows).has_value();
    const std::vector<ScoreRow> before = bestOfEachLevel(scores.rows);
    (earlier ? scores.rows[*earlier] : scores.rows.emplace_back()) = checked;
    scores.rows = bestOfEachLevel(std::move(scores.rows));
    addNotices(file, scores.problems, notices);
    if (!damage.empty()) moveAside(file, "damaged", damage, notices);
    writeScoreFile(file, scores, notices);
    updateScoreReplays(folder, table, run, checked, before, scores.rows, notices);
}

std::optional<int> bestScore(const DataFolder& folder, const std::vector<ScoreTable>& tables, int level) {
    for (const ScoreTable& table : tables) {
        std::string damage;
        const auto rows = bestOfEachLevel(scoresOrFreshStart(table.file(folder), damage).rows);
        const auto best = std::ranges::find(rows, level, &ScoreRow::level);
        if (best != rows.end()) return best->score;
    }
    return std::nullopt;
}

bool renameScore(const DataFolder& folder, const ScoreTable& table, const ScoreRow& row,
                 const std::string& name, Notices& notices) {
    const std::filesystem::path file = table.file(folder);
    const base::FolderLock lock(file.parent_path());
    std::string damage;
    ScoreFile scores = scoresOrFreshStart(file, damage);
    const auto found = std::ranges::find(scores.rows, checkedRow(row));
    if (found == scores.rows.end()) return false;
    found->name = name;
    *found = checkedRow(*found);
    std::ranges::sort(scores.rows, ranksAbove);
    writeScoreFile(file, scores, notices);
    return true;
}

std::vector<ScoreRow> readScores(const DataFolder& folder, race::Mode mode, Notices& notices) {
    std::vector<ScoreRow> rows;
    for (ScoreEntry& entry : readEntries(folder, {mode}, notices)) rows.push_back(std::move(entry.row));
    return rows;
}

std::optional<ScoreRow> qualifyingRow(const DataFolder& folder, const Run& run, std::size_t seat) {
    const auto placing = placingIn(folder, usualTableOf(run.state), run, seat);
    return placing ? std::optional(placing->row) : std::nullopt;
}

void addScore(const DataFolder& folder, const Run& run, std::size_t seat, const ScoreRow& row,
              Notices& notices) {
    addScore(folder, usualTableOf(run.state), run, seat, row, notices);
}

std::string scoresJson(const std::vector<ScoreRow>& rows) {
    base::JsonWriter json;
    json.beginArray();
    for (const ScoreRow& row : rows) {
        json.beginObject();
        json.key("name").text(row.name);
        json.key("score").integer(row.score);
        json.key("km").number(row.km);
        json.key("seconds").number(row.seconds);
        json.key("level").integer(row.level);
        json.key("car").text(row.car);
        json.key("date").text(row.date);
        json.end();
    }
    return std::string(base::trim(json.end().finish()));
}

} // namespace pothole::storage
