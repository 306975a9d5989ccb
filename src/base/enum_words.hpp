#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/translator.hpp"

#include <fmt/format.h>

namespace pothole::base {

/// The translation of "GROUP.NAME" for a named enum.
template <NamedEnum Enum>
std::string nameIn(const Translator& text, std::string_view group, Enum value) {
    return text(fmt::format("{}.{}", group, nameOf(value)));
}

} // namespace pothole::base
