#pragma once

#include "draft.hpp"
#include "race/track_fields.hpp"

/// A draft as a track file. Its points are in a key that the rules ignore.
namespace pothole::editor {

/// Any track file, even one whose lap cannot be raced. Throws base::Error.
race::Track parseUncheckedTrack(std::string_view text, const std::string& source,
                                std::vector<std::string>* warnings = nullptr);

/// Throws base::Error unless it is a closed circuit. Points that are missing, or no longer fit the road, are
/// found afresh.
Draft parseDraft(std::string_view text, const std::string& source, const race::Rules& rules,
                 std::vector<std::string>& warnings);

std::string draftJson(const Draft& draft, bool onOneLine = false);

} // namespace pothole::editor
