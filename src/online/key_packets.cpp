#include "key_packets.hpp"

#include <utility>

namespace pothole::online {
namespace {

// A run is one byte: five bits of keys, and three of length. A length of 0 means that the real one follows.
constexpr unsigned keyBitCount = 5;
constexpr int longestShortRun = 7;

/// Frames that are near each other are spelled by their difference.
void putFrame(std::string& bytes, int frame, int& previous) {
    putSigned(bytes, frame - std::exchange(previous, frame));
}

int readFrame(ByteReader& bytes, int& previous) {
    previous += bytes.signedNumber(lastFrame);
    demand(previous >= 0 && previous <= lastFrame);
    return previous;
}

void putStretches(std::string& bytes, const std::vector<Stretch>& stretches, int previous) {
    for (const Stretch& stretch : stretches) {
        putNumber(bytes, stretch.keys.size() * race::maxCars + stretch.seat);
        putFrame(bytes, stretch.first, previous);
        for (auto run = stretch.keys.begin(); run != stretch.keys.end();) {
            const auto next =
                std::find_if(run, stretch.keys.end(), [&](KeyBits keys) { return keys != *run; });
            const auto length = static_cast<unsigned>(next - run);
            const bool isShort = length <= longestShortRun;
            bytes += static_cast<char>(*run | (isShort ? length << keyBitCount : 0U));
            if (!isShort) putNumber(bytes, length);
            run = next;
        }
    }
}

std::vector<Stretch> readStretches(ByteReader& bytes, int previous, std::size_t mostStretches,
                                   int mostFrames) {
    constexpr int seats = race::maxCars;
    std::vector<Stretch> stretches;
    while (!bytes.rest().empty()) {
        demand(stretches.size() < mostStretches);
        const int head = bytes.count(mostFrames * seats + seats - 1);
        Stretch& stretch = stretches.emplace_back();
        stretch.seat = static_cast<std::size_t>(head % seats);
        stretch.first = readFrame(bytes, previous);
        int left = head / seats;
        demand(stretch.first + left <= lastFrame);
        while (left > 0) {
            const unsigned run = bytes.byte();
            const int length =
                run >> keyBitCount > 0 ? static_cast<int>(run >> keyBitCount) : bytes.count(left);
            demand(length >= 1 && length <= left);
            stretch.keys.insert(stretch.keys.end(), static_cast<std::size_t>(length),
                                static_cast<KeyBits>(run % (1U << keyBitCount)));
            left -= length;
        }
    }
    return stretches;
}

} // namespace

void putKeys(std::string& bytes, const OwnKeys& packet) {
    bytes += static_cast<char>(packet.race);
    putCount(bytes, packet.stamp);
    putNumber(bytes, packet.have.size());
    int previous = 0;
    for (const int frames : packet.have) putFrame(bytes, frames, previous);
    putStretches(bytes, packet.stretches, previous);
}

void readKeys(ByteReader& bytes, OwnKeys& packet) {
    packet.race = bytes.byte();
    packet.stamp = bytes.count(longestStamp);
    packet.have.resize(static_cast<std::size_t>(bytes.count(race::maxCars)));
    int previous = 0;
    for (int& frames : packet.have) frames = readFrame(bytes, previous);
    packet.stretches = readStretches(bytes, previous, race::maxPlayers, mostOwnFrames);
}

void putKeys(std::string& bytes, const LoggedKeys& packet) {
    bytes += static_cast<char>(packet.race);
    putCount(bytes, packet.lead ? 1 : 0);
    if (packet.lead) putSigned(bytes, *packet.lead);
    putStretches(bytes, packet.stretches, 0);
}

void readKeys(ByteReader& bytes, LoggedKeys& packet) {
    packet.race = bytes.byte();
    if (bytes.count(1) == 1) packet.lead = bytes.signedNumber(2 * longestStamp);
    packet.stretches = readStretches(bytes, 0, race::maxCars, lastFrame);
}

} // namespace pothole::online
