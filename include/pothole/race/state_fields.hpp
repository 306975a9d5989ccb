#pragma once

#include "pothole/base/field_hasher.hpp"
#include "pothole/base/json_fields.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {

/// How a race is spelled in a save. Reading checks every value, so that no file can crash or hang `step`.
void fields(base::FieldReader& io, RaceState& state);
void fields(base::FieldWriter& io, RaceState& state);
void fields(base::FieldHasher& io, RaceState& state);

template <class Io>
void fields(Io& io, CircuitChoice& circuit) {
    io("number", circuit.number, 0, 1000);
    io("direction", circuit.direction);
}

/// The same in assets/rules/cars.json and in a save.
template <class Io>
void fields(Io& io, CarModel& model) {
    io("name", model.name, 32);
    io("top_speed", model.topSpeed, 50, 400);
    io("acceleration", model.acceleration, 10, 400);
    io("grip", model.grip, 0.5_fx, 2);
    io.sparse("trait", model.trait, Trait::None);
    io.sparse("weight", model.weight, 1, 0.1_fx, 1000);
}

} // namespace pothole::race
