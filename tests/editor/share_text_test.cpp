#include "drafts.hpp"
#include "editor/share_text.hpp"

#include <doctest/doctest.h>

namespace pothole::editor {
namespace {

Draft pasted(std::string_view text) {
    std::vector<std::string> warnings;
    return parseShareText(text, rules(), warnings);
}

std::string pasteRefusal(std::string_view text) {
    return test::errorOf([&] { pasted(text); });
}

} // namespace

TEST_CASE("each stock circuit fits one chat message, and comes back whole") {
    for (int number = 1; number <= rules().circuitCount(); ++number) {
        const std::string line = shareText(stockDraft(number));
        CHECK(line.size() < 2000);
        CHECK(line.find_first_of(" \n_*") == std::string::npos);
        CHECK(pasted(line) == stockDraft(number));
    }
}

TEST_CASE("a pasted track survives what chat programs do to it") {
    const Draft draft = stockDraft(3);
    const std::string line = shareText(draft);
    for (const char* gap : {" ", "\n", "\r\n", "\t", "\n> ", "\u00a0", "\u200b", "\u00ad"}) {
        std::string broken;
        for (std::size_t at = 0; at < line.size(); at += 7) broken += line.substr(at, 7) + gap;
        CHECK(pasted("Lan (12:03): thử đi! `" + broken + "` :)") == draft);
    }
}

TEST_CASE("a damaged track is refused, and never opens as another") {
    const Draft draft = ovalDraft(rules());
    const std::string line = shareText(draft);
    CHECK_CONTAINS(pasteRefusal(""), "no track in it");
    CHECK_CONTAINS(pasteRefusal(line.substr(0, 100)), "cut short");
    CHECK_CONTAINS(pasteRefusal(line.substr(0, 101) + ")"), "damaged");
    CHECK_CONTAINS(pasteRefusal("PotholeTrack()"), "damaged");
    for (std::size_t at = 0; at < line.size(); ++at) {
        std::string changed = line;
        changed[at] = changed[at] == 'A' ? 'B' : 'A';
        if (pasteRefusal(changed) == "no error") CHECK(pasted(changed) == draft);
    }
}

TEST_CASE("a pasted track has limits, packed and unpacked") {
    CHECK_CONTAINS(pasteRefusal(shareText(ovalDraft(rules())) + std::string(longestShareText, ' ')),
                   "longer than 256 KiB");
    // Zlib's stream for 2 MiB of one letter: its header, and then the longest repeat over and over.
    CHECK_CONTAINS(pasteRefusal("PotholeTrack(eNrtwTEBAAAAwqDai28MH6" + std::string(2710, 'A') + "vgZuveEB)"),
                   "more than 1024 KiB");

    Draft crowded = ovalDraft(rules());
    crowded.track.items.resize(40'000);
    CHECK_CONTAINS(test::errorOf([&] { shareText(crowded); }), "send its file");
}

} // namespace pothole::editor
