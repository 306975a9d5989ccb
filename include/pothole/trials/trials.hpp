#pragma once

#include "pothole/race/tour.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

/// Measures whether the racer is fair and balanced, by racing it many times without a window.
namespace pothole::trials {

/// A quick trial is the full one on its first few seeds.
enum class Scale : std::uint8_t { Quick, Full };

/// What is on trial.
struct Subject {
    race::Rules rules;
    std::vector<race::Stage> tour;
    Scale scale = Scale::Full;
    /// Where the seeds of the trials on circuits begin. Tune on others than these, which the docs report.
    race::Seed firstSeed = 20'001;

    int sample(int quick, int full) const { return scale == Scale::Quick ? quick : full; }
};

/// Throws base::Error.
Subject loadSubject(const std::filesystem::path& assetFolder, Scale scale);

/// One row of the table.
struct Finding {
    std::string what;
    std::string target;
    std::string measured;
    bool met = false;
};

using Findings = std::vector<Finding>;

Findings tryLadder(const Subject& subject);
Findings tryClumsyDriver(const Subject& subject);
Findings tryObstacleRun(const Subject& subject);
Findings tryRamming(const Subject& subject);
Findings tryFairness(const Subject& subject);
Findings tryTricks(const Subject& subject);
Findings tryCarBalance(const Subject& subject);
Findings tryMedals(const Subject& subject);
Findings tryRaceLength(const Subject& subject);
Findings trySpeed(const Subject& subject);

// On the circuits.
Findings tryCorners(const Subject& subject);
Findings tryCornerTricks(const Subject& subject);
Findings tryBeginners(const Subject& subject);
Findings tryCircuitCars(const Subject& subject);
Findings tryCircuitMedals(const Subject& subject);
Findings tryCircuitFairness(const Subject& subject);
Findings tryCircuitLadder(const Subject& subject);

// In the pack.
Findings tryCloseRacing(const Subject& subject);
Findings tryEvenChances(const Subject& subject);
Findings tryCleanContact(const Subject& subject);
Findings tryPackTricks(const Subject& subject);

Findings tryReplays(const Subject& subject);

// On the Tour.
Findings tryTourStart(const Subject& subject);
Findings tryTourCurve(const Subject& subject);
Findings tryTourGolds(const Subject& subject);

struct Trial {
    std::string_view name;
    std::string_view question;
    Findings (*run)(const Subject&);
};

std::span<const Trial> allTrials();

} // namespace pothole::trials
