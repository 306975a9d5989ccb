#pragma once

#include <istream>
#include <optional>
#include <string>

namespace pothole::cli {

/// Answers typed at the terminal, trimmed. An endless one throws base::Error.
class TypedLines {
public:
    explicit TypedLines(std::istream& in) : m_in(in) {}

    /// Blocks. Nothing once the input has ended.
    std::optional<std::string> await();

    /// Nothing unless a whole line can be had without blocking. Needs base::os::unbufferStandardInput().
    std::optional<std::string> poll();

    bool haveEnded() const { return !m_in; }

private:
    std::optional<std::string> readByte();

    std::istream& m_in;
    std::string m_line;
};

} // namespace pothole::cli
