#pragma once

#include "pothole/base/fixed.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace pothole::base {

/// Writes JSON in the order given, with Fixed numbers exact.
class JsonWriter {
public:
    enum class Layout { OneLine, Indented };

    /// Containers inside a one-line container stay on that line.
    JsonWriter& beginObject(Layout layout = Layout::OneLine);
    JsonWriter& beginArray(Layout layout = Layout::OneLine);
    JsonWriter& end();

    JsonWriter& key(std::string_view name);
    JsonWriter& text(std::string_view value);
    JsonWriter& integer(std::int64_t value);
    JsonWriter& number(Fixed value);
    JsonWriter& number(Fixed value, int decimals);
    JsonWriter& boolean(bool value);
    JsonWriter& null();

    /// What was written, with a final line end.
    std::string finish() const { return m_text + '\n'; }

private:
    struct Container {
        char closer;
        bool indented;
        bool empty = true;
    };

    JsonWriter& begin(char opener, char closer, Layout layout);
    JsonWriter& token(std::string_view spelled);
    void newLine();

    std::string m_text;
    std::vector<Container> m_open;
    bool m_afterKey = false;
};

} // namespace pothole::base
