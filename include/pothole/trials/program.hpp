#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string_view>

namespace pothole::trials {

/// The whole of `pothole-trials`. Returns 0 if every target is met, 1 if one is missed or a file is bad, and
/// 2 for bad usage.
int runProgram(std::span<const std::string_view> arguments, const std::filesystem::path& assetFolder,
               std::ostream& out, std::ostream& errors);

} // namespace pothole::trials
