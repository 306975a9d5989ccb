// For libFuzzer: whatever is pasted is refused, or opens as a draft that can be laid out, dragged and shared
// again. The input is tried as the pasted text, and also as the track file within one, which a checksum would
// otherwise keep the fuzzer from reaching.
#include "editor/draft_file.hpp"
#include "editor/plan.hpp"
#include "editor/shaping.hpp"
#include "editor/share_text.hpp"
#include "pothole/base/error.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pothole;
    static const race::Rules rules = race::loadRules("assets");
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    std::vector<std::string> warnings;
    editor::Draft draft;
    try {
        draft = text.starts_with('{') ? editor::parseDraft(text, "fuzz", rules, warnings)
                                      : editor::parseShareText(text, rules, warnings);
    } catch (const base::Error&) {
        return 0;
    }
    const editor::Plan plan(draft);
    const std::size_t point = size % draft.points.size();
    draft = withPointMoved(draft, point, plan.spotOfPoint(point) + editor::Spot(20, 10)).value_or(draft);
    if (!editor::parseShareText(shareText(draft), rules, warnings).hasRaceOf(draft)) std::abort();
    return 0;
}
