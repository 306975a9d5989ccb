// Telling the formats apart by content: by a header if there is one, and else by the first lines of data.
#include "formats/fields.hpp"
#include "formats/formats.hpp"

namespace pothole::life {
namespace {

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
    PatternReader pictureReader = nullptr;
    bool hasBlocks = false;
    while (const auto line = lines.next()) {
        hasBlocks = hasBlocks || after("#p ", *line).has_value();
        if (line->empty() || line->starts_with('#')) continue;
        // Under rows of a picture, ! could also end an RLE pattern. But that would drop all rows after it.
        if (line->starts_with('!') || isOffsetLine(*line)) return readPlaintext;
        if (pictureReader == nullptr && parseCellField(*line)) return readLife106;
        if (isPictureRow(*line)) {
            pictureReader = hasBlocks ? readLife105 : readPlaintext;
            continue;
        }
        if (pictureReader == nullptr) return readRle;
        if (line->find_first_of("$!") == std::string_view::npos) return pictureReader;
        lines.warn("this line makes the file RLE, so the lines above are not read as rows of a picture");
        return readRle;
    }
    return pictureReader;
}

void warnOfCellsInTitle(Lines title, std::size_t lastLine) {
    while (title.number() < lastLine) {
        const std::string_view line = title.next().value_or("");
        if (looksLikeRle(line) || parseCellField(line))
            title.warn("this looks like cells, but stands above the header and is left out");
    }
}

} // namespace

PatternReader recognise(Lines& lines) {
    Lines afterTitle = lines;
    for (Lines ahead = lines; const auto line = ahead.next();) {
        if (const PatternReader reader = announcedReader(*line)) {
            warnOfCellsInTitle(lines, afterTitle.number());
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

} // namespace pothole::life
