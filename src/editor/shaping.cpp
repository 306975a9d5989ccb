#include "shaping.hpp"

#include "curve.hpp"
#include "pothole/race/circuit.hpp"
#include "sections.hpp"
#include "spans.hpp"

#include <set>

namespace pothole::editor {
namespace {

/// The index so many steps on, round the lap.
std::size_t stepped(const std::vector<Span>& spans, std::size_t point, int steps) {
    return static_cast<std::size_t>(static_cast<std::ptrdiff_t>(point) + std::ssize(spans) + steps) %
           spans.size();
}

double naturalHeadingAt(const std::vector<Span>& spans, std::size_t point) {
    return naturalHeading(spans[stepped(spans, point, -1)].start.spot, spans[point].start.spot,
                          spans[stepped(spans, point, 1)].start.spot);
}

/// Lays anew the spans that begin or end at any of these points.
bool relayAround(std::vector<Span>& spans, const std::set<std::size_t>& points, double freedom) {
    for (std::size_t index = 0; index < spans.size(); ++index) {
        const std::size_t next = stepped(spans, index, 1);
        const bool isTouched = points.contains(index) || points.contains(next);
        if (isTouched && !relay(spans[index], spans[next].start, freedom)) return false;
    }
    return true;
}

/// A grid wants a straight. A point is put there, and the lap turned to start at it.
std::optional<Draft> startingOnLongestStraight(const Draft& draft) {
    const auto straightness = [](const race::Section& section) {
        return toDouble(section.length) / (1 + toDouble(abs(section.turn)) / 10);
    };
    const auto& sections = draft.track.sections;
    const auto best = std::ranges::max_element(sections, {}, straightness);
    const Fixed at = lengthOf({sections.begin(), best}) + roundTo(best->length / 2, millimetre);
    const auto marked = withPointAt(draft, at);
    return marked ? startingAt(*marked, marked->spanAt(at)) : draft;
}

} // namespace

std::optional<Draft> draftThrough(std::span<const Spot> spots) {
    if (spots.size() < fewestPoints) return std::nullopt;
    std::vector<Span> spans;
    std::set<std::size_t> all;
    for (const Spot spot : spots) {
        all.insert(spans.size());
        spans.push_back({.start = {spot}, .sections = {{.length = shortestSpan}}});
    }
    for (const std::size_t point : all) spans[point].start.heading = naturalHeadingAt(spans, point);
    if (!relayAround(spans, all, 1)) return std::nullopt;
    const auto draft = withSpans({}, std::move(spans));
    return draft ? startingOnLongestStraight(*draft) : std::nullopt;
}

std::optional<Draft> withPointMoved(const Draft& draft, std::size_t point, Spot to) {
    // A nudge keeps the character that the road has. The further the point goes, the more it is drawn afresh.
    constexpr double metresToFreedom = 150;
    const std::vector<Span> before = spansOf(draft);
    const double freedom = std::min(1.0, abs(to - before[point].start.spot) / metresToFreedom);
    std::vector<Span> spans = before;
    spans[point].start.spot = to;
    const std::set turned{stepped(spans, point, -1), point, stepped(spans, point, 1)};
    for (const std::size_t index : turned) {
        const double quirk =
            std::remainder(before[index].start.heading - naturalHeadingAt(before, index), 360 * degree);
        spans[index].start.heading = naturalHeadingAt(spans, index) + quirk * (1 - freedom);
    }
    return relayAround(spans, turned, freedom) ? withSpans(draft, std::move(spans)) : std::nullopt;
}

std::optional<Draft> withPointAt(Draft draft, Fixed at) {
    const std::size_t span = draft.spanAt(at);
    if (std::min(at - draft.points[span], draft.endOfSpan(span) - at) < shortestSpan * 3) return std::nullopt;
    draft.points.insert(draft.points.begin() + static_cast<std::ptrdiff_t>(span) + 1, at);
    return draft;
}

std::optional<Draft> withoutPoint(const Draft& draft, std::size_t point) {
    if (draft.points.size() <= fewestPoints) return std::nullopt;
    // The start line moves on to the next point.
    std::optional<Draft> fewer = point == 0 ? startingAt(draft, 1) : draft;
    if (!fewer) return std::nullopt;
    if (point == 0) point = draft.points.size() - 1;
    fewer->points.erase(fewer->points.begin() + static_cast<std::ptrdiff_t>(point));
    std::vector<Span> spans = spansOf(*fewer);
    const std::set neighbours{point - 1, point % spans.size()};
    for (const std::size_t index : neighbours) spans[index].start.heading = naturalHeadingAt(spans, index);
    return relayAround(spans, neighbours, 1) ? withSpans(*fewer, std::move(spans)) : std::nullopt;
}

std::optional<Draft> startingAt(const Draft& draft, std::size_t point) {
    std::vector<Span> spans = spansOf(draft);
    std::ranges::rotate(spans, spans.begin() + static_cast<std::ptrdiff_t>(point));
    return withSpans(draft, std::move(spans));
}

std::optional<Draft> turnedRound(Draft draft) {
    const Fixed length = draft.length();
    draft.track = reversed(std::move(draft.track));
    draft.start.heading += 180 * degree;
    std::reverse(draft.points.begin() + 1, draft.points.end());
    for (Fixed& point : std::span(draft.points).subspan(1)) point = length - point;
    return withSpans(draft, spansOf(draft));
}

} // namespace pothole::editor
