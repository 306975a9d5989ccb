#include "ghost_file.hpp"

#include "base/digest_field.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/state.hpp"
#include "stored_file.hpp"

namespace pothole::storage {
namespace {

constexpr int ghostFormat = 1;
constexpr std::size_t ghostSizeLimit = 4 * base::mebibyte;

/// Two lists of numbers take half the room of a list of objects.
template <class Io>
void ghostFields(Io& io, Ghost& ghost) {
    std::vector<base::Fixed> distances;
    std::vector<base::Fixed> lanes;
    for (const Ghost::Sample& sample : ghost.samples) {
        distances.push_back(sample.distance);
        lanes.push_back(sample.lane);
    }
    io("model", ghost.model, 32);
    base::digestField(io, "road", ghost.road);
    base::digestField(io, "rules", ghost.rules);
    io("ticks", ghost.ticks, 0, race::maxTicks);
    io("distances", distances, base::Count{0, Ghost::maxSamples}, 0, Ghost::farthest);
    io("lanes", lanes, base::Count{distances.size(), distances.size()}, -4, 4);
    ghost.samples.clear();
    for (std::size_t i = 0; i < distances.size(); ++i) ghost.samples.push_back({distances[i], lanes[i]});
}

struct GhostFile {
    Ghost ghost;
};

template <class Io>
void fields(Io& io, GhostFile& file) {
    io.format(ghostFormat);
    ghostFields(io, file.ghost);
    io.require(file.ghost.ticks > 0 && !file.ghost.samples.empty(), "the ghost has not driven yet");
}

StoredFile<GhostFile> storedGhost(const DataFolder& folder, int stage) {
    return {folder.ghost(stage), ghostFormat, ghostSizeLimit};
}

} // namespace

void fields(base::FieldReader& io, Ghost& ghost) {
    ghostFields(io, ghost);
}

void fields(base::FieldWriter& io, Ghost& ghost) {
    ghostFields(io, ghost);
}

std::optional<Ghost> loadGhost(const DataFolder& folder, int stage, Notices& notices) {
    const auto stored = storedGhost(folder, stage);
    stored.report(notices);
    if (!stored.value()) return std::nullopt;
    return stored.value()->ghost;
}

void keepFasterGhost(const DataFolder& folder, int stage, const Ghost& ghost, Notices& notices) {
    const auto stored = storedGhost(folder, stage);
    const Ghost* kept = stored.value() ? &stored.value()->ghost : nullptr;
    const bool isOfAnotherRoad = kept != nullptr && kept->road && ghost.road && kept->road != ghost.road;
    if (kept == nullptr || isOfAnotherRoad || ghost.ticks <= kept->ticks) stored.replace({ghost}, 1, notices);
}

} // namespace pothole::storage
