#include "pothole/base/text_file.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <memory>
#include <system_error>

#include <utf8proc.h>

namespace pothole::base {
namespace {

std::string fromUtf16(std::string_view bytes, bool bigEndian, std::string_view source) {
    if (bytes.size() % 2 != 0) fail("{}: the UTF-16 text is cut off in the middle of a letter", source);
    const auto unitAt = [&](std::size_t i) {
        const auto first = static_cast<unsigned char>(bytes[i]);
        const auto second = static_cast<unsigned char>(bytes[i + 1]);
        return static_cast<char32_t>(bigEndian ? first * 256 + second : second * 256 + first);
    };
    std::u32string letters;
    for (std::size_t i = 0; i < bytes.size(); i += 2) {
        char32_t letter = unitAt(i);
        const bool startsPair = (letter & 0xfc00U) == 0xd800 && i + 2 < bytes.size();
        if (startsPair && (unitAt(i + 2) & 0xfc00U) == 0xdc00) {
            i += 2;
            letter = 0x10000 + ((letter & 0x3ffU) << 10U) + (unitAt(i) & 0x3ffU);
        }
        letters += letter;
    }
    return encodeUtf8(letters);
}

std::string withLineFeeds(std::string_view text) {
    std::string result;
    result.reserve(text.size());
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\r' && i + 1 < text.size() && text[i + 1] == '\n') continue;
        result += text[i] == '\r' ? '\n' : text[i];
    }
    return result;
}

void requireUtf8(std::string_view text, std::string_view source) {
    const auto* const bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data());
    for (std::ptrdiff_t at = 0; at < std::ssize(text);) {
        utf8proc_int32_t letter = 0;
        const auto length = utf8proc_iterate(bytes + at, std::ssize(text) - at, &letter);
        if (length <= 0 || letter == 0) {
            const auto line = std::count(text.begin(), text.begin() + at, '\n') + 1;
            fail("{}: line {}: this is not UTF-8 or UTF-16 text; save the file as UTF-8", source, line);
        }
        at += length;
    }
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

std::string decodeText(std::string_view bytes, std::string_view source) {
    constexpr std::string_view utf8Mark = "\xEF\xBB\xBF";
    const bool bigEndian = bytes.starts_with("\xFE\xFF");
    std::string text = bigEndian || bytes.starts_with("\xFF\xFE")
                           ? withLineFeeds(fromUtf16(bytes, bigEndian, source))
                           : withLineFeeds(bytes);
    if (text.starts_with(utf8Mark)) text.erase(0, utf8Mark.size());
    requireUtf8(text, source);
    return text;
}

std::string readTextFile(const std::filesystem::path& file, std::size_t sizeLimit) {
    return decodeText(readBinaryFile(file, sizeLimit), pathText(file));
}

} // namespace pothole::base
