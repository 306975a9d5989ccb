#include "pothole/base/text_file.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <climits>
#include <cstring>
#include <iterator>
#include <memory>
#include <system_error>

#include <utf8.h>

namespace pothole::base {
namespace {

std::string withLineFeeds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
        result += text[i] == '\r' ? '\n' : text[i];
    }
    return result;
}

/// `before` is the text up to the fault.
[[noreturn]] void failAsNotText(std::string_view source, std::string_view before, std::size_t firstLine = 1) {
    const std::size_t line = firstLine + static_cast<std::size_t>(std::ranges::count(before, '\n'));
    fail("{}: line {}: this is not UTF-8 or UTF-16 text; save the file as UTF-8", source, line);
}

std::string fromUtf16(std::string_view bytes, std::string_view source) {
    if (bytes.size() % 2 != 0) fail("{}: the UTF-16 text is cut off in the middle of a letter", source);
    std::u16string units(bytes.size() / 2, 0);
    std::memcpy(units.data(), bytes.data(), bytes.size());
    if (units.front() != u'\uFEFF') {
        for (char16_t& unit : units) unit = std::rotl<std::uint16_t>(unit, CHAR_BIT);
    }
    std::string text;
    try {
        utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text));
    } catch (const utf8::exception&) {
        failAsNotText(source, withLineFeeds(text));
    }
    return text;
}

} // namespace

std::string readBinaryFile(const std::filesystem::path& file, std::size_t sizeLimit) {
    const auto failWithErrno = [&] {
        const std::string cause = std::generic_category().message(errno);
        fail("{}: cannot be read: {}", pathText(file), cause);
    };
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream(os::openFile(file, "rb"), std::fclose);
    if (!stream) failWithErrno();

    // Read in pieces, since a pipe or a device has no size to check first.
    std::string bytes;
    std::array<char, 16 * kibibyte> piece{};
    while (const std::size_t count = std::fread(piece.data(), 1, piece.size(), stream.get())) {
        bytes.append(piece.data(), count);
        if (bytes.size() > sizeLimit) {
            fail("{}: is larger than the limit of {} KiB", pathText(file), sizeLimit / kibibyte);
        }
    }
    if (std::ferror(stream.get()) != 0) failWithErrno();
    return bytes;
}

std::string normalizeText(std::string_view bytes, std::string_view source) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    const bool isUtf16 = bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE");
    std::string text = isUtf16 ? withLineFeeds(fromUtf16(bytes, source)) : withLineFeeds(bytes);
    if (text.starts_with(utf8Mark)) text.erase(0, utf8Mark.size());
    return text;
}

void requireUtf8(std::string_view text, std::string_view source, std::size_t firstLine) {
    const std::string_view valid(text.begin(),
                                 utf8::find_invalid(text.begin(), std::ranges::find(text, '\0')));
    if (valid.size() < text.size()) failAsNotText(source, valid, firstLine);
}

std::string decodeText(std::string_view bytes, std::string_view source) {
    std::string text = normalizeText(bytes, source);
    requireUtf8(text, source);
    return text;
}

std::string readTextFile(const std::filesystem::path& file, std::size_t sizeLimit) {
    return decodeText(readBinaryFile(file, sizeLimit), pathText(file));
}

} // namespace pothole::base
