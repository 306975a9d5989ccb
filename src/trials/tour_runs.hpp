#pragma once

#include "career/tour.hpp"
#include "pothole/trials/trials.hpp"

/// How the trials drive the Tour.
namespace pothole::trials {

/// The clumsy driver has every help where the Tour offers it, which is in the race.
enum class Tourist : std::uint8_t { Clumsy, Human, Ace };

struct Attempt {
    career::EventResult result;
    int seconds = 0; ///< Until the player's finish.
};

/// A numbered attempt at one event.
Attempt attemptEvent(const Subject& subject, Tourist tourist, int place, career::MedalEvent event, int sample,
                     std::size_t model = 0);

/// One driver's attempts at each event of a place.
using PlaceAttempts = base::EnumMap<career::MedalEvent, std::vector<Attempt>>;

/// For the first so many places, in the first model. The other events get a quarter as many as the race.
std::vector<PlaceAttempts> attemptPlaces(const Subject& subject, Tourist tourist, int places, int races);

/// One way through those places.
struct Journey {
    bool getsThrough = true;
    int retries = 0;
    int medals = 0;
    int secondsToFirstReward = 0;
    int longestWait = 0; ///< The most places in a row that it took to earn a reward.
};

/// Drives each of these events once at a place, and then the race again until the place is passed. The
/// attempts are taken in turn, from a start that differs with `number` and the place.
Journey travel(const std::vector<PlaceAttempts>& places, int number,
               std::span<const career::MedalEvent> events);

} // namespace pothole::trials
