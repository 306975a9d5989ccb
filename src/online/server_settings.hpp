#pragma once

#include "plan.hpp"
#include "pothole/storage/saved_race.hpp"

#include <functional>

namespace pothole::online {

struct ServerSettings {
    Plan plan; ///< Each room's, until its host chooses another.
    /// If not 0, those who come without a code start as soon as there are this many, and the next get a new
    /// room.
    int players = 0;
    /// By seat: the model, whoever sits there, and the driver, if no person does.
    std::array<std::optional<std::size_t>, race::maxCars> models;
    std::array<std::optional<race::Driver>, race::maxCars> drivers;

    using Report = std::function<void(const storage::Run&)>;
    Report onRaceEnd;
    Report onDivergence; ///< A client's hash has differed. At most once a race.
};

} // namespace pothole::online
