#include "plan.hpp"

#include "key_log.hpp"
#include "pothole/base/text.hpp"
#include "replay/limits.hpp"

#include <utility>

namespace pothole::online {

race::RaceSetup roadOf(const Plan& plan, std::size_t raceNumber, race::Seed seed) {
    const Course& course = plan.courses.at(raceNumber);
    race::RaceSetup setup{.mode = plan.mode, .level = course.level, .seed = seed, .laps = plan.laps};
    setup.circuit = course.circuit;
    setup.track = course.track;
    if (setup.track) {
        setup.level = setup.track->level.value_or(course.level);
        setup.track->name = tidyTrackName(setup.track->name);
    }
    return setup;
}

std::string tidyTrackName(std::string_view name) {
    constexpr std::size_t mostLetters = 48;
    return base::excerpt(name, mostLetters);
}

bool isLightEnough(const race::RaceState& grid) {
    return replay::mostTicksFrom(grid) >= longestRace;
}

bool isPlayable(const Plan& plan, const race::Rules& rules) {
    if (plan.courses.empty() || plan.courses.size() > mostCourses || plan.laps < 1 ||
        plan.laps > race::maxLaps || plan.cars < 1 || std::cmp_greater(plan.cars, race::maxCars))
        return false;
    std::size_t trackBytes = 0;
    for (const Course& course : plan.courses) {
        if (course.level < 1 || course.level > rules.levelCount()) return false;
        if (course.circuit && (course.circuit->number < 0 || course.circuit->number > rules.circuitCount()))
            return false;
        if (!course.track) continue;
        trackBytes += trackJson(*course.track).size();
        if (trackBytes > mostTrackBytes || course.track->sections.empty()) return false;
        if (!isLightEnough(
                {.road = race::Road(course.track->lap()), .cars = std::vector<race::Car>(race::maxCars)}))
            return false;
    }
    return true;
}

} // namespace pothole::online
