#include "knock.hpp"

#include "bytes.hpp"
#include "lobby.hpp"

#include <limits>

namespace pothole::online {
namespace {

// To ENet, the first two bytes mean a compressed packet from nobody, which it would drop.
constexpr std::string_view knockMark = "\xff\xffPothole?";
constexpr std::string_view answerMark = "\xff\xffPothole!";
constexpr std::size_t knockBytes = 128;

} // namespace

std::string knock() {
    std::string datagram(knockMark);
    datagram.resize(knockBytes);
    return datagram;
}

std::string encodeAnswer(const Answer& answer) {
    std::string datagram(answerMark);
    putNumber(datagram, answer.pass);
    putCount(datagram, answer.notice.protocol);
    putNumber(datagram, answer.notice.rulesDigest);
    putCount(datagram, answer.notice.players);
    putCount(datagram, answer.notice.isRacing ? 1 : 0);
    return datagram + tidyName(answer.notice.hostName);
}

std::optional<Answer> decodeAnswer(std::string_view datagram) {
    if (!datagram.starts_with(answerMark) || datagram.size() > knockBytes) return std::nullopt;
    ByteReader bytes(datagram.substr(answerMark.size()));
    Answer answer;
    try {
        answer.pass = static_cast<std::uint32_t>(bytes.number());
        answer.notice.protocol = bytes.count(std::numeric_limits<int>::max());
        answer.notice.rulesDigest = bytes.number();
        answer.notice.players = bytes.count(mostMembers * race::maxPlayers);
        answer.notice.isRacing = bytes.count(1) == 1;
    } catch (const BadMessage&) {
        return std::nullopt;
    }
    answer.notice.hostName = tidyName(bytes.rest());
    return answer;
}

} // namespace pothole::online
