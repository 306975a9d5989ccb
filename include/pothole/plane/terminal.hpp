#pragma once

#include "pothole/base/text_file.hpp"
#include "pothole/plane/grid.hpp"

#include <optional>
#include <sstream>
#include <variant>

/// The game as text.
namespace pothole::plane {

/// Under column numbers and beside row numbers: `.` not shot, `x` hit, a blank for a miss.
std::string chartText(const Chart& chart);

struct NotANumber {
    std::string word; ///< Fit to print.
};

struct EndOfShots {};

/// Reads pairs of integers with any white space between, and never further ahead than it must.
class ShotReader {
public:
    static constexpr std::size_t sizeLimit = 16 * base::mebibyte;

    explicit ShotReader(std::istream& in) : m_in(&in) {}

    /// Anything that is not a number takes with it the rest of its line, and a row still without a column.
    /// Throws Error past the size limit.
    std::variant<Cell, NotANumber, EndOfShots> next();

private:
    std::optional<char> nextByte();
    std::string nextWord();
    void decodeIfUtf16();

    std::istream* m_in;
    std::istringstream m_decoded;
    std::size_t m_bytesRead = 0;
    bool m_atLineEnd = false;
};

} // namespace pothole::plane
