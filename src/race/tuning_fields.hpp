#pragma once

#include "pothole/race/rules.hpp"
#include "pothole/race/state_fields.hpp"

/// How the files under assets/rules and assets/levels are spelled. They are read and hashed, never written.
namespace pothole::race {

inline constexpr int longestEffectTicks = 60 * ticksPerSecond;
inline constexpr int maxOdds = 1000;

template <class Io>
void fields(Io& io, Extent& extent) {
    io("half_length", extent.length, 0.1_fx, 10);
    io("half_width", extent.width, 0.01_fx, 5);
}

template <class Io>
void fields(Io& io, EngineTuning& engine) {
    io("weakest_pull", engine.weakestPull, 0.01_fx, 1);
    io("boosted_pull", engine.boostedPull, 0.01_fx, 2);
    io("braking", engine.braking, 1, 1000);
    io("coasting", engine.coasting, 1, 1000);
    io("overspeed_drag", engine.overspeedDrag, 1, 1000);
    io("verge_drag", engine.vergeDrag, 1, 1000);
    io("verge_share", engine.vergeShare, 0.1_fx, 1);
}

template <class Io>
void fields(Io& io, SteeringTuning& steering) {
    io("build_ticks", steering.buildTicks, 1, ticksPerSecond);
    io("release_ticks", steering.releaseTicks, 1, ticksPerSecond);
    io("side_speed", steering.sideSpeed, 1, 10);
    io("side_acceleration", steering.sideAcceleration, 1, 500);
    io("full_effect_speed", steering.fullEffectSpeed, 1, 200);
    io("bend_slope", steering.bendSlope, 0.001_fx, 0.1_fx);
    io("slide_grip", steering.slideGrip, 0.1_fx, 1);
    io("verge_lane", steering.vergeLane, 1, 2);
    io("barrier_lane", steering.barrierLane, 2, 3);
    io("barrier_bounce", steering.barrierBounce, 0, 10);
}

template <class Io>
void fields(Io& io, BoostTuning& boost) {
    io("shove", boost.shove, 0, 200);
    io("top_speed_factor", boost.topSpeedFactor, 1, 2);
    io("ticks", boost.ticks, 1, longestEffectTicks);
}

template <class Io>
void fields(Io& io, SlipstreamTuning& slipstream) {
    io("length", slipstream.length, 0, 100);
    io("half_width", slipstream.width, 0, 2);
    io("top_speed_factor", slipstream.topSpeedFactor, 1, 2);
}

template <class Io>
void fields(Io& io, ItemTuning& item) {
    io.withDefault("size", item.extent);
    io.withDefault("speed_kept", item.speedKept, 0, 1);
    io.withDefault("kick", item.kick, 0, 10);
    io.withDefault("slide_ticks", item.slideTicks, 0, longestEffectTicks);
    io.withDefault("damages", item.damages);
    io.withDefault("crossing_speed", item.crossingSpeed, 0, 10);
    io.withDefault("solid", item.solid);
}

template <class Io>
void fields(Io& io, ContactTuning& contact) {
    io("blink_ticks", contact.blinkTicks, 1, longestEffectTicks);
    io("victim_share", contact.victimShare, 0, 1);
    io("culprit_share", contact.culpritShare, 0, 1);
}

template <class Io>
void fields(Io& io, TrafficTuning& traffic) {
    io("sizes", traffic.extents);
    io("gap", traffic.gap, 1, 20);
    io("signal_distance", traffic.signalDistance, 0, 500);
    io("signal_ticks", traffic.signalTicks, 1, longestEffectTicks);
    io("change_speed", traffic.changeSpeed, 0.1_fx, 10);
}

template <class Io>
void fields(Io& io, SightTuning& sight) {
    io("ahead", sight.ahead, 10, 200);
    io("flagged", sight.flagged, sight.ahead, 300);
    io("corners", sight.corners, sight.flagged, 500);
}

template <class Io>
void fields(Io& io, ScoreTuning& score) {
    io("per_metre", score.perMetre, 0, 10);
    io("slowest_share", score.slowestShare, 0, 0.9_fx);
    io("booster", score.booster, 0, 10'000);
    io("near_miss", score.nearMiss, 0, 10'000);
    io("near_miss_gap", score.nearMissGap, 0, 1);
    io("near_miss_share", score.nearMissShare, 0, 1);
    io("near_miss_closing", score.nearMissClosing, 0, 200);
    io("streak_per_step", score.streakPerStep, 1, 10'000);
    io("streak_per_feat", score.streakPerFeat, 0, 10'000);
    io("max_multiplier", score.maxMultiplier, 1, 20);
    io("par_speed", score.parSpeed, 10, 400);
    io("per_second_under_par", score.perSecondUnderPar, 0, 1000);
    io("per_hp", score.perHp, 0, 100'000);
    io("win", score.win, 0, 100'000);
}

template <class Io>
void fields(Io& io, GridTuning& grid) {
    io("spacing", grid.spacing, 5, 25);
    io("lane", grid.lane, 0.3_fx, 0.8_fx);
}

template <class Io>
void fields(Io& io, CornerTuning& corners) {
    io("grip", corners.grip, 5, 200);
    io("model_share", corners.modelShare, 0, 1);
    io("terrain_grip", corners.terrainGrip, 0.3_fx, 1);
    io("verge_grip", corners.vergeGrip, 0.3_fx, 1);
    io("boost_pull", corners.boostPull, 1, 1000);
    io("slipstream_pull", corners.slipstreamPull, 0, 100);
    io("verge_drag", corners.vergeDrag, 1, 1000);
    io("verge_share", corners.vergeShare, 0.1_fx, 1);
    io("steer_share", corners.steerShare, 0.1_fx, 0.7_fx);
    io("slide_share", corners.slideShare, 0.1_fx, 0.7_fx);
    io("full_bite_wheel", corners.fullBiteWheel, 0.05_fx, 1);
    io("recovery", corners.recovery, 1, 50);
    io("spare_steering", corners.spareSteering, 0.1_fx, 10);
    io("turn_in_decay", corners.turnInDecay, 1, 100);
    io("inside_margin", corners.insideMargin, 0, 0.5_fx);
    io("inside_rate", corners.insideRate, 1, 20);
    io("full_pull_load", corners.fullPullLoad, 0.1_fx, 1);
    io("no_pull_load", corners.noPullLoad, corners.fullPullLoad + 0.01_fx, 2);
    io("scrub", corners.scrub, 0, 200);
    io("barrier_loss", corners.barrierLoss, 0, 50);
    io("pothole_jolt", corners.potholeJolt, 0, 5);
    io("pothole_slide_ticks", corners.potholeSlideTicks, 0, longestEffectTicks);
}

template <class Io>
void fields(Io& io, DriftStep& step) {
    io("degrees", step.degrees, 1, 360);
    io("shove", step.shove, 0, 100);
    io("ticks", step.ticks, 1, longestEffectTicks);
}

template <class Io>
void fields(Io& io, DriftTuning& drift) {
    io("grip_factor", drift.gripFactor, 1, 2);
    io("top_speed_share", drift.topSpeedShare, 0.5_fx, 1);
    io("slowest_speed", drift.slowestSpeed, 10, 1000);
    io("tap_ticks", drift.tapTicks, 1, 50);
    io("longest_brake_ticks", drift.longestBrakeTicks, drift.tapTicks, ticksPerSecond);
    io("loose_ticks", drift.looseTicks, 0, ticksPerSecond);
    io("steps", drift.steps, base::Count{1, 3});
    io("boost_factor", drift.boostFactor, 1, 2);
}

template <class Io>
void fields(Io& io, StartTuning& start) {
    io("window_ticks", start.windowTicks, 0, longestEffectTicks);
    io("shove", start.shove, 0, 100);
    io("ticks", start.ticks, 1, longestEffectTicks);
}

template <class Io>
void fields(Io& io, WaterTuning& water) {
    io("top_speed_share", water.topSpeedShare, 0.3_fx, 1);
    io("drag", water.drag, 1, 1000);
    io("grip_factor", water.gripFactor, 0.3_fx, 1);
}

template <class Io>
void fields(Io& io, JumpTuning& jump) {
    io("ticks_per_speed", jump.ticksPerSpeed, 0.1_fx, 1);
    io("side_speed_kept", jump.sideSpeedKept, 0, 1);
}

template <class Io>
void fields(Io& io, BumpTuning& bump) {
    io("hard_closing", bump.hardClosing, 10, 400);
    io("hard_sideways", bump.hardSideways, 1, 20);
    io("bounce", bump.bounce, 0, 1);
    io("push_share", bump.pushShare, 0, 1);
    io("side_loss", bump.sideLoss, 0, 50);
    io("spill_share", bump.spillShare, 0, 1);
}

template <class Io>
void fields(Io& io, TraitTuning& traits) {
    io("tight_turns_grip", traits.tightTurnsGrip, 1, 2);
    io("wet_loss_share", traits.wetLossShare, 0, 1);
    io("loose_loss_share", traits.looseLossShare, 0, 1);
    io("long_surge", traits.longSurge, 1, 5);
}

template <class Io>
void fields(Io& io, MannerTuning& manner) {
    io.withDefault("nerve", manner.nerve, -1, 1);
    io.withDefault("wet_nerve", manner.wetNerve, -1, 1);
    io.withDefault("braking", manner.braking, -1, 1);
    io.withDefault("drift_chance", manner.driftChance, -1, 1);
    io.withDefault("mistake_chance", manner.mistakeChance, -1, 1);
}

template <class Io>
void fields(Io& io, PackTuning& pack) {
    io("closing_ticks", pack.closingTicks, 1, longestEffectTicks);
    io("best_form", pack.bestForm, -0.1_fx, 0.1_fx);
    io("form_spread", pack.formSpread, 0, 0.2_fx);
    io("pressure_gap", pack.pressureGap, 0, 100);
    io("mistake_nerve", pack.mistakeNerve, 1, 3);
    io("help_nerve", pack.helpNerve, 0.3_fx, 1);
    io("manners", pack.manners);
}

template <class Io>
void fields(Io& io, Rival& rival) {
    io("name", rival.name);
    io("car", rival.car, 32);
    io("colour", rival.colour, 6);
    io("manner", rival.manner);
}

template <class Io>
void fields(Io& io, Tuning& tuning) {
    io("hp", tuning.hp, 1, 10);
    io("blink_ticks", tuning.blinkTicks, 1, longestEffectTicks);
    io("car_size", tuning.car);
    io("terrain_speed", tuning.terrainSpeed, 0.1_fx, 1);
    io("weather_grip", tuning.weatherGrip, 0.3_fx, 1);
    io("engine", tuning.engine);
    io("steering", tuning.steering);
    io("booster", tuning.booster);
    io("turbo", tuning.turbo);
    io("slipstream", tuning.slipstream);
    io("items", tuning.items);
    io("contact", tuning.contact);
    io("traffic", tuning.traffic);
    io("sight", tuning.sight);
    io("score", tuning.score);
    io("grid", tuning.grid);
    io("repair_ticks", tuning.repairTicks, 1, longestEffectTicks);
    io("corners", tuning.corners);
    io("drift", tuning.drift);
    io("start", tuning.start);
    io("water", tuning.water);
    io("jump", tuning.jump);
    io("bump", tuning.bump);
    io("traits", tuning.traits);
    io("pack", tuning.pack);
}

template <class Io>
void fields(Io& io, BotSkill& skill) {
    io("reaction_ticks", skill.reactionTicks, 0, ticksPerSecond);
    io("think_ticks", skill.thinkTicks, 1, ticksPerSecond);
    io("look_ahead", skill.lookAhead, 0.1_fx, 1);
    io("overlook_chance", skill.overlookChance, 0, 1);
    io("aim_error", skill.aimError, 0, 1);
    io("bend_nerve", skill.bendNerve, 0.1_fx, 1);
    io("hazard_nerve", skill.hazardNerve, 0.3_fx, 2);
    io("turbo_chance", skill.turboChance, 0, 1);
    io("corner_nerve", skill.cornerNerve, 0.3_fx, 1.2_fx);
    io("drift_chance", skill.driftChance, 0, 1);
    io("start_chance", skill.startChance, 0, 1);
    io("braking_share", skill.brakingShare, 0.3_fx, 1);
    io("mistake_chance", skill.mistakeChance, 0, 1);
}

template <class Io>
void rangeFields(Io& io, std::string_view key, Range& range, Fixed low, Fixed high) {
    std::vector<Fixed> ends{range.low, range.high}; // NOLINT(misc-const-correctness): the reader fills it.
    io(key, ends, base::Count{2, 2}, low, high);
    if constexpr (base::Reading<Io>) range = {std::min(ends[0], ends[1]), std::max(ends[0], ends[1])};
}

template <class Io>
void fields(Io& io, Level& level) {
    io("id", level.id);
    io("name", level.name);
    io("lap_length", level.lapLength, shortestGeneratedLap, longestGeneratedLap);
    io("time_of_day", level.timeOfDay);
    io("landmark", level.landmark);
    io("home", level.home);
    io("environments", level.environmentOdds, 1, maxOdds);
    io("terrains", level.terrainOdds, 0, maxOdds);
    io("weather", level.weatherOdds, 0, maxOdds);
    io("bend_chance", level.bendChance, 0, 1);
    rangeFields(io, "bend", level.bend, 0, 1);
    rangeFields(io, "breather", level.breather, 20, 1000);
    io("hardest_pattern", level.hardestPattern, 1, 10);
    io.withDefault("favourites", level.favourites, base::Count{0, 20});
    io("traffic", level.trafficOdds, 1, maxOdds);
    io.require(std::ranges::count(level.environmentOdds.values, 0) == 0,
               "environments: every one needs odds of at least 1");
    io.require(level.terrainOdds[Terrain::Asphalt] > 0 && level.weatherOdds[Weather::Clear] > 0,
               "asphalt and clear weather need odds of at least 1: they alone suit every environment");
}

template <class Io>
void fields(Io& io, PatternItem& item) {
    io("role", item.role);
    io("at", item.at, 0, 500);
    io("lane", item.lane, -roadEdge, roadEdge);
    io("to_lane", item.toLane, -roadEdge, roadEdge);
}

template <class Io>
void fields(Io& io, Pattern& pattern) {
    io("name", pattern.name);
    io("difficulty", pattern.difficulty, 1, 10);
    io("odds", pattern.odds, 1, maxOdds);
    io.withDefault("shift", pattern.shift, 0, roadEdge);
    io("items", pattern.items, base::Count{1, 50});
}

template <class Io>
void fields(Io& io, Layout& layout) {
    io("endless_lap", layout.endlessLap, shortestGeneratedLap, longestGeneratedLap);
    rangeFields(io, "zone", layout.zone, 400, 600);
    rangeFields(io, "section", layout.section, 60, 200);
    io("clear_start", layout.clearStart, 60, 150);
    io("clear_end", layout.clearEnd, 60, 100);
    io("landmark_straight", layout.landmarkStraight, 100, 200);
    io("terrain_fit", layout.terrainFit, 0, maxOdds);
    io("weather_fit", layout.weatherFit, 0, maxOdds);
    rangeFields(io, "traffic_share", layout.trafficShare, 0, 1);
    io("traffic_speed", layout.trafficSpeed, 0, 200);
    io("traffic_jitter", layout.trafficJitter, 0, 0.5_fx);
    io("traffic_breather", layout.trafficBreather, 0, 1000);
    io("traffic_wake", layout.trafficWake, 0, 1000);
    io("pressure_per_lap", layout.pressurePerLap, 0, 1);
    for (const Environment environment : base::valuesOf<Environment>) {
        io.require(layout.terrainFit[environment][Terrain::Asphalt] > 0 &&
                       layout.weatherFit[environment][Weather::Clear] > 0,
                   "asphalt and clear weather must fit every environment");
    }
}

} // namespace pothole::race
