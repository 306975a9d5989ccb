// A libFuzzer target for everything that Plane Hunt and Dice Race read. The first byte picks the reader.
// docs/dice-race.md says how to run it.

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/dice/referee.hpp"
#include "pothole/dice/table_text.hpp"
#include "pothole/dice/view.hpp"
#include "pothole/plane/hunt.hpp"
#include "pothole/plane/map_file.hpp"
#include "pothole/plane/terminal.hpp"

#include <cstdlib>

namespace {

using namespace pothole;

void expect(bool holds) {
    if (!holds) std::abort();
}

/// Each line's first byte picks one of four clients. Whatever they say, the referee's answers must parse.
void talkToReferee(std::string_view bytes) {
    dice::Referee referee({.players = 2, .length = 21});
    dice::Clock::time_point now;
    const std::array clients{referee.connect(now), referee.connect(now), referee.connect(now),
                             referee.connect(now)};
    for (const std::string_view line : base::split(bytes, '\n')) {
        if (line.empty()) continue;
        const dice::ClientId client = clients[static_cast<unsigned char>(line.front()) % clients.size()];
        if (line.size() == 1) referee.disconnect(client, now);
        referee.receive(client, std::string(line.substr(1)) + '\n', now);
        now += std::chrono::seconds(11);
        referee.enforceDeadlines(now);
    }
    dice::LineBuffer answers;
    for (const dice::Delivery& delivery : referee.takeDeliveries()) {
        answers.append(delivery.bytes);
        while (const auto line = answers.takeLine()) dice::parseServerMessage(*line);
        expect(!answers.isOverlong());
    }
}

void talkToClient(std::string_view bytes) {
    dice::LineBuffer input;
    input.append(bytes);
    dice::View view;
    while (const auto line = input.takeLine()) {
        if (view.stage == dice::Stage::Naming) view.stage = dice::Stage::Joining;
        follow(view, dice::parseServerMessage(*line));
    }
    if (view.table) expect(!tableText(*view.table).empty());
}

void readMapBytes(std::string_view bytes) {
    expect(!plane::Hunt(plane::parseMap(base::decodeText(bytes, "map"), "map")).isOver());
}

void readShots(std::string_view bytes) {
    std::istringstream in{std::string(bytes)};
    plane::ShotReader reader(in);
    while (!std::holds_alternative<plane::EndOfShots>(reader.next())) {
    }
}

/// A reader may refuse its input, in words that are fit to print.
void mayRefuse(void (*read)(std::string_view), std::string_view bytes) {
    try {
        read(bytes);
    } catch (const base::Error& error) {
        expect(base::excerpt(error.what(), 2000) == error.what());
    }
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0) return 0;
    const std::string_view bytes(reinterpret_cast<const char*>(data) + 1, size - 1);
    switch (data[0] % 4) {
    case 0: talkToReferee(bytes); break;
    case 1: mayRefuse(talkToClient, bytes); break;
    case 2: mayRefuse(readMapBytes, bytes); break;
    default: mayRefuse(readShots, bytes);
    }
    return 0;
}
