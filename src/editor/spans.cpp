#include "spans.hpp"

#include "curve.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/race/road_fields.hpp"
#include "race/lap_faults.hpp"
#include "sections.hpp"

namespace pothole::editor {

using race::Section;

namespace {

Pose poseAfter(Pose pose, const std::vector<Section>& sections) {
    for (const Section& section : sections) pose = pose.after(section);
    return pose;
}

/// With room to spare within what the game accepts.
bool meets(const Pose& end, const Pose& start) {
    return abs(end.spot - start.spot) < 0.6 && std::abs(arg(end.ahead() / start.ahead())) < 0.5 * degree;
}

} // namespace

std::vector<Span> spansOf(const Draft& draft) {
    std::vector<Section> rest = draft.track.sections;
    std::vector<Span> spans;
    std::vector<Fixed> starts{0};
    Pose pose = draft.start;
    for (std::size_t point = 0; point < draft.points.size(); ++point) {
        const bool isLast = point + 1 == draft.points.size();
        const auto count = static_cast<std::ptrdiff_t>(
            isLast ? rest.size() : cutAt(rest, draft.points[point + 1] - starts.back()));
        const Span& span = spans.emplace_back(Span{pose, {rest.begin(), rest.begin() + count}});
        rest.erase(rest.begin(), rest.begin() + count);
        pose = poseAfter(pose, span.sections);
        if (!isLast) starts.push_back(starts.back() + lengthOf(span.sections));
    }
    for (std::size_t item = 0; item < draft.track.items.size(); ++item) {
        const Fixed at = draft.track.items[item].at;
        const auto span = static_cast<std::size_t>(std::ranges::upper_bound(starts, at) - starts.begin()) - 1;
        spans[span].loads.push_back({item, at - starts[span]});
    }
    return spans;
}

bool relay(Span& span, const Pose& end, double freedom) {
    if (abs(end.spot - span.start.spot) < 2 * toDouble(shortestSpan)) return false;
    const Tangents natural = naturalTangents(span.start, end);
    const Tangents before = tangentsOf(span.sections).value_or(natural);
    std::vector<Section> laid = curveBetween(span.start, end,
                                             {std::lerp(before.leaving, natural.leaving, freedom),
                                              std::lerp(before.arriving, natural.arriving, freedom)});
    const auto isSliver = [](const Section& section) {
        return section.length < race::shortestCircuitSection;
    };
    if (std::ranges::any_of(laid, isSliver) || !meets(poseAfter(span.start, laid), end)) return false;

    const Fixed length = lengthOf(laid);
    const double stretch = toDouble(length) / toDouble(lengthOf(span.sections));
    const auto moved = [&](Fixed at) {
        return std::min(length, roundTo(toFixed(toDouble(at) * stretch), 0.01_fx));
    };
    Fixed at;
    for (const Section& old : span.sections) {
        // Each paints all that is left, so that no sliver goes without.
        const std::size_t first = cutAt(laid, moved(at));
        for (Section& shape : std::span(laid).subspan(first)) shape = withShapeOf(old, shape);
        at += old.length;
    }
    for (Span::Load& load : span.loads) load.at = moved(load.at);
    span.sections = std::move(laid);
    return true;
}

std::optional<Draft> withSpans(Draft draft, std::vector<Span> spans) {
    draft.start = spans.front().start;
    Pose pose = draft.start;
    for (Span& span : spans) pose = poseAfter(span.start = pose, span.sections);
    if (!meets(pose, draft.start) && !relay(spans.back(), draft.start, 0)) return std::nullopt;

    std::vector<Section>& sections = draft.track.sections;
    sections.clear();
    draft.points.clear();
    Fixed at;
    for (const Span& span : spans) {
        if (lengthOf(span.sections) < shortestSpan) return std::nullopt;
        draft.points.push_back(at);
        for (const Span::Load& load : span.loads) draft.track.items[load.item].at = at + load.at;
        sections.insert(sections.end(), span.sections.begin(), span.sections.end());
        at += lengthOf(span.sections);
    }
    joinAlike(sections);
    if (at < race::shortestLap || at > race::longestCircuit || sections.size() > race::maxSectionsPerLap)
        return std::nullopt;
    return draft;
}

} // namespace pothole::editor
