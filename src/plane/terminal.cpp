#include "pothole/plane/terminal.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"

#include <algorithm>

namespace pothole::plane {
namespace {

constexpr std::string_view shotSource = "standard input";
constexpr std::string_view utf8ByteOrderMark = "\xEF\xBB\xBF";

/// However many digits a number has, it is a number: one far outside the map.
std::optional<int> coordinateIn(std::string_view word) {
    const std::string_view digits = word.substr(word.starts_with('-') || word.starts_with('+') ? 1 : 0);
    if (digits.empty() || digits.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    return static_cast<int>(std::clamp<std::int64_t>(base::parseInteger(word).value_or(-1), -1, longestSide));
}

char symbolOf(Mark mark) {
    if (mark == Mark::Unknown) return '.';
    return mark == Mark::Hit ? 'x' : ' ';
}

} // namespace

std::string chartText(const Chart& chart) {
    std::string text = " ";
    for (int column = 0; column < chart.columns(); ++column) text += fmt::format(" {}", column);
    for (const Cell cell : chart.cells()) {
        if (cell.column == 0) text += fmt::format("\n{}", cell.row);
        text += {' ', symbolOf(chart[cell])};
    }
    return text + '\n';
}

std::variant<Cell, NotANumber, EndOfShots> ShotReader::next() {
    if (m_bytesRead == 0) decodeIfUtf16();
    std::optional<int> row;
    for (std::string word = nextWord(); !word.empty(); word = nextWord()) {
        const auto number = coordinateIn(word);
        if (!number) {
            while (!m_atLineEnd) nextByte();
            return NotANumber{base::excerpt(word)};
        }
        if (row) return Cell{*row, *number};
        row = number;
    }
    return EndOfShots{};
}

std::optional<char> ShotReader::nextByte() {
    char byte = '\n';
    const bool gotOne = static_cast<bool>(m_in->get(byte));
    m_atLineEnd = byte == '\n' || byte == '\r';
    if (!gotOne) return std::nullopt;
    if (++m_bytesRead > sizeLimit) {
        base::fail("{}: is larger than the limit of {} MiB", shotSource, sizeLimit / base::mebibyte);
    }
    return byte;
}

std::string ShotReader::nextWord() {
    std::string word;
    while (const auto byte = nextByte()) {
        if (!base::trim({&*byte, 1}).empty()) {
            word += *byte;
            if (word == utf8ByteOrderMark) word.clear();
        } else if (!word.empty()) {
            break;
        }
    }
    return word;
}

// Nobody types UTF-16, so input that starts with its mark is a file and can be read whole.
void ShotReader::decodeIfUtf16() {
    const int first = m_in->peek();
    if (first != 0xFE && first != 0xFF) return;
    std::string bytes;
    while (const auto byte = nextByte()) bytes += *byte;
    m_decoded.str(base::decodeText(bytes, shotSource));
    m_in = &m_decoded;
    m_bytesRead = 0;
}

} // namespace pothole::plane
