#include "pothole/base/json_writer.hpp"

#include <nlohmann/json.hpp>

namespace pothole::base {

JsonWriter& JsonWriter::beginObject(Layout layout) {
    return begin('{', '}', layout);
}

JsonWriter& JsonWriter::beginArray(Layout layout) {
    return begin('[', ']', layout);
}

JsonWriter& JsonWriter::begin(char opener, char closer, Layout layout) {
    token({&opener, 1});
    m_open.push_back({closer, layout == Layout::Indented && (m_open.empty() || m_open.back().indented)});
    return *this;
}

JsonWriter& JsonWriter::end() {
    const Container closed = m_open.back();
    m_open.pop_back();
    if (closed.indented && !closed.empty) newLine();
    m_text += closed.closer;
    return *this;
}

JsonWriter& JsonWriter::key(std::string_view name) {
    text(name);
    m_text += m_open.front().indented ? ": " : ":";
    m_afterKey = true;
    return *this;
}

JsonWriter& JsonWriter::text(std::string_view value) {
    return token(nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

JsonWriter& JsonWriter::integer(std::int64_t value) {
    return token(std::to_string(value));
}

JsonWriter& JsonWriter::number(Fixed value) {
    return token(toString(value));
}

JsonWriter& JsonWriter::number(Fixed value, int decimals) {
    return token(toString(value, decimals));
}

JsonWriter& JsonWriter::boolean(bool value) {
    return token(value ? "true" : "false");
}

JsonWriter& JsonWriter::null() {
    return token("null");
}

JsonWriter& JsonWriter::token(std::string_view spelled) {
    if (!std::exchange(m_afterKey, false) && !m_open.empty()) {
        Container& container = m_open.back();
        const bool first = std::exchange(container.empty, false);
        if (!first) m_text += ',';
        if (container.indented) {
            newLine();
        } else if (!first && m_open.front().indented) {
            m_text += ' ';
        }
    }
    m_text += spelled;
    return *this;
}

void JsonWriter::newLine() {
    m_text += '\n';
    m_text.append(m_open.size() * 2, ' ');
}

} // namespace pothole::base
