#include "best_times.hpp"

#include "base/digest_field.hpp"
#include "circuit_name.hpp"
#include "ghost_file.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/setup.hpp"
#include "stored_file.hpp"

namespace pothole::storage {
namespace {

constexpr int bestTimeFormat = 1;
constexpr std::size_t bestTimeSizeLimit = 4 * base::mebibyte;

bool isOnStockCircuit(const race::RaceState& state) {
    return state.circuit && state.circuit->number != race::CircuitChoice::random;
}

} // namespace

template <class Io>
void fields(Io& io, BestTime& best) {
    io.format(bestTimeFormat);
    base::digestField(io, "road", best.terms.road);
    base::digestField(io, "rules", best.terms.rules);
    io("laps", best.terms.laps, 1, race::maxLaps);
    io("date", best.date, 32);
    io("ghost", best.ghost);
    io.require(best.ghost.ticks > 0 && !best.ghost.samples.empty(), "the ghost has not driven yet");
}

namespace {

StoredFile<BestTime> storedBestTime(const Trial& trial) {
    return {trial.file, bestTimeFormat, bestTimeSizeLimit};
}

} // namespace

Trial trialOf(const DataFolder& folder, const race::RaceState& state, const race::Rules& rules) {
    const TrialTerms terms{state.road.lap(0).digest(), rulesDigest(rules), state.laps};
    const std::string road = isOnStockCircuit(state) ? "circuit-" + fileNameOf(*state.circuit)
                                                     : fmt::format("road-{:016x}", terms.road);
    const std::string laps = state.laps == race::standardLaps ? "" : fmt::format("-laps-{}", state.laps);
    return {folder.root / "saves" / "trials" / (road + laps + ".json"), terms};
}

std::optional<BestTime> loadBestTime(const Trial& trial, Notices& notices) {
    const auto stored = storedBestTime(trial);
    stored.report(notices);
    const auto& best = stored.value();
    return best && best->terms.road == trial.terms.road && best->terms.laps == trial.terms.laps
               ? best
               : std::nullopt;
}

void recordBestTime(const Trial& trial, const Ghost& run, Notices& notices) {
    const base::FolderLock lock(trial.file.parent_path());
    const auto stored = storedBestTime(trial);
    const auto& best = stored.value();
    if (best && !best->isBeatenBy(run.ticks, trial.terms)) return;
    if (best && best->terms != trial.terms) {
        copyAside(stored.file(), "earlier",
                  fmt::format("{}: the road or the rules have changed since this time was set",
                              base::pathText(stored.file())),
                  notices);
    }
    stored.replace({trial.terms, base::today(), run}, 2, notices);
}

std::optional<race::MedalTimes> medalTimesOf(const Run& run, const race::Rules& rules) {
    const race::RaceState& state = run.state;
    if (!isOnStockCircuit(state) || state.circuit->number > rules.circuitCount()) return run.medalSeconds;
    const race::Track track = circuitTrack(rules, *state.circuit, state.level, state.seed);
    // A save may hold the circuit as an earlier release had it.
    const bool isAsTimed = track.laps == state.laps && track.lap().digest() == state.road.lap(0).digest();
    return isAsTimed ? track.medalSeconds : std::nullopt;
}

} // namespace pothole::storage
