#include "bumps.hpp"

#include "barriers.hpp"
#include "hazards.hpp"
#include "pothole/race/scoring.hpp"

#include <tuple>

namespace pothole::race {
namespace {

constexpr int partingRounds = 6;
constexpr Fixed spareMetres = 0.02_fx; ///< Left between parted cars, so that rounding cannot join them again.
constexpr Fixed spareLanes = 0.002_fx;
constexpr Fixed faintestBump = 0.12_fx; ///< Of a hard hit. Less is a rub, and makes no event.
constexpr Fixed surelyApart = 60;

/// How far the second place is from the first.
struct Apart {
    Fixed metres;
    Fixed lanes;
};

class Bumper {
public:
    Bumper(RaceState& state, const Tuning& tuning, Events& events)
        : m_state(state), m_tuning(tuning), m_events(events) {}

    /// True if they overlapped. Only in the first round does a touch change their speeds.
    bool part(const Move& first, const Move& second, bool firstRound) {
        const Party one{m_state.cars[first.seat], first};
        const Party other{m_state.cars[second.seat], second};
        const auto now = overlapOf(one.car, other.car);
        if (!now) return false;
        const Apart before = apart(first.from, second.from);
        if (abs(before.lanes) < m_tuning.car.width * 2) {
            const auto& [rear, front] = before.metres > 0 ? std::tie(one, other) : std::tie(other, one);
            if (firstRound) hitFromBehind(rear, front);
            partLengthways(rear, m_tuning.car.length * 2 - abs(now->metres) + spareMetres);
        } else {
            const auto& [left, right] = before.lanes > 0 ? std::tie(one, other) : std::tie(other, one);
            if (firstRound) hitSideways(left, right);
            partSideways(left, right);
        }
        return true;
    }

    /// The last resort in a crush: both stay where they were, which was clear. True if either had moved.
    bool holdBack(const Move& first, const Move& second) {
        if (!overlapOf(m_state.cars[first.seat], m_state.cars[second.seat])) return false;
        bool moved = false;
        for (const Move* move : {&first, &second}) {
            Car& car = m_state.cars[move->seat];
            moved = moved || car.distance != move->from.distance || car.side.lane != move->from.lane;
            car.distance = move->from.distance;
            car.side.lane = move->from.lane;
        }
        // The one behind drops back, so that the crush can come apart.
        const bool firstTrails = m_state.road.gap(first.from.distance, second.from.distance) > 0;
        m_state.cars[(firstTrails ? first : second).seat].speed *= 0.8_fx;
        return moved;
    }

private:
    Apart apart(Position from, Position to) const {
        return {m_state.road.gapInLane(from.distance, to.distance, (from.lane + to.lane) / 2),
                to.lane - from.lane};
    }

    std::optional<Apart> overlapOf(const Car& one, const Car& other) const {
        if (abs(other.side.lane - one.side.lane) >= m_tuning.car.width * 2 ||
            abs(m_state.gapBetween(one, other)) > surelyApart)
            return std::nullopt;
        const Apart now = apart({one.distance, one.side.lane}, {other.distance, other.side.lane});
        return touches(now.metres, now.lanes, m_tuning.car, m_tuning.car) ? std::optional(now) : std::nullopt;
    }

    /// How much of a shove between the two this one takes.
    static Fixed shareOf(const Party& party, const Party& other) {
        return other.car.model.weight / (party.car.model.weight + other.car.model.weight);
    }

    /// Only the car behind gives way, and never by more than it drove in this tick.
    static void partLengthways(const Party& rear, Fixed depth) {
        const Fixed back = depth / rear.move.surface.stretchAt(rear.car.side.lane);
        rear.car.distance = std::max(rear.car.distance - back, rear.move.from.distance);
    }

    void partSideways(const Party& left, const Party& right) const {
        const Fixed needed = m_tuning.car.width * 2 + spareLanes;
        const auto missing = [&] { return needed - (right.car.side.lane - left.car.side.lane); };
        shoveAside(left, -missing() * shareOf(left, right));
        shoveAside(right, missing());
        shoveAside(left, -missing());
    }

    /// No shove puts a car on the verge, or further onto it than it began the tick.
    void shoveAside(const Party& party, Fixed lanes) const {
        const Surface& surface = party.move.surface;
        const Fixed limit =
            std::max({vergeLaneOf(surface, m_tuning), abs(party.move.from.lane), abs(party.car.side.lane)});
        party.car.side.lane = laneThatFits(surface, party.car.side.lane + lanes, m_tuning.car.width, limit);
    }

    void hitFromBehind(const Party& rear, const Party& front) {
        const BumpTuning& bump = m_tuning.bump;
        const Fixed closing = rear.car.speed - front.car.speed;
        if (closing <= 0) return;
        // Some of the shove is lost, and the car behind pays for that too.
        front.car.speed += closing * shareOf(front, rear) * bump.pushShare;
        rear.car.speed = std::max(front.car.speed - closing * bump.bounce, Fixed(0));
        report(brakesForNothing(front) ? front : rear, rear, front, closing / bump.hardClosing);
    }

    /// Braking in a follower's face is ramming too.
    bool brakesForNothing(const Party& party) const {
        if (!party.move.keys.brake || party.car.repairTicks > 0) return false;
        const auto corner = m_state.road.cornerFrom(party.car.distance);
        return !corner || corner->from - party.car.distance > m_tuning.sight.flagged;
    }

    void hitSideways(const Party& left, const Party& right) {
        const BumpTuning& bump = m_tuning.bump;
        const auto across = [](const Party& party) {
            return (party.car.side.lane - party.move.from.lane) * ticksPerSecond;
        };
        const Fixed rightwards = across(left);
        const Fixed leftwards = -across(right);
        const Fixed closing = rightwards + leftwards;
        if (closing <= 0) return;
        knockAside(left, -closing * (1 + bump.bounce) * shareOf(left, right));
        knockAside(right, closing * (1 + bump.bounce) * shareOf(right, left));
        const Party& culprit = rightwards > leftwards ? left : right;
        const Fixed strength = closing / bump.hardSideways;
        culprit.car.speed -=
            std::min(closing * bump.sideLoss * std::min(strength * 2, Fixed(1)), culprit.car.speed / 4);
        report(culprit, left, right, strength);
    }

    /// Never so fast that it could not stop short of the verge.
    void knockAside(const Party& party, Fixed lanesPerSecond) const {
        constexpr int perSecond = 4;
        const int side = sign(lanesPerSecond);
        const Fixed room = vergeLaneOf(party.move.surface, m_tuning) - party.car.side.lane * side;
        const Fixed own = party.car.side.speed * side;
        party.car.side.speed = std::max(own, std::min(own + abs(lanesPerSecond), room * perSecond)) * side;
    }

    /// A `strength` of 1 is a hard hit.
    void report(const Party& culprit, const Party& one, const Party& other, Fixed strength) {
        if (strength < faintestBump) return;
        const Fixed lane = (one.car.side.lane + other.car.side.lane) / 2;
        for (const auto& [party, towards] : {std::tie(one, other), std::tie(other, one)}) {
            const Fixed distance = party.car.distance + m_state.gapBetween(party.car, towards.car) / 2;
            m_events.push_back({party.move.seat, EventKind::Bump, distance, lane,
                                (std::min(strength, Fixed(1)) * 100).whole()});
            if (strength >= m_tuning.bump.spillShare && party.car.model.trait != Trait::Heavy)
                party.car.drift = {};
        }
        if (strength < 1 || culprit.car.isBlinking()) return;
        ++culprit.car.tally.contacts;
        resetMultiplier(culprit.car.score);
        damage(culprit.car, culprit.move.seat, m_tuning.blinkTicks, m_events);
    }

    RaceState& m_state;
    const Tuning& m_tuning;
    Events& m_events;
};

} // namespace

void resolveBumps(RaceState& state, const Moves& moves, const Tuning& tuning, Events& events) {
    Bumper bumper(state, tuning, events);
    for (int round = 0; round < partingRounds; ++round) {
        if (!moves.forEachPair([&](const Move& a, const Move& b) { return bumper.part(a, b, round == 0); }))
            return;
    }
    while (moves.forEachPair([&](const Move& a, const Move& b) { return bumper.holdBack(a, b); })) {
    }
}

} // namespace pothole::race
