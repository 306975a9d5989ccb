#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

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

} // namespace pothole::base
