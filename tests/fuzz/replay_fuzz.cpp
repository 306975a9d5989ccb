// For libFuzzer: whatever loads as a replay must get a verdict, and play to any tick.
#include "pothole/base/error.hpp"
#include "replay/player.hpp"
#include "replay/verifier.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace pothole;
    static const race::Rules rules = race::loadRules("assets");
    replay::Replay recorded;
    try {
        recorded = replay::parseReplay({reinterpret_cast<const char*>(data), size}, "fuzz");
    } catch (const base::Error&) {
        return 0;
    }
    // A forger can mend these, so the fuzzer gets past them too.
    recorded.seals = sealsOf(recorded.recording);
    const bool isVerified = verify(recorded, rules).holds();
    replay::Player player(rules, std::make_shared<const replay::Replay>(std::move(recorded)));
    if (isVerified && !player.isExact()) std::abort();
    player.seek((player.firstTick() + player.lastTick()) / 2);
    for (int tick = 0; tick < 50; ++tick) player.advance();
    player.seek(player.lastTick());
    return 0;
}
