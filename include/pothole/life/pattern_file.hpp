#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/life/limits.hpp"
#include "pothole/life/pattern.hpp"

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

/// Everything here throws a base::Error that names the source, and the line or the limit.
namespace pothole::life {

struct PatternFile {
    Pattern pattern;
    std::vector<std::string> warnings; ///< Of anything missing, left out or in doubt. Each names the source.
};

/// Reads RLE, plaintext, Life 1.05, Life 1.06 or macrocell, gzipped or not, told apart by content.
PatternFile parsePatternFile(std::string_view bytes, std::string_view source,
                             std::size_t memoryCap = defaultMemoryCap);
PatternFile readPatternFile(std::istream& input, std::string_view source,
                            std::size_t memoryCap = defaultMemoryCap);
PatternFile readPatternFile(const std::filesystem::path& file, std::size_t memoryCap = defaultMemoryCap);

/// The same without the warnings, for patterns that are known to be sound.
Pattern parsePattern(std::string_view bytes, std::string_view source,
                     std::size_t memoryCap = defaultMemoryCap);
Pattern readPattern(std::istream& input, std::string_view source, std::size_t memoryCap = defaultMemoryCap);
Pattern readPattern(const std::filesystem::path& file, std::size_t memoryCap = defaultMemoryCap);

/// RLE and macrocell keep position and generation. Plaintext keeps only the shape.
enum class FileFormat { Rle, Plaintext, Macrocell };

/// The names are the file extensions.
constexpr auto enumNames(FileFormat /*tag*/) {
    return base::names("rle", "cells", "mc");
}

FileFormat formatOf(const std::filesystem::path& file);
std::string formatPattern(const Pattern& pattern, FileFormat format);
void writePattern(const std::filesystem::path& file, const Pattern& pattern);

} // namespace pothole::life
