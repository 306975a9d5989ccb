#include "pothole/race/track_file.hpp"

#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/race/road_fields.hpp"
#include "traffic.hpp"

#include <fmt/core.h>

namespace pothole::race {
namespace {

constexpr int newestTrackFormat = 2;
constexpr std::size_t trackSizeLimit = 8 * base::mebibyte;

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

template <class Io>
// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(Io& io, Track& track) {
    const bool isPlain = !needsFormatTwo(track.sections, track.items) && !track.place &&
                         !track.medalSeconds && !track.reverseMedalSeconds;
    io.format(isPlain && !base::Reading<Io> ? 1 : newestTrackFormat);
    if constexpr (base::Reading<Io>) io.keepToFormat(newestTrackFormat);
    io.withDefault("name", track.name);
    io.withDefault("laps", track.laps, 1, maxLaps);
    io("level", track.level, 1, 1000);
    io("seed", track.seed, 0, maxSeed);
    if (!io.isOlderThan(2)) {
        io("place", track.place);
        io("medal_seconds", track.medalSeconds, 1, 100'000);
        io("reverse_medal_seconds", track.reverseMedalSeconds, 1, 100'000);
    }
    lapFields(io, track.sections, track.items);
}

Lap Track::lap() const {
    std::vector<Item> standing = items;
    std::erase_if(standing, [](const Item& item) { return item.only == Direction::Reverse; });
    for (Item& item : standing) item.only.reset();
    return {sections, std::move(standing)};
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
    if (base::trim(track.name).empty())
        track.name = base::composeAccents(base::excerpt(base::pathText(file.stem())));
    return track;
}

std::string trackJson(const Track& track) {
    return base::FieldWriter::write(track, 2);
}

} // namespace pothole::race
