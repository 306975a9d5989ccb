#include "circuit_shape.hpp"

#include "pothole/base/fixed_math.hpp"
#include "pothole/race/circuit.hpp"
#include "zones.hpp"

// Corners are drawn so that their turns add up to a full circle, and the straights between them are then
// stretched until the lap closes. A draw that crosses itself, or is too long or too short, is thrown away.
namespace pothole::race {
namespace {

constexpr Range lapLengths{1400, 2000};
constexpr Range straightLengths{40, 190};
constexpr Fixed shortestStraight = 30;
constexpr Fixed startStraight = 100; ///< On each side of the line, at least.
constexpr int widestTurn = 190;
constexpr int stretchRounds = 60;

/// In random order. Most go one way, and they add up to 360.
std::vector<int> drawTurns(base::Random& random) {
    std::vector<int> turns;
    int owed = 360;
    for (int against = random.between(2, 3); against > 0; --against)
        owed -= turns.emplace_back(-random.between(35, 150));
    while (owed > widestTurn) owed -= turns.emplace_back(random.between(55, std::min(widestTurn, owed - 40)));
    turns.push_back(owed);
    for (std::size_t left = turns.size(); left > 1; --left)
        std::swap(turns[left - 1], turns[random.below(static_cast<std::uint32_t>(left))]);
    return turns;
}

Fixed drawRadius(base::Random& random, int turn, Fixed tightness) {
    const Fixed least = lerp(62, 38, tightness);
    return drawMetres(random, {least, least + (std::abs(turn) > 130 ? 22 : lerp(85, 55, tightness))});
}

/// Each round, every straight in turn takes up part of what the lap misses its start by.
void stretchToClose(std::vector<Section>& sections) {
    PlanePoint miss = endOf(sections);
    for (int round = 0; round < stretchRounds; ++round) {
        Fixed heading;
        for (Section& section : sections) {
            heading += section.turn;
            if (section.turn != 0) continue;
            const Fixed x = base::sine(heading);
            const Fixed y = base::cosine(heading);
            const bool atLine = &section == &sections.front() || &section == &sections.back();
            const Fixed length = std::max(roundTo(section.length - (miss.x * x + miss.y * y) / 4, 0.01_fx),
                                          atLine ? startStraight : shortestStraight);
            miss.x += (length - section.length) * x;
            miss.y += (length - section.length) * y;
            section.length = length;
        }
    }
}

} // namespace

std::vector<Section> drawCircuitShape(base::Random& random, Fixed tightness) {
    while (true) {
        const int hand = random.chance(0.5_fx) ? 1 : -1;
        std::vector<Section> sections{{.length = startStraight + 30}};
        for (const int turn : drawTurns(random)) {
            const Fixed radius = drawRadius(random, turn, tightness);
            sections.push_back(
                {.length = roundTo(base::radians(std::abs(turn)) * radius, 0.01_fx), .turn = turn * hand});
            sections.push_back({.length = drawMetres(random, straightLengths)});
        }
        stretchToClose(sections);

        std::vector<Section> widened = sections;
        Fixed length;
        for (Section& section : widened) {
            section.lanes = standardLanes + 1;
            length += section.length;
        }
        if (length >= lapLengths.low && length <= lapLengths.high && circuitProblem(widened).empty())
            return sections;
    }
}

} // namespace pothole::race
