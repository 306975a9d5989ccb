#pragma once

#include "pothole/race/tour.hpp"
#include "pothole/storage/progress.hpp"
#include "pothole/storage/saved_race.hpp"
#include "storage/achievements.hpp"

namespace pothole::career {

using storage::MedalEvent;

inline constexpr std::array tourEvents{MedalEvent::Race, MedalEvent::Trial, MedalEvent::Duel};
inline constexpr int medalsPerPlace = static_cast<int>(tourEvents.size() * base::countOf<race::Medal>);

/// A medal brings those below it: gold counts for three.
constexpr int medalCount(std::optional<race::Medal> best) {
    return best ? static_cast<int>(*best) + 1 : 0;
}

/// Gold for the first of a race or a cup, counted from 1, and so on down the podium.
std::optional<race::Medal> podiumMedal(int position);

/// Which event of its place a race of this mode is.
MedalEvent eventOf(race::Mode mode);

/// A place that has no circuit has only its duel.
bool hasEvent(const race::Rules& rules, int place, MedalEvent event);

/// Who takes part in an event.
struct TourEntry {
    std::size_t model = 0;
    race::Help help;     ///< Only the race allows any.
    race::Seed luck = 1; ///< Of the race's rivals.
};

/// The place's host is in every field, and takes another car if the player has chosen theirs.
race::RaceSetup eventSetup(const race::Rules& rules, const std::vector<race::Stage>& tour, int place,
                           MedalEvent event, const TourEntry& entry);

/// How a finished event went for the player.
struct EventResult {
    std::optional<race::Medal> medal;
    bool passes = false;    ///< It opens the next place.
    bool beatsHost = false; ///< In the time trial, that takes gold.
};

EventResult resultOf(const race::Rules& rules, const std::vector<race::Stage>& tour, const storage::Run& run);

/// How far a player has come on the Tour. It is a snapshot. Places count from 1.
class TourStanding {
public:
    TourStanding(const std::vector<race::Stage>& tour, const storage::Progress& progress,
                 const storage::Achievements& achievements);

    int placeCount() const { return static_cast<int>(m_places.size()); }
    std::optional<race::Medal> medalIn(int place, MedalEvent event) const { return at(place).medals[event]; }
    int medalsAt(int place) const;
    int medals() const;
    int mostMedals() const { return placeCount() * medalsPerPlace; }

    /// By a podium in its race, or a won duel.
    bool isPassed(int place) const { return at(place).isPassed; }
    bool isOpen(int place) const { return place == 1 || isPassed(place - 1) || isPassed(place); }
    bool isComplete() const { return isPassed(placeCount()); }
    /// The first place that is not passed, or else the last.
    int nextPlace() const;

private:
    struct Place {
        base::EnumMap<MedalEvent, std::optional<race::Medal>> medals;
        bool isPassed = false;
    };

    const Place& at(int place) const { return m_places.at(static_cast<std::size_t>(place - 1)); }

    std::vector<Place> m_places;
};

} // namespace pothole::career
