#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace pothole::dice {

/// Puts lines together from bytes that arrive in pieces of any size. Lines end in LF or CRLF.
class LineBuffer {
public:
    static constexpr std::size_t longestLine = 1024; ///< Without the line end.

    void append(std::string_view bytes) { m_bytes += bytes; }

    /// Nothing until a whole line is there, nor ever again once one is too long.
    std::optional<std::string> takeLine();

    bool hasLine() const;

    /// Known as soon as the limit is passed, so an endless line takes no memory.
    bool isOverlong() const { return nextLine().size() > longestLine; }

private:
    std::string_view nextLine() const;

    std::string m_bytes;
};

} // namespace pothole::dice
