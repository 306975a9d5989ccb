#pragma once

#include "online_race.hpp"
#include "session/race_session.hpp"
#include "transport.hpp"

namespace pothole::online {

/// A frame is a tick of the countdown or of the race, counted from the countdown's start.
inline constexpr Time frameTime = std::chrono::milliseconds(1000 / race::ticksPerSecond);
inline constexpr int longestRace = 3600 * race::ticksPerSecond;
inline constexpr int lastFrame = gridTicks + longestRace;
inline constexpr int ticksPerCheck = race::ticksPerSecond;

/// The five keys as bits.
using KeyBits = std::uint8_t;
KeyBits bitsOf(race::Command keys);
race::Command keysOf(KeyBits bits);

/// Part of a seat's log.
struct Stretch {
    std::size_t seat = 0;
    int first = 0;
    std::vector<KeyBits> keys;

    int end() const { return first + static_cast<int>(keys.size()); }
    bool operator==(const Stretch&) const = default;
};

/// What one seat holds in each frame. It only grows: what is in it is final.
class KeyLog {
public:
    int size() const { return static_cast<int>(m_keys.size()); }
    /// No key is held past the end.
    race::Command at(int frame) const;
    race::Command last() const { return at(size() - 1); }

    void add(race::Command keys) { m_keys.push_back(bitsOf(keys)); }
    void fillTo(int frames, race::Command keys);
    /// Takes what is new in it, unless that would leave a gap.
    void add(const Stretch& stretch);

    /// From `first` on, as far as these limits allow. A run is a series of equal keys.
    Stretch stretch(std::size_t seat, int first, int mostFrames, int mostRuns) const;

    /// How long the throttle has been down at the green light, if the last keys are held until then.
    int revTicks() const;

private:
    std::vector<KeyBits> m_keys;
};

/// By seat. A bot's stays empty, since every machine runs the bots.
using KeyLogs = std::array<KeyLog, race::maxCars>;

/// The seats whose keys travel.
std::vector<std::size_t> peopleOf(const race::RaceState& state);

void setRevTicks(session::RaceSession& session, std::size_t seat, int ticks);

/// The session takes its keys from logs that hold the whole countdown, and that outlive it.
void playLogs(session::RaceSession& session, const KeyLogs& logs);

} // namespace pothole::online
