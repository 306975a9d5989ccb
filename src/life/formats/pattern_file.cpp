#include "pothole/life/pattern_file.hpp"

#include "formats/fields.hpp"
#include "formats/formats.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"

#include <array>
#include <istream>

namespace pothole::life {
namespace {

using PatternReader = Pattern (*)(Lines&, std::size_t);

/// The reader for the format that this line announces, if it announces one.
PatternReader announcedReader(std::string_view line) {
    if (after("[m2]", line)) return readMacrocell;
    if (const auto version = after("#life", line)) {
        if (version->starts_with("1.05")) return readLife105;
        if (version->starts_with("1.06")) return readLife106;
    }
    if (after("#cxrle", line) || isRleHeader(line)) return readRle;
    return after("!name", line) ? readPlaintext : nullptr;
}

/// For a file without a header, from its lines of data. Null if it has none.
PatternReader guessedReader(Lines lines) {
    PatternReader reader = nullptr;
    bool hasBlocks = false;
    while (const auto line = lines.next()) {
        hasBlocks = hasBlocks || after("#p ", *line).has_value();
        if (line->empty() || line->starts_with('#')) continue;
        if (reader == nullptr && line->starts_with('!')) return readPlaintext;
        if (reader == nullptr && parseCellField(*line)) return readLife106;
        if (!isPictureRow(*line)) {
            const bool isFaultyPicture =
                reader != nullptr && line->find_first_of("$!") == std::string_view::npos;
            return isFaultyPicture ? reader : readRle;
        }
        reader = hasBlocks ? readLife105 : readPlaintext;
    }
    return reader;
}

/// Finds the format, and moves `lines` past any title that stands above its header.
PatternReader recognise(Lines& lines) {
    Lines afterTitle = lines;
    for (Lines ahead = lines; const auto line = ahead.next();) {
        if (const PatternReader reader = announcedReader(*line)) {
            lines = afterTitle;
            return reader;
        }
        if (line->empty() || line->starts_with('#')) continue;
        const bool isData =
            isPictureRow(*line) || (line->find('$') != std::string_view::npos && !line->starts_with('!'));
        if (isData) break;
        afterTitle = ahead;
    }
    return guessedReader(lines);
}

void requireReadableSize(std::size_t bytes, std::string_view source) {
    if (bytes > largestPatternFile)
        base::fail("{}: is larger than the limit of {} MB", source, largestPatternFile / base::mebibyte);
}

} // namespace

Pattern parsePattern(std::string_view bytes, std::string_view source, std::size_t memoryCap) {
    requireReadableSize(bytes.size(), source);
    const std::string text =
        isGzip(bytes) ? base::decodeText(gunzip(bytes, source), source) : base::decodeText(bytes, source);
    Lines lines(text);
    const PatternReader reader = recognise(lines);
    if (!reader)
        base::fail("{}: holds no pattern; RLE, plaintext, Life 1.05, Life 1.06 and macrocell are understood",
                   source);
    try {
        return reader(lines, memoryCap);
    } catch (const base::Error& error) {
        base::fail("{}: line {}: {}", source, lines.number(), error.what());
    }
}

Pattern readPattern(std::istream& input, std::string_view source, std::size_t memoryCap) {
    std::string bytes;
    std::array<char, 16 * base::kibibyte> piece{};
    while (input.read(piece.data(), std::ssize(piece)).gcount() > 0) {
        bytes.append(piece.data(), static_cast<std::size_t>(input.gcount()));
        requireReadableSize(bytes.size(), source);
    }
    if (input.bad()) base::fail("{}: cannot be read", source);
    return parsePattern(bytes, source, memoryCap);
}

Pattern readPattern(const std::filesystem::path& file, std::size_t memoryCap) {
    return parsePattern(base::readBinaryFile(file, largestPatternFile), base::pathText(file), memoryCap);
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
