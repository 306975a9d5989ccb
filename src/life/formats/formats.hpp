#pragma once

#include "formats/lines.hpp"
#include "pothole/life/pattern.hpp"

#include <string>
#include <vector>

/// A reader starts at the first line of its format, and stops on the line that it throws about.
namespace pothole::life {

using PatternReader = Pattern (*)(Lines&, std::size_t memoryCap);

/// Finds the format, and moves `lines` past any title that stands above its header. Null if there is no data.
PatternReader recognise(Lines& lines);

bool isRleHeader(std::string_view line);
/// Whether the line could be RLE data with a live cell, and is unlikely to be words.
bool looksLikeRle(std::string_view line);
Pattern readRle(Lines& lines, std::size_t memoryCap);
std::string writeRle(const Pattern& pattern);

bool isPictureRow(std::string_view line);
/// In David Bell's format, "5k3h@!" moves his editor's cursor before the picture starts.
bool isOffsetLine(std::string_view line);
Pattern readPlaintext(Lines& lines, std::size_t memoryCap);
std::string writePlaintext(const Pattern& pattern);

Pattern readLife105(Lines& lines, std::size_t memoryCap);
Pattern readLife106(Lines& lines, std::size_t memoryCap);

Pattern readMacrocell(Lines& lines, std::size_t memoryCap);
std::string writeMacrocell(const Pattern& pattern);

bool isGzip(std::string_view bytes);
std::string gunzip(std::string_view bytes, std::string_view source, std::vector<std::string>& warnings);

} // namespace pothole::life
