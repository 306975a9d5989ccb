#pragma once

#include <fmt/format.h>

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>

/// Digests are stored as text, because a JSON number cannot hold 64 bits exactly.
namespace pothole::base {

inline std::string digestText(std::uint64_t digest) {
    return fmt::format("{:016x}", digest);
}

template <class Io>
std::uint64_t parseDigest(Io& io, std::string_view key, const std::string& digits) {
    std::uint64_t digest = 0;
    const char* const end = digits.data() + digits.size();
    io.require(digits.size() == 16 && std::from_chars(digits.data(), end, digest, 16).ptr == end,
               fmt::format("{}: must be 16 hexadecimal digits", key));
    return digest;
}

template <class Io>
void digestField(Io& io, std::string_view key, std::uint64_t& digest) {
    std::string digits = digestText(digest);
    io(key, digits, 16);
    digest = parseDigest(io, key, digits);
}

template <class Io>
void digestField(Io& io, std::string_view key, std::optional<std::uint64_t>& digest) {
    std::optional<std::string> digits;
    if (digest) digits = digestText(*digest);
    io(key, digits, 16);
    if (digits) digest = parseDigest(io, key, *digits);
}

} // namespace pothole::base
