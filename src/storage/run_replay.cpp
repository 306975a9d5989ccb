#include "run_replay.hpp"

#include "replay/recorder.hpp"
#include "replay/replay_file.hpp"

namespace pothole::storage {

bool hasReplay(const Run& run) {
    return run.replay && leadsTo(*run.replay, run.state);
}

std::string replayJsonOf(const Run& run, std::string date) {
    return replayJson(run.replay.value(), run.state, {std::move(date), run.tourStage});
}

} // namespace pothole::storage
