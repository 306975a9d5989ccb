// For libFuzzer: whatever loads as a track must race, both ways round, and its race must save and load.
#include "pothole/base/error.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/race/setup.hpp"
#include "pothole/race/state_fields.hpp"
#include "pothole/race/step.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pothole;
    static const race::Rules rules = race::loadRules("assets");
    race::Track track;
    try {
        std::vector<std::string> warnings;
        track = race::parseTrack({reinterpret_cast<const char*>(data), size}, "fuzz", warnings);
    } catch (const base::Error&) {
        return 0;
    }
    if (track.isCircuit() && size % 2 == 1) track = reversed(track);
    race::RaceState state =
        startRace(rules, {.mode = base::valuesOf<race::Mode>[size % base::countOf<race::Mode>],
                          .track = track,
                          .drivers = {race::Bot{}, race::Bot{}}});
    race::Events events;
    for (int tick = 0; tick < 300; ++tick) stepSeats(state, rules, askSeats(state, rules), events);
    const auto save = base::JsonValue::parse(base::FieldWriter::write(state, 0), "save");
    if (base::readFields<race::RaceState>(save) != state) std::abort();
    return 0;
}
