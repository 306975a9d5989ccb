#include "pothole/race/circuit.hpp"

#include "lap_faults.hpp"
#include "pothole/base/fixed_math.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace pothole::race {
namespace {

constexpr Fixed closingMetres = 1;
constexpr Fixed closingDegrees = 1;
constexpr Fixed sampleSpacing = 4;
constexpr Fixed vergeAndBarrier = 0.5_fx; ///< Lanes.

/// From the road's middle to the back of its barrier, in metres.
Fixed reachOf(int lanes) {
    return (Fixed(lanes) / 2 + vergeAndBarrier) * laneWidth;
}

Fixed metresBetween(const PlanePoint& a, const PlanePoint& b) {
    // In tens of metres where it is far, so that the squares stay within range.
    const int unit = std::max(abs(a.x - b.x), abs(a.y - b.y)) > 1000 ? 10 : 1;
    const Fixed x = (a.x - b.x) / unit;
    const Fixed y = (a.y - b.y) / unit;
    return base::squareRoot(x * x + y * y) * unit;
}

std::string tenths(Fixed value) {
    return toString(roundTo(value, 0.1_fx));
}

std::string malformedSection(const Section& section, std::size_t index, Fixed at) {
    if (section.bend != 0)
        return fmt::format("sections[{}], at {} m: a circuit has turns, and cannot have a bend as well",
                           index, tenths(at));
    if (section.length >= shortestCircuitSection) return "";
    return fmt::format("sections[{}], at {} m: a section of a circuit must be at least {} m long", index,
                       tenths(at), toString(shortestCircuitSection));
}

std::string tightSection(const Section& section, std::size_t index, Fixed at) {
    const Fixed angle = base::radians(abs(section.turn));
    const Fixed least = tightestRadius(section.lanes);
    if (section.length >= angle * least) return "";
    return fmt::format("sections[{}], at {} m: it turns too tightly, on a radius of {} m where {} lanes need "
                       "{} m; make it {} m longer",
                       index, tenths(at), tenths(section.length / angle), section.lanes, tenths(least),
                       tenths(angle * least - section.length + 0.05_fx));
}

std::string closingProblem(const std::vector<Section>& sections, Fixed length) {
    const PlanePoint end = endOf(sections);
    const Fixed headingOff = end.heading - roundTo(end.heading, 360);
    if (abs(headingOff) > closingDegrees) {
        return fmt::format("sections: the lap does not close: at its end, {} m, it heads {}° off its start, "
                           "since its turns add up to {}°",
                           tenths(length), tenths(abs(headingOff)), tenths(end.heading));
    }
    const Fixed missed = metresBetween(end, {});
    if (missed <= closingMetres) return "";
    return fmt::format("sections: the lap does not close: at its end, {} m, it is {} m from its start ({} m "
                       "ahead of it and {} m to its right)",
                       tenths(length), tenths(missed), tenths(end.y), tenths(end.x));
}

struct Sample {
    PlanePoint point;
    Fixed at;
    Fixed reach;
    std::size_t section;
};

std::vector<Sample> samplesOf(const std::vector<Section>& sections) {
    std::vector<Sample> samples;
    PlanePoint start;
    Fixed at;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const Section& section = sections[index];
        const int pieces = wholeTimes(section.length, sampleSpacing) + 1;
        for (int piece = 0; piece < pieces; ++piece) {
            const Fixed into = section.length * piece / pieces;
            samples.push_back({driveOn(start, into, section.turn * piece / pieces), at + into,
                               reachOf(section.lanes), index});
        }
        start = driveOn(start, section.length, section.turn);
        at += section.length;
    }
    return samples;
}

struct Overlap {
    Fixed depth;
    const Sample* one = nullptr;
    const Sample* other = nullptr;
};

/// Where a later stretch runs furthest into this sample's. Its depth is 0 if none does.
Overlap deepestOverlap(const std::vector<Sample>& samples, std::size_t index, Fixed length) {
    const Sample& one = samples[index];
    Overlap deepest;
    for (std::size_t j = index + 1; j < samples.size(); ++j) {
        const Sample& other = samples[j];
        // Nearer along the road than half a tightest turn, they are one stretch.
        if (std::min(other.at - one.at, length - other.at + one.at) <
            std::max(one.reach, other.reach) * base::fixedPi)
            continue;
        const Fixed apart = metresBetween(one.point, other.point);
        // The next few cannot be near enough either.
        j += static_cast<std::size_t>(std::max(0, wholeTimes(apart - 2 * reachOf(mostLanes), sampleSpacing)));
        const Fixed depth = one.reach + other.reach - apart;
        if (depth > deepest.depth) deepest = {depth, &one, &other};
    }
    return deepest;
}

std::string describe(const Overlap& overlap) {
    const auto& [depth, one, other] = overlap;
    const Fixed needed = one->reach + other->reach;
    return fmt::format("sections[{}], at {} m: the road crosses or runs into itself at {} m, in "
                       "sections[{}]: the middles are {} m apart, and need {} m",
                       one->section, tenths(one->at), tenths(other->at), other->section,
                       tenths(needed - depth), tenths(needed));
}

/// One for each stretch that another runs into, the deepest first.
void addOverlaps(std::vector<LapFault>& faults, const std::vector<Section>& sections, Fixed length) {
    const std::vector<Sample> samples = samplesOf(sections);
    std::multimap<Fixed, LapFault, std::greater<>> byDepth;
    for (std::size_t index = 0; index < samples.size(); ++index) {
        const Fixed from = samples[index].at;
        Overlap deepest;
        for (; index < samples.size(); ++index) {
            const Overlap here = deepestOverlap(samples, index, length);
            if (here.depth == 0) break;
            if (here.depth > deepest.depth) deepest = here;
        }
        if (deepest.depth == 0) continue;
        const Fixed to = index < samples.size() ? samples[index].at : length;
        byDepth.emplace(deepest.depth, LapFault{FaultKind::Crossing, from, to, describe(deepest)});
    }
    for (const auto& [depth, fault] : byDepth) faults.push_back(fault);
}

Side opposite(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

} // namespace

PlanePoint driveOn(const PlanePoint& from, Fixed length, Fixed turn) {
    const Fixed chord = length * base::chordShare(turn);
    const Fixed heading = from.heading + turn / 2;
    return {from.x + chord * base::sine(heading), from.y + chord * base::cosine(heading),
            from.heading + turn};
}

PlanePoint endOf(const std::vector<Section>& sections) {
    PlanePoint point;
    for (const Section& section : sections) point = driveOn(point, section.length, section.turn);
    return point;
}

Fixed tightestRadius(int lanes) {
    return reachOf(lanes) + 1.5_fx;
}

std::vector<LapFault> circuitFaults(const std::vector<Section>& sections) {
    std::vector<LapFault> faults;
    const auto add = [&](FaultKind kind, Fixed from, Fixed to, std::string message) {
        if (!message.empty()) faults.push_back({kind, from, to, std::move(message)});
    };
    Fixed length;
    for (std::size_t index = 0; index < sections.size(); ++index) {
        const Section& section = sections[index];
        const Fixed at = std::exchange(length, length + section.length);
        add(FaultKind::Malformed, at, length, malformedSection(section, index, at));
        add(FaultKind::TooTight, at, length, tightSection(section, index, at));
    }
    if (length > longestCircuit) {
        add(FaultKind::Malformed, longestCircuit, length,
            fmt::format("sections: their lengths add up to {} m, but a circuit is at most {} m long",
                        tenths(length), toString(longestCircuit)));
        return faults;
    }
    add(FaultKind::Malformed, length, length, closingProblem(sections, length));
    if (std::ranges::count(faults, FaultKind::Malformed, &LapFault::kind) == 0)
        addOverlaps(faults, sections, length);
    return faults;
}

std::string circuitProblem(const std::vector<Section>& sections) {
    const std::vector<LapFault> faults = circuitFaults(sections);
    return faults.empty() ? "" : faults.front().message;
}

Track reversed(Track track) {
    Fixed length;
    std::ranges::reverse(track.sections);
    for (Section& section : track.sections) {
        length += section.length;
        section.turn = -section.turn;
        section.bend = -section.bend;
        if (section.water) section.water->lane = -section.water->lane;
        if (!section.island) continue;
        section.island->strip.lane = -section.island->strip.lane;
        if (auto& side = section.island->roughSide) side = opposite(*side);
    }
    for (Item& item : track.items) {
        item.at = length - item.at;
        item.lane = -item.lane;
        if (item.toLane) item.toLane = -*item.toLane;
        if (isCrossing(item.kind)) item.from = opposite(item.from);
        if (item.only) item.only = item.only == Direction::Forward ? Direction::Reverse : Direction::Forward;
    }
    std::swap(track.medalSeconds, track.reverseMedalSeconds);
    return track;
}

} // namespace pothole::race
