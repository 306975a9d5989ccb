#include "soundtrack.hpp"

#include "pothole/base/json_reader.hpp"
#include "pothole/base/text_file.hpp"
#include "units.hpp"

#include <algorithm>

namespace pothole::view {
namespace {

constexpr auto environmentMusic = base::enumTable<race::Environment, audio::Music>({
    {race::Environment::Countryside, audio::Music::Countryside},
    {race::Environment::Desert, audio::Music::Desert},
    {race::Environment::Snow, audio::Music::Snow},
});

/// Other roads are in their place only where they pass through its home environment.
bool liesWhollyInItsPlace(const race::RaceState& state) {
    if (state.circuit) return state.circuit->number != race::CircuitChoice::random;
    // A track file that names no place counts as the first level, and may be all snow.
    return state.road.isCircuit() && state.level > 1;
}

/// From when the first player starts the last lap until no player is driving.
bool isFinale(const Presenter& presenter) {
    const race::RaceState& state = presenter.state();
    if (state.isEndless() || state.tick == 0) return false;
    bool begun = false;
    bool driving = false;
    for (std::size_t player = 0; player < state.playerCount(); ++player) {
        const std::size_t seat = state.seatOf(player);
        begun = begun || state.cars[seat].laps + 1 >= state.laps;
        driving = driving || presenter.isDriven(seat);
    }
    return begun && driving;
}

} // namespace

Soundtrack::Soundtrack(const std::filesystem::path& assetFolder) {
    const auto json = base::JsonValue::readFile(assetFolder / "audio" / "places.json", base::mebibyte);
    for (const auto& [level, row] : json.members())
        m_places[level] = {row["music"].choice<audio::Music>(), row["ambience"].choice<audio::Ambience>()};
}

void Soundtrack::hold(audio::Mixer& mixer, const Presenter& presenter) const {
    const race::RaceState& state = presenter.state();
    double leader = 0;
    for (std::size_t player = 0; player < state.playerCount(); ++player)
        leader = std::max(leader, presenter.pose(state.seatOf(player)).at.metres);
    const Sounds sounds = soundsAt(presenter, toFixed(leader));
    mixer.playMusic(sounds.music);
    mixer.holdAmbience(sounds.ambience);
    if (isFinale(presenter)) mixer.holdLift();
}

Soundtrack::Sounds Soundtrack::soundsAt(const Presenter& presenter, base::Fixed distance) const {
    const race::RaceState& state = presenter.state();
    const race::Level& level = presenter.rules().level(state.levelAt(distance));
    const race::Environment environment = state.road.surfaceAt(distance).environment;
    const auto own = m_places.find(level.id);
    if (own != m_places.end() && (environment == level.home || liesWhollyInItsPlace(state)))
        return own->second;
    return {environmentMusic[environment], audio::Ambience::None};
}

} // namespace pothole::view
