#include "pothole/storage/saved_race.hpp"

#include "ghost_file.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/road_fields.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/race/state_fields.hpp"
#include "replay/recording_fields.hpp"
#include "save_file.hpp"
#include "stored_file.hpp"

#include <numeric>

namespace pothole::storage {
namespace {

constexpr int saveFormat = 2;
constexpr std::size_t saveSizeLimit = 16 * base::mebibyte;

/// Whether version 1.0 would run this race on just as we do. It ignores keys that it does not know.
bool fitsFormatOne(const race::RaceState& state) {
    for (int index = state.road.firstKept(); index <= state.road.lastKept(); ++index) {
        const race::Lap& lap = state.road.lap(index);
        if (race::needsFormatTwo(lap.sections(), lap.items())) return false;
    }
    const auto isPlain = [](const race::Car& car) {
        return car.model.trait == race::Trait::None && !car.help.any();
    };
    return std::ranges::all_of(state.cars, isPlain) && state.mode <= race::Mode::Versus &&
           !state.customFormat && !state.playerSeats && state.cars.size() == race::carCount(state.mode);
}

} // namespace

template <class Io>
void fields(Io& io, OwnCircuit& circuit) {
    io("race", circuit.race, 0, static_cast<int>(mostCupRaces) - 1);
    io("name", circuit.name);
    if constexpr (base::Reading<Io>) circuit.name = base::excerpt(circuit.name, circuit.name.size());
    io("level", circuit.level, 1, 1000);
    race::lapFields(io, circuit.sections, circuit.items);
}

template <class Io>
void fields(Io& io, Cup& cup) {
    io("circuits", cup.circuits, base::Count{1, mostCupRaces});
    io("results", cup.results, base::Count{0, cup.circuits.size() - 1}, base::Count{1, race::maxCars}, 0,
       static_cast<int>(race::maxCars) - 1);
    io.sparse("own_circuits", cup.ownCircuits, {}, base::Count{0, mostCupRaces});
}

template <class Io>
void fields(Io& io, SavedRace& saved) {
    Run& run = saved.run;
    io.format(!base::Reading<Io> && fitsFormatOne(run.state) ? 1 : saveFormat);
    io("saved_at", saved.savedAt, 32);
    io("run_id", run.id, maxRunIdBytes);
    io("only_people_drove_car_1", run.peopleOnly[0]);
    io("only_people_drove_car_2", run.peopleOnly[1]);
    io.sparse("only_people_drove_car_3", run.morePeopleOnly[0], true);
    io.sparse("only_people_drove_car_4", run.morePeopleOnly[1], true);
    io("cup", run.cup);
    io("tour_stage", run.tourStage, 1, 1000);
    io("race", run.state);
    io("recording", run.recording);
    io("medal_seconds", run.medalSeconds, 0, race::maxTicks / race::ticksPerSecond);
    io("replay", run.replay);
}

namespace {

/// The car keeps its saved numbers, but its picture and its name on screen come from the installed game.
void matchModels(race::RaceState& state, const race::Rules& rules, const base::JsonValue& json) {
    const auto cars = json["race"]["cars"].elements(state.cars.size(), state.cars.size());
    const auto known = rules.modelNames();
    for (std::size_t seat = 0; seat < cars.size(); ++seat) {
        state.cars[seat].model.name = known[cars[seat]["model"]["name"].oneOf(known)];
    }
}

void requireFittingStage(const Run& run, const race::Rules& rules, const base::JsonValue& json) {
    if (!run.tourStage) return;
    const int stage = json["tour_stage"].integer(1, rules.levelCount());
    const race::RaceState& state = run.state;
    const bool isDuel = state.mode == race::Mode::Bot && state.level == stage;
    const bool isOnItsCircuit = (state.mode == race::Mode::Pack || state.mode == race::Mode::Trial) &&
                                state.circuit == race::CircuitChoice{stage} && !state.playerSeats;
    if (!isDuel && !isOnItsCircuit) {
        json["tour_stage"].fail(
            "a stage of the Tour is a bot race on the level of the same number, or a lone "
            "player's pack race or time trial on its circuit");
    }
}

void requireFittingCup(const Run& run, const race::Rules& rules, const base::JsonValue& json) {
    if (!run.cup) return;
    const Cup& cup = *run.cup;
    std::size_t number = 0;
    for (const base::JsonValue& circuit : json["cup"]["circuits"].elements(1, mostCupRaces)) {
        if (cup.ownCircuitOf(number++) == nullptr) circuit["number"].integer(1, rules.circuitCount());
    }
    const OwnCircuit* own = cup.ownCircuitOf(cup.results.size());
    const bool isOnNext = own != nullptr
                              ? run.state.trackName && run.state.road.lap(0).sections() == own->sections
                              : run.state.circuit == cup.circuits[cup.results.size()];
    if (run.state.mode != race::Mode::Pack || !isOnNext)
        json["cup"].fail("the race must be a pack race on the cup's next circuit");
    std::vector<int> seats(run.state.cars.size());
    std::iota(seats.begin(), seats.end(), 0);
    for (const std::vector<int>& result : cup.results) {
        if (!std::ranges::is_permutation(result, seats))
            json["cup"]["results"].fail("each result must name every seat once");
    }
}

std::string saveJson(const std::filesystem::path& file, const Run& run) {
    SavedRace saved{run, base::todayAndMinute()};
    // It would only say the race's state twice.
    if (run.replay && run.replay->ticks == 0) saved.run.replay.reset();
    return loadableJson(file, saved, 4);
}

} // namespace

bool hadOnlyPeople(const Run& run, std::size_t seat) {
    return seat < 2 ? run.peopleOnly[seat] : seat < race::maxPlayers && run.morePeopleOnly[seat - 2];
}

void noteDrivers(Run& run) {
    for (std::size_t seat = 0; seat < std::min(run.state.drivers.size(), race::maxPlayers); ++seat) {
        if (!std::holds_alternative<race::Person>(run.state.drivers[seat]))
            (seat < 2 ? run.peopleOnly[seat] : run.morePeopleOnly[seat - 2]) = false;
    }
}

std::string newRunId() {
    return fmt::format("{:016x}", base::unguessableSeed());
}

void writeSave(const std::filesystem::path& file, const Run& run) {
    base::writeFileAtomically(file, saveJson(file, run));
}

SavedRace readSave(const std::filesystem::path& file, const race::Rules& rules) {
    const auto json = base::JsonValue::readFile(file, saveSizeLimit);
    auto saved = base::readFields<SavedRace>(json);
    matchModels(saved.run.state, rules, json);
    requireFittingStage(saved.run, rules, json);
    requireFittingCup(saved.run, rules, json);
    // These are shown as they stand, so they must hold no control characters.
    saved.savedAt = base::excerpt(saved.savedAt);
    if (auto& name = saved.run.state.trackName) name = base::excerpt(*name, name->size());
    return saved;
}

Slot readSlot(const DataFolder& folder, int number, const race::Rules& rules) {
    try {
        if (!isStored(folder.slot(number))) return {};
        return {.saved = readSave(folder.slot(number), rules)};
    } catch (const base::Error& error) {
        return {.problem = error.what()};
    }
}

std::optional<std::filesystem::file_time_type> slotWrittenAt(const DataFolder& folder, int number) {
    std::error_code missing;
    const auto time = std::filesystem::last_write_time(folder.slot(number), missing);
    return missing ? std::nullopt : std::optional(time);
}

void setAsideIfUnreadable(const std::filesystem::path& file, const Slot& slot, Notices& notices) {
    if (slot.problem.empty()) return;
    const bool newer = isFromNewerRelease(file, saveFormat, saveSizeLimit);
    moveAside(file, newer ? "newer" : "damaged", slot.problem, notices);
}

void writeSlot(const DataFolder& folder, int number, const Run& run, const race::Rules& rules,
               Notices& notices) {
    const std::filesystem::path file = folder.slot(number);
    const std::string text = saveJson(file, run);
    const base::FolderLock lock(file.parent_path());
    setAsideIfUnreadable(file, readSlot(folder, number, rules), notices);
    base::writeFileAtomically(file, text);
}

void deleteSlot(const DataFolder& folder, int number) {
    deleteStored(folder.slot(number));
}

} // namespace pothole::storage
