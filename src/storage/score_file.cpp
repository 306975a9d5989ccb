#include "score_file.hpp"

#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "safekeeping.hpp"
#include "score_cells.hpp"

namespace pothole::storage {
namespace {

constexpr std::size_t scoreFileSizeLimit = base::mebibyte;

template <class Cells>
std::string joinedByTabs(const Cells& cells) {
    std::string line;
    for (const auto& cell : cells) line.append(cell) += '\t';
    line.pop_back();
    return line;
}

/// Excel's own way to name the separator. The header tells as much.
bool isSeparatorHint(const base::Record& record) {
    return record.line == 1 && base::lowerAscii(record.cells.front()).starts_with("sep=");
}

bool isTitle(const base::Record& record, const ScoreColumns& columns) {
    return record.line < columns.headerLine && filledCellCount(record) <= base::countOf<Column> / 2;
}

/// In the standard columns where it has them all, so that mending its one bad cell brings it back.
std::string lineToKeep(const base::Record& record, const ScoreColumns& columns) {
    const auto cells = columns.cellsOf(record);
    return cells && !columns.isStandard() ? joinedByTabs(cells->values) : std::string(record.text);
}

ScoreFile parseScores(std::string_view text, std::string_view source) {
    const ScoreColumns columns = ScoreColumns::find(text, source);
    const std::vector<base::Record> records = base::splitRecords(text, columns.separator);
    SpellingClues clues;
    for (const base::Record& record : records) {
        if (const auto cells = columns.cellsOf(record)) clues.learnFrom(*cells);
    }

    ScoreFile scores;
    const auto leaveUnread = [&](const base::Record& record, std::string_view cause) {
        scores.unreadLines.push_back(lineToKeep(record, columns));
        scores.problems.push_back(fmt::format("{}: line {}: {}", source, record.line, cause));
    };
    for (const base::Record& record : records) {
        const auto cells = columns.cellsOf(record);
        if (isSeparatorHint(record) || (cells && isHeader(*cells))) continue;
        if (isTitle(record, columns)) {
            scores.hasExtras = true;
        } else if (!cells) {
            leaveUnread(record, fmt::format("has {} column(s), not {}: \"{}\"", record.cells.size(),
                                            columns.width, base::excerpt(record.text)));
        } else {
            scores.hasExtras |= columns.hasOtherHeadings || filledCellCount(record) > base::countOf<Column>;
            try {
                scores.rows.push_back(rowFromCells(*cells, clues));
            } catch (const base::Error& error) {
                leaveUnread(record, error.what());
            }
        }
    }
    return scores;
}

/// A spreadsheet that saves in a Windows code page spoils only the names with accents. Nothing if no row
/// survives.
std::optional<ScoreFile> salvageScores(std::string_view bytes, std::string_view source) {
    std::u32string letters = base::decodeUtf8(bytes);
    std::ranges::replace(letters, U'\0', U'\uFFFD');
    ScoreFile scores = parseScores(base::decodeText(base::encodeUtf8(letters), source), source);
    scores.hasExtras = true;
    if (scores.rows.empty()) return std::nullopt;
    return scores;
}

std::string withLines(std::string table, const std::vector<std::string>& lines, std::string_view prefix) {
    for (const std::string& line : lines) table.append(prefix).append(line) += '\n';
    return table;
}

} // namespace

ScoreFile readScoreFile(const std::filesystem::path& file) {
    if (!isStored(file)) return {};
    const std::string bytes = base::readBinaryFile(file, scoreFileSizeLimit);
    const std::string source = base::pathText(file);
    std::string text;
    try {
        text = base::decodeText(bytes, source);
    } catch (const base::Error&) {
        if (auto salvaged = salvageScores(bytes, source)) return std::move(*salvaged);
        throw;
    }
    return parseScores(text, source);
}

void writeScoreFile(const std::filesystem::path& file, const ScoreFile& scores, Notices& notices) {
    const std::string source = base::pathText(file);
    std::string table = joinedByTabs(base::namesOf<Column>) + '\n';
    for (const ScoreRow& row : scores.rows) table += joinedByTabs(cellsFromRow(row).values) + '\n';

    std::string text = withLines(table, scores.unreadLines, "");
    const auto readsAsMeant = [&] {
        return text.size() <= scoreFileSizeLimit && parseScores(text, source).rows == scores.rows;
    };
    // Among rows in the game's own spelling, a line that was ambiguous could be read as a guess.
    if (!readsAsMeant()) text = withLines(table, scores.unreadLines, "? ");
    const bool keepsLines = readsAsMeant();

    if (scores.hasExtras || !keepsLines) {
        copyAside(file, "edited", source + ": holds more than the table has room for", notices);
    }
    base::writeFileAtomically(file, keepsLines ? text : table);
}

} // namespace pothole::storage
