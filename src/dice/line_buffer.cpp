#include "pothole/dice/line_buffer.hpp"

namespace pothole::dice {

std::optional<std::string> LineBuffer::takeLine() {
    if (!hasLine()) return std::nullopt;
    std::string line(nextLine());
    m_bytes.erase(0, m_bytes.find('\n') + 1);
    return line;
}

bool LineBuffer::hasLine() const {
    return m_bytes.find('\n') != std::string::npos && !isOverlong();
}

std::string_view LineBuffer::nextLine() const {
    std::string_view line = std::string_view(m_bytes).substr(0, m_bytes.find('\n'));
    if (line.ends_with('\r')) line.remove_suffix(1);
    return line;
}

} // namespace pothole::dice
