#include "pothole/race/track_file.hpp"

#include "pothole/base/text.hpp"
#include "track_fields.hpp"
#include "traffic.hpp"

#include <fmt/format.h>

namespace pothole::race {
namespace {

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
    trackHeadFields(io, track);
    lapFields(io, track.sections, track.items);
    if constexpr (base::Reading<Io>) io.ignore(editorKey);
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

void tidyName(Track& track, const std::filesystem::path& file) {
    track.name = base::excerpt(track.name, track.name.size()); // Whole, but without control characters.
    if (base::trim(track.name).empty())
        track.name = base::composeAccents(base::excerpt(base::pathText(file.stem())));
}

Track readTrack(const std::filesystem::path& file, std::vector<std::string>& warnings) {
    Track track = parseTrack(base::readTextFile(file, trackSizeLimit), base::pathText(file), warnings);
    tidyName(track, file);
    return track;
}

std::string trackJson(const Track& track) {
    return base::FieldWriter::write(track, 2);
}

} // namespace pothole::race
