#include "formats/formats.hpp"
#include "pothole/base/error.hpp"
#include "pothole/life/limits.hpp"

#include <array>
#include <memory>
#include <new>

#define ZLIB_CONST
#include <zlib.h>

namespace pothole::life {

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1f\x8b");
}

std::string gunzip(std::string_view bytes, std::string_view source, std::vector<std::string>& warnings) {
    constexpr int gzipWindow = MAX_WBITS + 16;
    z_stream stream{};
    if (inflateInit2(&stream, gzipWindow) != Z_OK) throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());

    std::string unpacked;
    std::array<char, 64 * base::kibibyte> piece{};
    while (true) {
        stream.next_out = reinterpret_cast<Bytef*>(piece.data());
        stream.avail_out = static_cast<uInt>(piece.size());
        const int status = inflate(&stream, Z_NO_FLUSH);
        if (status != Z_OK && status != Z_STREAM_END)
            base::fail("{}: the gzip data is damaged or cut off", source);
        const std::size_t count = piece.size() - stream.avail_out;
        if (unpacked.size() + count > largestPatternFile) {
            base::fail("{}: unpacks to more than the limit of {} MB", source,
                       largestPatternFile / base::mebibyte);
        }
        unpacked.append(piece.data(), count);
        if (status != Z_STREAM_END) continue;
        // Gzip files may be joined end to end.
        if (!isGzip(bytes.substr(bytes.size() - stream.avail_in))) break;
        inflateReset(&stream);
    }
    if (bytes.find_first_not_of('\0', bytes.size() - stream.avail_in) != std::string_view::npos)
        warnings.push_back(fmt::format("{}: what follows the gzip data is left out", source));
    return unpacked;
}

} // namespace pothole::life
