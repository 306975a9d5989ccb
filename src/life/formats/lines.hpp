#pragma once

#include "pothole/base/text.hpp"

#include <algorithm>
#include <optional>
#include <string_view>
#include <vector>

namespace pothole::life {

/// Something in a file that was left out, or that may not have been read as it was meant.
struct LineWarning {
    std::size_t line;
    std::string_view cause;
};

/// Hands out a text line by line, and knows which line an error or a warning is about.
class Lines {
public:
    Lines(std::string_view text, std::vector<LineWarning>& warnings) : m_rest(text), m_warnings(&warnings) {}

    /// Without the spaces around it.
    std::optional<std::string_view> next() {
        if (m_rest.empty()) return std::nullopt;
        m_current = m_rest.substr(0, m_rest.find('\n'));
        m_rest.remove_prefix(std::min(m_current.size() + 1, m_rest.size()));
        ++m_number;
        return base::trim(m_current);
    }

    /// The line that next() gave last, spaces included.
    std::string_view untrimmed() const { return m_current; }
    std::size_t number() const { return m_number; }

    /// Each cause is told once. It must be a literal.
    void warn(std::string_view cause) const {
        if (std::ranges::find(*m_warnings, cause, &LineWarning::cause) == m_warnings->end())
            m_warnings->push_back({m_number, cause});
    }

private:
    std::string_view m_rest;
    std::string_view m_current;
    std::size_t m_number = 0;
    std::vector<LineWarning>* m_warnings;
};

/// What follows `keyword`, if the line starts with it in either letter case. Give it in lower case.
inline std::optional<std::string_view> after(std::string_view keyword, std::string_view line) {
    if (base::lowerAscii(line.substr(0, keyword.size())) != keyword) return std::nullopt;
    return base::trim(line.substr(keyword.size()));
}

} // namespace pothole::life
