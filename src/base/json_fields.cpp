#include "pothole/base/json_fields.hpp"

#include <fmt/format.h>

#include <charconv>

namespace pothole::base {

// A generator is 32 hex digits, because JSON numbers do not hold 64 bits everywhere.
void FieldReader::take(Random& value) const {
    constexpr std::size_t digitsPerWord = 16;
    const std::string digits = m_json.text();
    const auto readWord = [&](std::size_t offset, std::uint64_t& word) {
        const char* const end = digits.data() + offset + digitsPerWord;
        return std::from_chars(digits.data() + offset, end, word, 16).ptr == end;
    };
    require(digits.size() == 2 * digitsPerWord && readWord(0, value.state) &&
                readWord(digitsPerWord, value.increment) && value.increment % 2 == 1,
            "must be 32 hex digits, the last one odd");
}

void FieldReader::warnOfOtherKeys() const {
    if (m_warnings == nullptr) return;
    for (std::string& message : m_json.unknownKeys(m_keys)) m_warnings->push_back(std::move(message));
}

void FieldWriter::put(Random& value) {
    m_json.text(fmt::format("{:016x}{:016x}", value.state, value.increment));
}

JsonWriter::Layout FieldWriter::enter() {
    return m_levelsLeft-- > 0 ? JsonWriter::Layout::Indented : JsonWriter::Layout::OneLine;
}

void FieldWriter::leave() {
    ++m_levelsLeft;
    m_json.end();
}

} // namespace pothole::base
