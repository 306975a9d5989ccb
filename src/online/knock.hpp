#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The one exchange that needs no connection. The LAN list is made of the answers, and a client needs the
/// pass in one to connect. So a sender with a forged address gets back less than it sent, and takes up no
/// place.
namespace pothole::online {

/// What a server says of itself.
struct Notice {
    int protocol = 0;
    std::uint64_t rulesDigest = 0;
    int players = 0;
    bool isRacing = false;
    std::string hostName;
};

struct Answer {
    std::uint32_t pass = 0;
    Notice notice;
};

/// Padded to be longer than any answer.
std::string knock();

std::string encodeAnswer(const Answer& answer);
std::optional<Answer> decodeAnswer(std::string_view datagram);

} // namespace pothole::online
