#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/fixed.hpp"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace pothole::base {

/// A place in a parsed JSON file. Every getter checks type and range, and throws an Error such as
/// `dash.json: items[3].at: must be from 0 to 900, not 1200`.
class JsonValue {
public:
    static JsonValue parse(std::string_view text, std::string source);
    static JsonValue readFile(const std::filesystem::path& file, std::size_t sizeLimit);

    /// A member of an object. The key's letter case does not matter, and null counts as absent.
    std::optional<JsonValue> find(std::string_view key) const;
    JsonValue operator[](std::string_view key) const;

    /// An object's members, sorted by key.
    std::vector<std::pair<std::string, JsonValue>> members() const;
    std::vector<JsonValue> elements(std::size_t minCount, std::size_t maxCount) const;

    bool isList() const;

    bool boolean() const;
    int integer(int low, int high) const;
    std::int64_t bigInteger(std::int64_t low, std::int64_t high) const;
    Fixed number(Fixed low, Fixed high) const;
    std::string text(std::size_t maxBytes = 200) const;

    /// The index of the name that this string spells.
    std::size_t oneOf(std::span<const std::string_view> known) const;

    template <NamedEnum Enum>
    Enum choice() const {
        return static_cast<Enum>(oneOf(namesOf<Enum>));
    }

    /// Refuses a file whose `format` is newer than `newest`, and returns it. An absent one counts as 1.
    int format(int newest) const;

    /// Messages about the keys that are not among `known`: most likely slips of the pen.
    std::vector<std::string> unknownKeys(std::span<const std::string_view> known) const;

    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct Document;

    JsonValue(std::shared_ptr<const Document> document, const void* node, std::string path);
    JsonValue child(const void* node, std::string_view key) const;
    std::string located(std::string_view message) const;

    std::shared_ptr<const Document> m_document;
    const void* m_node; // Untyped, to keep the slow-to-compile JSON library out of this header.
    std::string m_path;
};

} // namespace pothole::base
