#pragma once

#include "document.hpp"

/// Looks through the player's track files. One that the editor cannot open is passed over.
namespace pothole::editor {

/// The file that has this lap, either way round. Of several, one with this name.
std::optional<Document> ownTrackWith(const race::Lap& lap, std::string_view name,
                                     const storage::DataFolder& folder, const race::Rules& rules);

/// `wanted`, with a number after it if a file has that name or it is `taken`.
std::string unusedName(const std::string& wanted, std::vector<std::string> taken,
                       const storage::DataFolder& folder, const race::Rules& rules);

} // namespace pothole::editor
