#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state.hpp"
#include "pothole/replay/recording.hpp"
#include "pothole/storage/ghost.hpp"

namespace pothole::storage {

inline constexpr int maxRunIdBytes = 64;
inline constexpr std::size_t mostCupRaces = 24;

/// A track of the player's own in a cup. The cup carries it, since its file may change or go.
struct OwnCircuit {
    int race = 0; ///< Which of the cup's races is on it, from 0.
    std::string name;
    int level = 1;
    std::vector<race::Section> sections;
    std::vector<race::Item> items;

    bool operator==(const OwnCircuit&) const = default;
};

/// How far a cup has come. Its field is that of the race that it is saved with, seat for seat.
struct Cup {
    std::vector<race::CircuitChoice> circuits;
    std::vector<std::vector<int>> results; ///< For each race that is done: the seats, the winner first.
    std::vector<OwnCircuit> ownCircuits;   ///< For each of these, `circuits` has a random one standing in.

    /// Null for a race on a stock circuit.
    const OwnCircuit* ownCircuitOf(std::size_t race) const {
        const auto found = std::ranges::find(ownCircuits, static_cast<int>(race), &OwnCircuit::race);
        return found == ownCircuits.end() ? nullptr : &*found;
    }

    bool operator==(const Cup&) const = default;
};

/// A race, with what surrounds it but is no business of the rules.
struct Run {
    race::RaceState state;
    std::string id; ///< Stays the same through saving and loading. Empty in `sim`'s own saves.
    /// Whether nobody but a person has driven each of the first two seats. See `hadOnlyPeople`.
    std::array<bool, 2> peopleOnly{true, true};
    std::optional<int> tourStage;
    std::optional<Ghost> recording;                 ///< Of a Tour stage or a time trial so far.
    std::optional<race::MedalTimes> medalSeconds;   ///< Of a time trial on a track file that has them.
    std::array<bool, 2> morePeopleOnly{true, true}; ///< The third and fourth seats.
    std::optional<Cup> cup;
    std::optional<replay::Recording> replay; ///< Of this race so far. None in a save of version 1.0.

    std::size_t cupRacesDone() const { return cup ? cup->results.size() : 0; }
    bool operator==(const Run&) const = default;
};

/// Whether nobody but a person has driven this seat. It is known only for those that players start in.
bool hadOnlyPeople(const Run& run, std::size_t seat);

/// Takes note of the seats that a bot or a key script holds now.
void noteDrivers(Run& run);

std::string newRunId();

struct SavedRace {
    Run run;
    std::string savedAt; ///< Local time: "2026-12-25 14:03".
};

/// Both throw base::Error.
void writeSave(const std::filesystem::path& file, const Run& run);
SavedRace readSave(const std::filesystem::path& file, const race::Rules& rules);

/// Empty, or a race, or a file with a problem.
struct Slot {
    std::optional<SavedRace> saved;
    std::string problem;

    bool isEmpty() const { return !saved && problem.empty(); }
};

Slot readSlot(const DataFolder& folder, int number, const race::Rules& rules);

/// Nothing if the slot is empty. It does not open the file.
std::optional<std::filesystem::file_time_type> slotWrittenAt(const DataFolder& folder, int number);

/// A file in the slot that cannot be read is first moved aside, with a notice. Both throw base::Error.
void writeSlot(const DataFolder& folder, int number, const Run& run, const race::Rules& rules,
               Notices& notices);
void deleteSlot(const DataFolder& folder, int number);

} // namespace pothole::storage
