#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace pothole::online {

/// The other side has sent what no honest one would.
class BadMessage : public std::runtime_error {
public:
    BadMessage() : std::runtime_error("bad_message") {}
};

inline void demand(bool holds) {
    if (!holds) throw BadMessage();
}

/// Seven bits a byte, the lowest first. The top bit says that more follow.
inline void putNumber(std::string& bytes, std::uint64_t number) {
    for (; number >= 0x80; number >>= 7U) bytes += static_cast<char>((number & 0x7fU) | 0x80U);
    bytes += static_cast<char>(number);
}

inline void putCount(std::string& bytes, int count) {
    putNumber(bytes, static_cast<std::uint64_t>(count));
}

/// 0, -1, 1, -2 and so on become 0, 1, 2, 3.
inline void putSigned(std::string& bytes, int number) {
    const std::int64_t twice = std::int64_t{number} * 2;
    putNumber(bytes, static_cast<std::uint64_t>(number < 0 ? -twice - 1 : twice));
}

/// Every call throws BadMessage rather than pass the end or a limit.
class ByteReader {
public:
    explicit ByteReader(std::string_view bytes) : m_bytes(bytes) {}

    std::uint8_t byte() {
        demand(!m_bytes.empty());
        const auto first = static_cast<std::uint8_t>(m_bytes.front());
        m_bytes.remove_prefix(1);
        return first;
    }

    std::uint64_t number() {
        std::uint64_t number = 0;
        for (unsigned shift = 0;; shift += 7) {
            demand(shift < 64);
            const std::uint64_t part = byte();
            number |= (part & 0x7fU) << shift;
            if (part < 0x80) return number;
        }
    }

    int count(int most) {
        const std::uint64_t read = number();
        demand(std::cmp_less_equal(read, most));
        return static_cast<int>(read);
    }

    /// `most` is below 2³⁰.
    int signedNumber(int most) {
        const int read = count(most * 2);
        return read % 2 == 0 ? read / 2 : -(read / 2) - 1;
    }

    std::string_view rest() const { return m_bytes; }

private:
    std::string_view m_bytes;
};

} // namespace pothole::online
