#include "own_tracks.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/circuit.hpp"

#include <algorithm>

namespace pothole::editor {
namespace {

std::optional<Document> openIfReadable(const std::filesystem::path& file, const race::Rules& rules) {
    try {
        storage::Notices toldInTheLists;
        return Document::open(file, rules, toldInTheLists);
    } catch (const base::Error&) {
        return std::nullopt;
    }
}

} // namespace

std::optional<Document> ownTrackWith(const race::Lap& lap, std::string_view name,
                                     const storage::DataFolder& folder, const race::Rules& rules) {
    std::optional<Document> found;
    for (const auto& file : base::listFolder(folder.tracks(), ".json")) {
        auto document = openIfReadable(file, rules);
        if (!document) continue;
        const race::Track& track = document->draft().track;
        if (track.lap().digest() != lap.digest() && reversed(track).lap().digest() != lap.digest()) continue;
        if (track.name == name) return document;
        if (!found) found = std::move(document);
    }
    return found;
}

std::string unusedName(const std::string& wanted, std::vector<std::string> taken,
                       const storage::DataFolder& folder, const race::Rules& rules) {
    constexpr std::size_t longestStem = 21; // Leaves room for the number in a name that can be typed.
    for (const auto& file : base::listFolder(folder.tracks(), ".json")) {
        if (const auto document = openIfReadable(file, rules)) taken.push_back(document->draft().track.name);
    }
    std::string name = wanted;
    for (int number = 2; std::ranges::find(taken, name) != taken.end(); ++number)
        name = fmt::format("{} {}", base::excerpt(wanted, longestStem), number);
    return name;
}

} // namespace pothole::editor
