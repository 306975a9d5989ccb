#include "curve.hpp"

#include "sections.hpp"

namespace pothole::editor {

using race::Section;

namespace {

/// An arc's length over that of its two tangents.
double arcShare(double turn) {
    return turn == 0 ? 1 : turn / 2 / std::tan(turn / 2);
}

Tangents scaled(Tangents tangents, double factor) {
    return {tangents.leaving * factor, tangents.arriving * factor};
}

/// By how much the tangents must grow for the two arcs to meet. It is the root of a quadratic.
double biarcFactor(const Pose& from, const Pose& to, Tangents tangents) {
    const Spot chord = to.spot - from.spot;
    const Spot both = from.ahead() * tangents.leaving + to.ahead() * tangents.arriving;
    const double slack = std::max(0.0, std::pow(tangents.leaving + tangents.arriving, 2) - norm(both));
    const double along = dot(chord, both);
    return norm(chord) / std::max(along + std::sqrt(along * along + slack * norm(chord)), 1e-9);
}

Section pieceOf(double metres, double turn) {
    return {.length = roundTo(toFixed(metres), millimetre),
            .turn = roundTo(toFixed(turn / degree), finestTurn)};
}

} // namespace

std::optional<Tangents> tangentsOf(std::span<const Section> sections) {
    constexpr Fixed widestArc = 170;
    std::vector<Section> arcs = arcsOf(sections);
    if (arcs.size() == 1) cutAt(arcs, arcs.front().length / 2);
    const bool hasForm = arcs.size() == 2 || (arcs.size() == 3 && arcs[1].turn == 0);
    if (!hasForm || std::max(abs(arcs.front().turn), abs(arcs.back().turn)) > widestArc) return std::nullopt;
    const auto tangentOf = [](const Section& arc) {
        return toDouble(arc.length) / 2 / arcShare(toDouble(arc.turn) * degree);
    };
    return Tangents{tangentOf(arcs.front()), tangentOf(arcs.back())};
}

Tangents naturalTangents(const Pose& from, const Pose& to) {
    // Points that lie far apart get a straight between them, so that each is a corner of its own.
    const double length = std::max(42.0, abs(to.spot - from.spot) * 0.12);
    const Tangents tangents{length, length};
    return scaled(tangents, std::min(1.0, biarcFactor(from, to, tangents)));
}

std::vector<Section> curveBetween(const Pose& from, const Pose& to, Tangents tangents) {
    constexpr double shortestStraight = 2;
    const auto betweenCorners = [&] {
        return to.spot - to.ahead() * tangents.arriving - from.spot - from.ahead() * tangents.leaving;
    };
    const double straight = abs(betweenCorners()) - tangents.leaving - tangents.arriving;
    if (straight < shortestStraight)
        tangents = scaled(tangents, std::min(biarcFactor(from, to, tangents), 10.0));

    const double first = arg(betweenCorners() / from.ahead());
    const double second = arg(to.ahead() * conj(betweenCorners()));
    std::vector<Section> sections{pieceOf(2 * tangents.leaving * arcShare(first), first)};
    if (straight >= shortestStraight) sections.push_back(pieceOf(straight, 0));
    sections.push_back(pieceOf(2 * tangents.arriving * arcShare(second), second));
    return sections;
}

double naturalHeading(Spot before, Spot here, Spot after) {
    return arg(here - before) + arg((after - here) * conj(here - before)) / 2;
}

} // namespace pothole::editor
