#include "draft.hpp"

#include "sections.hpp"

#include <tuple>

namespace pothole::editor {
namespace {

std::vector<Fixed> pointsAtApexes(const std::vector<race::Section>& sections) {
    constexpr Fixed leastApart = 30;
    constexpr Fixed mostTurnPerPoint = 200;
    const Fixed length = lengthOf(sections);
    std::vector<Fixed> points{0};
    Fixed at;
    for (const race::Section& arc : arcsOf(sections)) {
        const int count = arc.turn == 0 ? 0 : wholeTimes(abs(arc.turn), mostTurnPerPoint) + 1;
        for (int index = 0; index < count; ++index) {
            const Fixed apex = roundTo(at + arc.length * (2 * index + 1) / (2 * count), millimetre);
            if (std::min(apex - points.back(), length - apex) >= leastApart) points.push_back(apex);
        }
        at += arc.length;
    }
    return points.size() >= fewestPoints ? points : std::vector<Fixed>{0, length / 3, length * 2 / 3};
}

bool isWiderThanTall(const std::vector<race::Section>& sections) {
    std::vector<Spot> spots;
    Pose pose;
    for (const race::Section& section : sections) {
        spots.push_back(pose.along(section, toDouble(section.length) / 2).spot);
        pose = pose.after(section);
        spots.push_back(pose.spot);
    }
    const auto [left, right] = std::ranges::minmax(spots, {}, [](Spot spot) { return spot.real(); });
    const auto [top, bottom] = std::ranges::minmax(spots, {}, [](Spot spot) { return spot.imag(); });
    return (right - left).real() >= (bottom - top).imag();
}

} // namespace

Fixed Draft::length() const {
    return lengthOf(track.sections);
}

std::size_t Draft::spanAt(Fixed at) const {
    return static_cast<std::size_t>(std::upper_bound(points.begin() + 1, points.end(), at) - points.begin()) -
           1;
}

Fixed Draft::endOfSpan(std::size_t point) const {
    return point + 1 < points.size() ? points[point + 1] : length();
}

bool Draft::hasRaceOf(const Draft& other) const {
    return track.sections == other.track.sections && track.items == other.track.items &&
           track.laps == other.track.laps;
}

bool Draft::operator==(const Draft& other) const {
    const auto restOf = [](const Draft& draft) {
        const race::Track& its = draft.track;
        return std::tie(draft.points, draft.start, its.name, its.level, its.seed, its.place, its.medalSeconds,
                        its.reverseMedalSeconds);
    };
    return hasRaceOf(other) && restOf(*this) == restOf(other);
}

Draft draftOf(race::Track track) {
    Draft draft{.track = std::move(track)};
    draft.points = pointsAtApexes(draft.track.sections);
    if (!isWiderThanTall(draft.track.sections)) draft.start.heading = -90 * degree;
    return draft;
}

Draft ovalDraft(const race::Rules& rules) {
    const race::Section halfCircle{.length = 376.991_fx, .turn = 180};
    Draft draft{
        .track = {.sections = {{.length = 170}, halfCircle, {.length = 340}, halfCircle, {.length = 170}}},
        .points = {0, 264.248_fx, 452.743_fx, 716.991_fx, 981.239_fx, 1169.734_fx}};
    setPlace(draft, rules, 1);
    return draft;
}

void setPlace(Draft& draft, const race::Rules& rules, int level) {
    const race::Level& from = rules.level(draft.level());
    const race::Level& to = rules.level(level);
    for (race::Section& section : draft.track.sections) {
        if (section.environment == from.home) section.environment = to.home;
        if (section.landmark == from.landmark) section.landmark = to.landmark;
    }
    draft.track.level = level;
    draft.track.place = to.id;
}

} // namespace pothole::editor
