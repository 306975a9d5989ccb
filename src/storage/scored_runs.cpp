#include "scored_runs.hpp"

#include "pothole/base/text_file.hpp"
#include "score_cells.hpp"

#include <limits>

namespace pothole::storage {
namespace {

constexpr int scoredRunsFormat = 1;
constexpr std::size_t scoredRunsSizeLimit = base::mebibyte;
constexpr std::size_t mostScoredRuns = 2000; ///< More than the rows of twelve full levels.

} // namespace

template <class Io>
void fields(Io& io, ScoreDetails& details) {
    io("seed", details.seed, 0, race::maxSeed);
    io("rival", details.rival);
    io.withDefault("unfinished", details.unfinished);
    io("metres_behind", details.metresBehind, 1, std::numeric_limits<int>::max());
}

template <class Io>
void fields(Io& io, ScoredRun& entry) {
    io("run", entry.run, maxRunIdBytes);
    io("seat", entry.seat, 0, static_cast<int>(race::maxPlayers) - 1);
    io("score", entry.score, 0, highestScore);
    io("seconds", entry.seconds, 0, mostKmOrSeconds);
    io("level", entry.level, 1, highestScoredLevel);
    io("car", entry.car, 32);
    io("details", entry.details);
}

template <class Io>
void fields(Io& io, ScoredRunList& list) {
    io.format(scoredRunsFormat);
    io("runs", list.entries, base::Count{0, mostScoredRuns});
}

bool ScoredRun::entered(const ScoreRow& row) const {
    return row.score == score && row.seconds == seconds && row.level == level && row.car == car;
}

ScoredRuns::ScoredRuns(const DataFolder& folder, const ScoreTable& table)
    : m_stored(table.runsFile(folder), scoredRunsFormat, scoredRunsSizeLimit) {}

std::optional<ScoreDetails> ScoredRuns::detailsOf(const ScoreRow& row) const {
    if (!m_stored.value()) return std::nullopt;
    for (const ScoredRun& entry : m_stored.value()->entries) {
        if (entry.entered(row)) return entry.details;
    }
    return std::nullopt;
}

std::optional<std::size_t> ScoredRuns::earlierRow(const std::vector<ScoreRow>& rows, const Run& run,
                                                  std::size_t seat) const {
    if (!m_stored.value()) return std::nullopt;
    for (const ScoredRun& entry : m_stored.value()->entries) {
        if (entry.run != run.id || std::cmp_not_equal(entry.seat, seat)) continue;
        const auto found =
            std::ranges::find_if(rows, [&](const ScoreRow& row) { return entry.entered(row); });
        if (found != rows.end()) return static_cast<std::size_t>(found - rows.begin());
    }
    return std::nullopt;
}

void ScoredRuns::add(const std::vector<ScoreRow>& rows, const Run& run, std::size_t seat, const ScoreRow& row,
                     Notices& notices) const {
    if (run.id.empty()) return;
    ScoredRunList list = m_stored.value().value_or(ScoredRunList{});
    std::erase_if(list.entries, [&](const ScoredRun& entry) {
        return std::ranges::none_of(rows, [&](const ScoreRow& kept) { return entry.entered(kept); });
    });
    if (list.entries.size() == mostScoredRuns) list.entries.erase(list.entries.begin());
    list.entries.push_back({run.id, static_cast<int>(seat), row.score, row.seconds, row.level, row.car});
    if (seat < run.state.cars.size()) list.entries.back().details = storage::detailsOf(run.state, seat);
    m_stored.replace(list, 2, notices);
}

} // namespace pothole::storage
