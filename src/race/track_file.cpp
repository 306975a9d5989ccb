#include "pothole/race/track_file.hpp"

#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/road_fields.hpp"
#include "traffic.hpp"

#include <fmt/core.h>

namespace pothole::race {
namespace {

constexpr int trackFormat = 1;
constexpr std::size_t trackSizeLimit = 8 * base::mebibyte;

// Bounds the work of one tick and one frame.
constexpr Fixed crowdSpan = 20;
constexpr std::size_t crowdLimit = 200;

/// The first place at which too many vehicles stand within the stretch that a car keeps awake. The lap
/// repeats, so a short one counts several times over.
std::optional<Fixed> whereTrafficOverflows(const Track& track) {
    const Lap lap(track.sections, track.items);
    std::vector<Fixed> places;
    for (const Item& item : lap.items()) {
        if (item.kind == ItemKind::Traffic) places.push_back(item.at);
    }
    for (std::size_t first = 0; first < places.size(); ++first) {
        const std::size_t last = first + maxVehicles;
        const Fixed lastAt =
            places[last % places.size()] + lap.length() * static_cast<int>(last / places.size());
        if (lastAt - places[first] <= trafficKeptBehind + trafficKeptAhead) return places[first];
    }
    return std::nullopt;
}

} // namespace

std::string lapProblem(const std::vector<Section>& sections, const std::vector<Item>& items) {
    Fixed length;
    for (const Section& section : sections) length += section.length;
    if (length < shortestLap || length > longestLap) {
        return fmt::format("sections: their lengths add up to {} m, but a lap must be from {} to {} m",
                           toString(length), toString(shortestLap), toString(longestLap));
    }
    std::vector<Fixed> places;
    for (const Item& item : items) {
        if (item.at > length) {
            return fmt::format("items[{}].at: {} is past the end of the lap, which is {} m long",
                               places.size(), toString(item.at), toString(length));
        }
        places.push_back(item.at);
    }
    std::ranges::sort(places);
    for (std::size_t i = crowdLimit; i < places.size(); ++i) {
        if (places[i] - places[i - crowdLimit] <= crowdSpan) {
            return fmt::format("items: more than {} stand within {} m, near {} m", crowdLimit,
                               toString(crowdSpan), toString(places[i]));
        }
    }
    return "";
}

template <class Io>
// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(Io& io, Track& track) {
    io.format(trackFormat);
    io.withDefault("name", track.name);
    io.withDefault("laps", track.laps, 1, maxLaps);
    io("level", track.level, 1, 1000);
    io("seed", track.seed, 0, maxSeed);
    lapFields(io, track.sections, track.items);
}

Track parseTrack(std::string_view text, const std::string& source, std::vector<std::string>& warnings) {
    auto track = base::readFields<Track>(base::JsonValue::parse(text, source), &warnings);
    if (const auto at = whereTrafficOverflows(track)) {
        warnings.push_back(fmt::format("{}: items: more than {} vehicles could be on the road at once, from "
                                       "{} m on; any more than that are left out",
                                       source, maxVehicles, toString(*at)));
    }
    return track;
}

Track readTrack(const std::filesystem::path& file, std::vector<std::string>& warnings) {
    Track track = parseTrack(base::readTextFile(file, trackSizeLimit), base::pathText(file), warnings);
    track.name = base::excerpt(track.name, track.name.size()); // Whole, but without control characters.
    if (base::trim(track.name).empty()) track.name = base::excerpt(base::pathText(file.stem()));
    return track;
}

std::string trackJson(const Track& track) {
    return base::FieldWriter::write(track, 2);
}

} // namespace pothole::race
