#include "draft_file.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "race/lap_faults.hpp"

namespace pothole::editor {

/// What the editor adds to a track file.
struct Handles {
    Fixed heading; ///< Of the start line on the plan, in degrees.
    std::vector<Fixed> points;
};

struct DraftFile {
    race::Track track;
    Handles handles;
};

template <class Io>
// NOLINTNEXTLINE(misc-use-internal-linkage): argument-dependent lookup has to find it.
void fields(Io& io, Handles& handles) {
    io.withDefault("heading", handles.heading, -180, 180);
    io("points", handles.points, base::Count{fewestPoints, race::maxSectionsPerLap}, 0, race::longestLap);
}

template <class Io>
// NOLINTNEXTLINE(misc-use-internal-linkage): as above.
void fields(Io& io, DraftFile& file) {
    race::trackHeadFields(io, file.track);
    io("sections", file.track.sections, base::Count{1, race::maxSectionsPerLap});
    io.withDefault("items", file.track.items, base::Count{0, race::maxItemsPerLap});
    if constexpr (base::Reading<Io>) {
        io.ignore(race::editorKey);
    } else {
        io(race::editorKey, file.handles);
    }
}

namespace {

void takeHandles(Draft& draft, const base::JsonValue& json) {
    const auto [heading, points] = base::readFields<Handles>(json);
    const auto areTooNear = [](Fixed one, Fixed next) { return next - one < shortestSpan; };
    if (points.front() != 0 || areTooNear(points.back(), draft.length()) ||
        std::ranges::adjacent_find(points, areTooNear) != points.end())
        json.fail("its points do not fit the road");
    draft.points = points;
    draft.start.heading = toDouble(heading) * degree;
}

} // namespace

race::Track parseUncheckedTrack(std::string_view text, const std::string& source,
                                std::vector<std::string>* warnings) {
    return base::readFields<DraftFile>(base::JsonValue::parse(text, source), warnings).track;
}

Draft parseDraft(std::string_view text, const std::string& source, const race::Rules& rules,
                 std::vector<std::string>& warnings) {
    const auto json = base::JsonValue::parse(text, source);
    race::Track track = base::readFields<DraftFile>(json, &warnings).track;
    if (!track.isCircuit()) json.fail("this is an open road, and the editor draws only circuits");
    for (const race::LapFault& fault : lapFaults(track.sections, track.items)) {
        if (fault.kind == race::FaultKind::Malformed) json.fail(fault.message);
    }
    findPlace(track, rules, source);
    track.name = base::excerpt(track.name, track.name.size());
    Draft draft = draftOf(std::move(track));
    try {
        if (const auto handles = json.find(race::editorKey)) takeHandles(draft, *handles);
    } catch (const base::Error& error) {
        warnings.emplace_back(error.what());
    }
    return draft;
}

std::string draftJson(const Draft& draft, bool onOneLine) {
    const Fixed heading = roundTo(toFixed(std::remainder(draft.start.heading / degree, 360)), 0.01_fx);
    return base::FieldWriter::write(DraftFile{draft.track, {heading, draft.points}}, onOneLine ? 0 : 2);
}

} // namespace pothole::editor
