#include "pothole/base/delimited_text.hpp"

#include "pothole/base/letters.hpp"

#include <algorithm>
#include <array>
#include <optional>

namespace pothole::base {
namespace {

std::string_view afterBlanks(std::string_view text) {
    return text.substr(std::min(text.size(), text.find_first_not_of(' ')));
}

/// Takes nothing from `rest` unless the quote closes just before the end of the cell.
std::optional<std::string> takeQuotedCell(std::string_view& rest, char separator) {
    std::string_view text = afterBlanks(rest);
    if (!text.starts_with('"')) return std::nullopt;
    std::string cell;
    while (text.starts_with('"')) {
        const std::size_t closing = text.find('"', 1);
        if (closing == std::string_view::npos) return std::nullopt;
        cell += text.substr(1, closing);
        text.remove_prefix(closing + 1);
    }
    cell.pop_back();
    text = afterBlanks(text);
    if (!text.empty() && text.front() != separator && text.front() != '\n') return std::nullopt;
    rest = text;
    return cell;
}

std::string takeCell(std::string_view& rest, char separator) {
    if (const auto quoted = takeQuotedCell(rest, separator)) return std::string(trimAllSpaces(*quoted));
    const std::array ends{separator, '\n'};
    const std::string_view cell = rest.substr(0, rest.find_first_of({ends.data(), ends.size()}));
    rest.remove_prefix(cell.size());
    return std::string(trimAllSpaces(cell));
}

} // namespace

std::vector<Record> splitRecords(std::string_view text, char separator) {
    std::vector<Record> records;
    for (int line = 1; !text.empty();) {
        Record record{line, text, {takeCell(text, separator)}};
        while (text.starts_with(separator)) {
            text.remove_prefix(1);
            record.cells.push_back(takeCell(text, separator));
        }
        record.text.remove_suffix(text.size());
        if (!text.empty()) text.remove_prefix(1);
        line += 1 + static_cast<int>(std::ranges::count(record.text, '\n'));
        const bool blank = std::ranges::all_of(record.cells, [](const auto& cell) { return cell.empty(); });
        if (!blank) records.push_back(std::move(record));
    }
    return records;
}

} // namespace pothole::base
