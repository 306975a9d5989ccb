#pragma once

#include "editor/draft_file.hpp"
#include "support/files.hpp"

namespace pothole::editor {

inline const race::Rules& rules() {
    static const race::Rules loaded = race::loadRules(test::assetFolder());
    return loaded;
}

inline Draft stockDraft(int number) {
    return draftOf(rules().circuits.at(static_cast<std::size_t>(number - 1)));
}

inline Draft reopened(std::string_view text) {
    std::vector<std::string> warnings;
    Draft draft = parseDraft(text, "draft", rules(), warnings);
    if (!warnings.empty()) throw base::Error(warnings.front());
    return draft;
}

/// As the game reads it. Throws its refusal, or its first warning.
inline race::Track asRaced(std::string_view text) {
    std::vector<std::string> warnings;
    race::Track track = race::parseTrack(text, "track", warnings);
    if (!warnings.empty()) throw base::Error(warnings.front());
    return track;
}

/// The oval with snow piles from side to side at each of these distances.
inline Draft walledOval(std::initializer_list<int> distances) {
    Draft draft = ovalDraft(rules());
    for (const int at : distances) {
        for (Fixed lane = -2; lane <= 2; lane += 0.4_fx)
            draft.track.items.push_back({race::ItemKind::SnowPile, at, lane});
    }
    return draft;
}

} // namespace pothole::editor
