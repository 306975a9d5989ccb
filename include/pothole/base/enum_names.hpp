#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <optional>
#include <span>
#include <stdexcept>
#include <string_view>
#include <utility>

namespace pothole::base {

/// An enum gets its names in files from a function beside it, in the order of its values:
///
///     constexpr auto enumNames(Terrain /*tag*/) { return base::names("asphalt", "dirt", "sand"); }
template <class... Names>
constexpr auto names(Names... spelled) {
    return std::array{std::string_view(spelled)...};
}

template <class Enum>
concept NamedEnum = requires(Enum value) { enumNames(value); };

template <NamedEnum Enum>
inline constexpr auto namesOf = enumNames(Enum{});

template <NamedEnum Enum>
inline constexpr std::size_t countOf = namesOf<Enum>.size();

template <NamedEnum Enum>
inline constexpr auto valuesOf = [] {
    std::array<Enum, countOf<Enum>> values{};
    for (std::size_t i = 0; i < values.size(); ++i) values[i] = static_cast<Enum>(i);
    return values;
}();

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf<Enum>[static_cast<std::size_t>(value)];
}

/// Where `text` stands among `known`. Letter case, outer spaces, and a space or hyphen for an underscore
/// do not matter.
std::optional<std::size_t> findName(std::span<const std::string_view> known, std::string_view text);

template <NamedEnum Enum>
std::optional<Enum> parseEnum(std::string_view text) {
    const auto index = findName(namesOf<Enum>, text);
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
}

/// One value for each member of an enum.
template <NamedEnum Enum, class Value>
struct EnumMap {
    std::array<Value, countOf<Enum>> values{};

    constexpr Value& operator[](Enum key) { return values[static_cast<std::size_t>(key)]; }
    constexpr const Value& operator[](Enum key) const { return values[static_cast<std::size_t>(key)]; }
    bool operator==(const EnumMap&) const = default;
};

/// A table with its rows in any order. As a constexpr, it compiles only if every value of the enum has
/// exactly one.
///
///     constexpr auto grips = base::enumTable<Terrain, int>({{Terrain::Sand, 7}, {Terrain::Dirt, 8}, ...});
template <NamedEnum Enum, class Value>
constexpr EnumMap<Enum, Value> enumTable(std::initializer_list<std::pair<Enum, Value>> rows) {
    EnumMap<Enum, Value> table;
    EnumMap<Enum, int> rowCounts;
    for (const auto& [key, value] : rows) {
        table[key] = value;
        ++rowCounts[key];
    }
    for (const int count : rowCounts.values) {
        if (count != 1) throw std::logic_error("the table needs exactly one row for each value of its enum");
    }
    return table;
}

} // namespace pothole::base
