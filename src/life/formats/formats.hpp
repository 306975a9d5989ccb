#pragma once

#include "formats/lines.hpp"
#include "pothole/life/pattern.hpp"

#include <string>

/// A reader starts at the first line of its format, and stops on the line that it throws about.
namespace pothole::life {

bool isRleHeader(std::string_view line);
Pattern readRle(Lines& lines, std::size_t memoryCap);
std::string writeRle(const Pattern& pattern);

bool isPictureRow(std::string_view line);
Pattern readPlaintext(Lines& lines, std::size_t memoryCap);
std::string writePlaintext(const Pattern& pattern);

Pattern readLife105(Lines& lines, std::size_t memoryCap);
Pattern readLife106(Lines& lines, std::size_t memoryCap);

Pattern readMacrocell(Lines& lines, std::size_t memoryCap);
std::string writeMacrocell(const Pattern& pattern);

bool isGzip(std::string_view bytes);
std::string gunzip(std::string_view bytes, std::string_view source);

} // namespace pothole::life
