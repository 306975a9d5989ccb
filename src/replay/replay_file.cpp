#include "replay_file.hpp"

#include "base/digest_field.hpp"
#include "limits.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/report.hpp"
#include "recorder.hpp"
#include "recording_fields.hpp"

namespace pothole::replay {

constexpr int replayFormat = 1;

// NOLINTBEGIN(misc-use-internal-linkage): argument-dependent lookup has to find these.

template <class Io>
void fields(Io& io, Seals::Seat& seat) {
    base::digestField(io, "car", seat.car);
    base::digestField(io, "keys", seat.keys);
}

template <class Io>
void fields(Io& io, Seals& seals) {
    base::digestField(io, "road", seals.road);
    base::digestField(io, "setup", seals.setup);
    io("seats", seals.seats, base::Count{1, race::maxCars});
}

template <class Io>
void fields(Io& io, Replay& replay) {
    io.format(replayFormat);
    io.sparse("date", replay.label.date, "", 32);
    io("tour_stage", replay.label.tourStage, 1, 1000);
    io.sparse("names", replay.label.names, {}, base::Count{0, race::maxCars}, 64);
    io("own_seat", replay.label.ownSeat, 0, static_cast<int>(race::maxCars) - 1);
    closedRecordingFields(io, replay.recording);
    io("digests", replay.seals);
    if constexpr (base::Reading<Io>) {
        io("result", replay.claim);
        const std::size_t cars = replay.recording.cars.size();
        io.require(replay.seals.seats.size() == cars && replay.claim.cars.size() == cars,
                   "the result and the digests must list every car");
        io.require(replay.label.ownSeat < static_cast<int>(cars), "own_seat must be one of the cars");
    }
}

// NOLINTEND(misc-use-internal-linkage)

std::string replayJson(Recording recording, const race::RaceState& end, Label label) {
    closeRecording(recording, end);
    Seals seals = sealsOf(recording);
    std::string text =
        base::FieldWriter::write(Replay{std::move(label), {}, std::move(seals), std::move(recording)}, 3);
    // The result line goes in just as `sim` prints it.
    text.erase(text.rfind("\n}"));
    return fmt::format("{},\n  \"result\": {}}}\n", text, resultLine(end));
}

std::optional<int> finishTickOf(const Replay& replay, std::size_t seat) {
    const race::RaceState& start = replay.recording.start;
    const std::vector<int>& lapTicks = replay.recording.cars[seat].lapTicks;
    if (lapTicks.empty() || start.isEndless()) return start.finishTick(start.cars[seat]);
    return start.cars[seat].laps + std::ssize(lapTicks) >= start.laps ? std::optional(lapTicks.back())
                                                                      : std::nullopt;
}

Replay parseReplay(std::string_view text, const std::string& source) {
    const auto json = base::JsonValue::parse(text, source);
    // Before its format is looked at, or a save or a track would pass for a newer replay.
    if (!json.find("start") && !json.find("result")) json.fail("is not a replay");
    auto replay = base::readFields<Replay>(json);
    // These are shown as they stand, so they must hold no control characters.
    replay.label.date = base::excerpt(replay.label.date);
    for (std::string& name : replay.label.names) name = base::excerpt(name);
    if (auto& name = replay.recording.start.trackName) name = base::excerpt(*name, name->size());
    return replay;
}

Replay readReplay(const std::filesystem::path& file) {
    return parseReplay(base::readTextFile(file, sizeLimit), base::pathText(file));
}

} // namespace pothole::replay
