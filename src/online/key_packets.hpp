#pragma once

#include "bytes.hpp"
#include "key_log.hpp"

/// The two messages that go fifty times a second, and so are spelled in as few bytes as will do.
namespace pothole::online {

/// The most that a client says about one seat at a time.
inline constexpr int mostOwnFrames = 200;
inline constexpr int longestStamp = 24 * 3600 * 1000;

/// From a client: all its keys that it has not yet seen in the server's logs.
struct OwnKeys {
    std::uint8_t race = 0;
    int stamp = 0;         ///< Milliseconds on the client's clock.
    std::vector<int> have; ///< How long its copy of each log is, by person.
    std::vector<Stretch> stretches;

    bool operator==(const OwnKeys&) const = default;
};

/// From the server: all of its logs that the client has not yet said that it has.
struct LoggedKeys {
    std::uint8_t race = 0;
    /// The race's clock when a packet arrived, less that packet's stamp. None if none has come since the
    /// last.
    std::optional<int> lead;
    std::vector<Stretch> stretches;

    bool operator==(const LoggedKeys&) const = default;
};

void putKeys(std::string& bytes, const OwnKeys& packet);
void putKeys(std::string& bytes, const LoggedKeys& packet);

/// These throw BadMessage.
void readKeys(ByteReader& bytes, OwnKeys& packet);
void readKeys(ByteReader& bytes, LoggedKeys& packet);

} // namespace pothole::online
