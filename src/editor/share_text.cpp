#include "share_text.hpp"

#include "draft_file.hpp"
#include "pothole/base/error.hpp"

#include <sodium/utils.h>
#include <zlib.h>

namespace pothole::editor {
namespace {

constexpr std::string_view shareOpening = "PotholeTrack(";
constexpr char shareClosing = ')';

/// Chat programs take the other alphabet's underscores for italics.
constexpr int shareAlphabet = sodium_base64_VARIANT_ORIGINAL_NO_PADDING;

using Bytes = std::vector<unsigned char>;

std::string lettersOfTrackIn(std::string_view text) {
    std::string letters(text);
    std::erase_if(letters,
                  [](unsigned char letter) { return letter <= ' ' || letter > '~' || letter == '>'; });
    const std::size_t opening = letters.find(shareOpening);
    if (opening == std::string::npos) base::fail("there is no track in it: one begins with {}", shareOpening);
    letters.erase(0, opening + shareOpening.size());
    const std::size_t closing = letters.find(shareClosing);
    if (closing == std::string::npos) base::fail("the track is cut short: copy it up to its closing bracket");
    return letters.substr(0, closing);
}

std::string unpacked(const std::string& letters) {
    Bytes packed(letters.size() + 1);
    std::size_t packedSize = 0;
    Bytes plain(largestSharedTrack);
    uLongf size = largestSharedTrack;
    const int status = sodium_base642bin(packed.data(), packed.size(), letters.data(), letters.size(),
                                         nullptr, &packedSize, nullptr, shareAlphabet) == 0
                           ? uncompress(plain.data(), &size, packed.data(), static_cast<uLong>(packedSize))
                           : Z_DATA_ERROR;
    if (status == Z_BUF_ERROR)
        base::fail("the track unpacks to more than {} KiB", largestSharedTrack / base::kibibyte);
    if (status != Z_OK) base::fail("the track was damaged on its way: ask for it again");
    return {plain.begin(), plain.begin() + static_cast<std::ptrdiff_t>(size)};
}

} // namespace

std::string shareText(const Draft& draft) {
    const std::string json = draftJson(draft, true);
    const Bytes plain(json.begin(), json.end());
    uLongf size = compressBound(static_cast<uLong>(plain.size()));
    Bytes packed(size);
    if (compress2(packed.data(), &size, plain.data(), static_cast<uLong>(plain.size()), Z_BEST_COMPRESSION) !=
        Z_OK)
        throw std::bad_alloc();
    std::vector<char> letters(sodium_base64_encoded_len(size, shareAlphabet));
    sodium_bin2base64(letters.data(), letters.size(), packed.data(), size, shareAlphabet);
    // Half the limit, so that there is room for what a chat program adds.
    if (json.size() > largestSharedTrack || letters.size() > longestShareText / 2)
        base::fail("the track is too large for a line of text: send its file");
    return fmt::format("{}{}{}", shareOpening, letters.data(), shareClosing);
}

Draft parseShareText(std::string_view text, const race::Rules& rules, std::vector<std::string>& warnings) {
    if (text.size() > longestShareText)
        base::fail("the text is longer than {} KiB, which no track is", longestShareText / base::kibibyte);
    const std::string source(shareOpening.substr(0, shareOpening.size() - 1));
    return parseDraft(base::decodeText(unpacked(lettersOfTrackIn(text)), source), source, rules, warnings);
}

} // namespace pothole::editor
