#include "pothole/life/pattern_file.hpp"

#include "formats/formats.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"

#include <array>
#include <istream>

namespace pothole::life {
namespace {

void requireReadableSize(std::size_t bytes, std::string_view source) {
    if (bytes > largestPatternFile)
        base::fail("{}: is larger than the limit of {} MB", source, largestPatternFile / base::mebibyte);
}

} // namespace

PatternFile parsePatternFile(std::string_view bytes, std::string_view source, std::size_t memoryCap) {
    requireReadableSize(bytes.size(), source);
    PatternFile file;
    const std::string text = isGzip(bytes) ? base::normalizeText(gunzip(bytes, source, file.warnings), source)
                                           : base::normalizeText(bytes, source);
    // Comments may be in any code page, but NUL belongs to none: this is a picture or an archive.
    if (text.find('\0') != std::string::npos) base::requireUtf8(text, source);

    std::vector<LineWarning> warnings;
    Lines lines(text, warnings);
    const PatternReader reader = recognise(lines);
    if (!reader)
        base::fail("{}: holds no pattern; RLE, plaintext, Life 1.05, Life 1.06 and macrocell are understood",
                   source);
    try {
        file.pattern = reader(lines, memoryCap);
    } catch (const base::Error& error) {
        base::requireUtf8(lines.untrimmed(), source, lines.number());
        base::fail("{}: line {}: {}", source, lines.number(), error.what());
    }
    for (const auto& [line, cause] : warnings)
        file.warnings.push_back(fmt::format("{}: line {}: {}", source, line, cause));
    return file;
}

PatternFile readPatternFile(std::istream& input, std::string_view source, std::size_t memoryCap) {
    std::string bytes;
    std::array<char, 16 * base::kibibyte> piece{};
    while (input.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(input.gcount()));
        requireReadableSize(bytes.size(), source);
    }
    if (input.bad()) base::fail("{}: cannot be read", source);
    return parsePatternFile(bytes, source, memoryCap);
}

PatternFile readPatternFile(const std::filesystem::path& file, std::size_t memoryCap) {
    return parsePatternFile(base::readBinaryFile(file, largestPatternFile), base::pathText(file), memoryCap);
}

Pattern parsePattern(std::string_view bytes, std::string_view source, std::size_t memoryCap) {
    return parsePatternFile(bytes, source, memoryCap).pattern;
}

Pattern readPattern(std::istream& input, std::string_view source, std::size_t memoryCap) {
    return readPatternFile(input, source, memoryCap).pattern;
}

Pattern readPattern(const std::filesystem::path& file, std::size_t memoryCap) {
    return readPatternFile(file, memoryCap).pattern;
}

FileFormat formatOf(const std::filesystem::path& file) {
    const std::string extension = base::pathText(file.extension());
    const auto format = extension.empty() ? std::nullopt : base::parseEnum<FileFormat>(extension.substr(1));
    if (!format) base::fail("{}: the name must end in .rle, .cells or .mc", base::pathText(file));
    return *format;
}

std::string formatPattern(const Pattern& pattern, FileFormat format) {
    constexpr base::EnumMap<FileFormat, std::string (*)(const Pattern&)> writers{
        {writeRle, writePlaintext, writeMacrocell}};
    return writers[format](pattern);
}

void writePattern(const std::filesystem::path& file, const Pattern& pattern) {
    const FileFormat format = formatOf(file);
    std::string text;
    try {
        text = formatPattern(pattern, format);
    } catch (const base::Error& error) {
        base::fail("{}: {}", base::pathText(file), error.what());
    }
    base::writeFileAtomically(file, text);
}

} // namespace pothole::life
