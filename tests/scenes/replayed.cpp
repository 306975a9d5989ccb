#include "replayed.hpp"

#include "packs.hpp"
#include "scenes/replays/replays.hpp"
#include "session/race_session.hpp"
#include "storage/run_replay.hpp"

namespace pothole::test {

const std::string& packReplay() {
    static const std::string json = [] {
        session::RaceSession session(content().rules,
                                     runAtTheStart(packSetup(1, race::BotRank::Pro, race::BotRank::Pro)));
        session.runTo(1200);
        return storage::replayJsonOf(session.run(), "2026-12-25 14:03");
    }();
    return json;
}

std::string packReplayWith(std::string_view from, std::string_view to) {
    std::string json = packReplay();
    return json.replace(json.find(from), from.size(), to);
}

void watch(const Fixture& fixture, const std::string& replayJson) {
    scenes::openReplay(fixture.game(), [replayJson] { return scenes::ReplayFile(replayJson, "r.json"); });
    fixture.shell().settle();
    fixture.waitForFiles();
}

} // namespace pothole::test
