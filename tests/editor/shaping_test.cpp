#include "drafts.hpp"
#include "editor/brushes.hpp"
#include "editor/shaping.hpp"

#include <doctest/doctest.h>

namespace pothole::editor {
namespace {

/// How far the one road lies from the other's middle, at most.
double metresApart(const Plan& one, const Plan& other) {
    double most = 0;
    for (Fixed at = 0; at < one.lap().length(); at += 25) {
        const Spot spot = one.poseAt(at).spot;
        most = std::max(most, abs(other.poseAt(other.locate(spot).at).spot - spot));
    }
    return most;
}

} // namespace

TEST_CASE("a road drawn through spots passes through each, and the game accepts it") {
    const std::vector<Spot> spots{{0, 0}, {420, -30}, {520, 200}, {300, 230}, {240, 420}, {-60, 330}};
    const Plan plan(draftThrough(spots).value());
    for (const Spot spot : spots) CHECK(abs(plan.poseAt(plan.locate(spot).at).spot - spot) < 0.1);
    CHECK(asRaced(draftJson(plan.draft())).sections == plan.draft().track.sections);
    CHECK(toDouble(plan.sectionAt(0).turn) == 0);
    CHECK(toDouble(plan.sectionAt(plan.lap().length() - 60).turn) == 0);
    CHECK_FALSE(draftThrough(std::span(spots).first(2)));
}

TEST_CASE("a nudge to any point of any stock circuit only nudges the road") {
    for (int number = 1; number <= rules().circuitCount(); ++number) {
        const Plan before(stockDraft(number));
        for (std::size_t point = 0; point < before.draft().points.size(); ++point) {
            INFO("circuit ", number, ", point ", point);
            const Spot to = before.spotOfPoint(point) + Spot(0.8, 0.6);
            const Plan after(withPointMoved(before.draft(), point, to).value());
            CHECK(abs(after.spotOfPoint(point) - to) < 0.05);
            CHECK(metresApart(after, before) < 3);
        }
    }
}

TEST_CASE("items and paint stay where they were put when a point is dragged") {
    Draft draft = ovalDraft(rules());
    const Fixed halfway = (draft.points[1] + draft.points[2]) / 2;
    draft.track.items = {{race::ItemKind::Pothole, 1050, 1}, {race::ItemKind::Oil, halfway, -1}};
    draft =
        painted(draft, {draft.points[1], halfway}, paintOf(race::Terrain::Sand, 0, rules().level(1))).value();
    const Plan before(draft);
    const Plan after(withPointMoved(draft, 1, before.spotOfPoint(1) + Spot(120, -90)).value());
    const auto& [track, points, start] = after.draft();
    REQUIRE(toDouble(after.lap().length() - before.lap().length()) > 100);

    CHECK(abs(after.spotOf({track.items[0].at, track.items[0].lane}) - before.spotOf({1050, 1})) < 0.05);
    CHECK(toDouble(abs(track.items[1].at - (points[1] + points[2]) / 2)) < 0.05);
    CHECK(toDouble(track.items[1].lane) == -1);
    const Stretch sand = runAround(track.sections, points[1] + 5, [](const race::Section& section) {
        return section.terrain == race::Terrain::Sand;
    });
    for (Fixed at = sand.to; at < after.lap().length(); at += 5)
        REQUIRE(after.sectionAt(at).terrain == race::Terrain::Asphalt);
    CHECK(toDouble(sand.from) == toDouble(points[1]));
    CHECK(toDouble(abs(sand.to - track.items[1].at)) <= 1);
}

TEST_CASE("a new start, a new point and turning round leave the road where it lies") {
    const Plan before(stockDraft(3));
    const race::Item& item = before.draft().track.items[4];
    for (const auto& changed :
         {startingAt(before.draft(), 4), withPointAt(before.draft(), 100), turnedRound(before.draft())}) {
        const Plan after(changed.value());
        const race::Item& same = after.draft().track.items[4];
        CHECK(metresApart(after, before) < 1);
        CHECK(abs(after.spotOf({same.at, same.lane}) - before.spotOf({item.at, item.lane})) < 1);
        CHECK(after.faults().empty());
    }
}

TEST_CASE("points can be removed down to three, the start among them") {
    Draft draft = ovalDraft(rules());
    for (const std::size_t point : {3U, 0U, 1U}) draft = withoutPoint(draft, point).value();
    CHECK(draft.points.size() == 3);
    CHECK(Plan(draft).faults().empty());
    CHECK_FALSE(withoutPoint(draft, 1));
}

TEST_CASE("paint runs on over the start line, and painting it back leaves the road as it was") {
    const Draft plain = ovalDraft(rules());
    const Stretch stretch{1200, plain.length() + 300};
    const Plan wet(painted(plain, stretch, paintOf(race::Weather::Rain, 0, rules().level(1))).value());
    for (const int at : {1201, 1430, 0, 299}) CHECK(wet.sectionAt(at).weather == race::Weather::Rain);
    for (const int at : {301, 1199}) CHECK(wet.sectionAt(at).weather == race::Weather::Clear);
    CHECK(painted(wet.draft(), stretch, paintOf(race::Weather::Clear, 0, rules().level(1))) == plain);
}

TEST_CASE("a plan says where the road is too tight, and where it crosses itself") {
    const Plan eight(
        draftThrough(std::vector<Spot>{{-300, -150}, {300, 150}, {300, -150}, {-300, 150}}).value());
    REQUIRE_FALSE(eight.faults().empty());
    for (const race::LapFault& fault : eight.faults()) {
        CHECK(fault.kind == race::FaultKind::Crossing);
        CHECK(abs(eight.poseAt((fault.from + fault.to) / 2).spot) < 50);
    }

    const Spot tip(400, 0);
    const Plan spike(
        draftThrough(std::vector<Spot>{{0, -200}, {360, -16}, tip, {360, 16}, {0, 200}}).value());
    const auto tight = std::ranges::find(spike.faults(), race::FaultKind::TooTight, &race::LapFault::kind);
    REQUIRE(tight != spike.faults().end());
    CHECK(abs(spike.poseAt((tight->from + tight->to) / 2).spot - tip) < 25);
}

} // namespace pothole::editor
