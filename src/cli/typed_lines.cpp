#include "typed_lines.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

#include <utility>

namespace pothole::cli {

std::optional<std::string> TypedLines::await() {
    while (!haveEnded()) {
        if (auto line = readByte()) return line;
    }
    return std::nullopt;
}

std::optional<std::string> TypedLines::poll() {
    while (!haveEnded() && (m_in.rdbuf()->in_avail() > 0 || base::os::standardInputIsReady())) {
        if (auto line = readByte()) return line;
    }
    return std::nullopt;
}

/// The line, if this byte completes it.
std::optional<std::string> TypedLines::readByte() {
    constexpr std::size_t longestAnswer = 64 * base::kibibyte;
    char byte = 0;
    if (m_in.get(byte) && byte != '\n') {
        m_line += byte;
        if (m_line.size() > longestAnswer) {
            base::fail("standard input: a line is longer than the limit of {} KiB",
                       longestAnswer / base::kibibyte);
        }
        return std::nullopt;
    }
    if (haveEnded() && m_line.empty()) return std::nullopt;
    return std::string(base::trim(std::exchange(m_line, {})));
}

} // namespace pothole::cli
