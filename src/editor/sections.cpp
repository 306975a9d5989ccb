#include "sections.hpp"

#include "race/lap_faults.hpp"

namespace pothole::editor {

using race::Section;

namespace {

Fixed turnWithin(const Section& section, Fixed metres) {
    return roundTo(toFixed(toDouble(section.turn) * toDouble(metres) / toDouble(section.length)), finestTurn);
}

/// A landmark stands once for each section that names it, so of a row of them only the longest keeps it.
void dropRepeatedLandmarks(std::vector<Section>& sections) {
    for (auto first = sections.begin(); first != sections.end();) {
        const auto last = std::find_if(
            first, sections.end(), [&](const Section& other) { return other.landmark != first->landmark; });
        const auto longest = std::ranges::max_element(first, last, {}, &Section::length);
        for (; first != last; ++first) {
            if (first != longest) first->landmark.reset();
        }
    }
}

} // namespace

Fixed lengthOf(std::span<const Section> sections) {
    Fixed length;
    for (const Section& section : sections) length += section.length;
    return length;
}

std::size_t cutAt(std::vector<Section>& sections, Fixed at) {
    std::size_t index = 0;
    for (; index < sections.size() && at >= sections[index].length; ++index) at -= sections[index].length;
    if (index == sections.size() || at < race::shortestCircuitSection) return index;
    Section& rest = sections[index];
    if (rest.length - at < race::shortestCircuitSection) return index + 1;
    const Section head = withShapeOf(rest, {.length = at, .turn = turnWithin(rest, at)});
    rest.length -= head.length;
    rest.turn -= head.turn;
    sections.insert(sections.begin() + static_cast<std::ptrdiff_t>(index), head);
    return index + 1;
}

void joinAlike(std::vector<Section>& sections) {
    std::vector<Section> joined;
    for (const Section& section : sections) {
        if (!joined.empty() && withShapeOf(joined.back(), section) == section) {
            Section& last = joined.back();
            const Section both{.length = last.length + section.length, .turn = last.turn + section.turn};
            if (abs(turnWithin(both, last.length) - last.turn) <= finestTurn * 2 && abs(both.turn) <= 360) {
                last = withShapeOf(last, both);
                continue;
            }
        }
        joined.push_back(section);
    }
    dropRepeatedLandmarks(joined);
    sections = std::move(joined);
}

std::vector<Section> arcsOf(std::span<const Section> sections) {
    std::vector<Section> arcs;
    for (const Section& section : sections) arcs.push_back(withShapeOf({}, section));
    joinAlike(arcs);
    return arcs;
}

Section withShapeOf(Section section, const Section& shape) {
    section.length = shape.length;
    section.turn = shape.turn;
    return section;
}

void paintStretch(std::vector<Section>& sections, Stretch stretch, const Paint& paint) {
    const Fixed length = lengthOf(sections);
    for (const Stretch part : {stretch, Stretch{0, stretch.to - length}}) {
        if (part.to <= part.from) continue;
        const std::size_t first = cutAt(sections, part.from);
        const std::size_t end = cutAt(sections, part.to);
        for (std::size_t index = first; index < end; ++index) paint(sections[index]);
    }
    joinAlike(sections);
}

Stretch runAround(std::span<const Section> sections, Fixed at,
                  const std::function<bool(const Section&)>& belongs) {
    Stretch run;
    for (const Section& section : sections) {
        if (!belongs(section)) {
            if (run.to > at) break;
            run.from = run.to + section.length;
        }
        run.to += section.length;
    }
    return run;
}

} // namespace pothole::editor
