#include "pothole/audio/sounds.hpp"
#include "recording.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace pothole::audio {
namespace {

using test::Recording;

// How much of a mono sound in the middle reaches each loudspeaker: in OpenAL, and in SFML 3.
constexpr float leastCentreGain = 0.59F;
constexpr float mostCentreGain = 0.71F;

template <class Sound>
std::vector<std::filesystem::path> filesOf() {
    std::vector<std::filesystem::path> files;
    for (const Sound sound : base::valuesOf<Sound>)
        if (!fileOf(sound).empty()) files.push_back(fileOf(sound));
    return files;
}

std::vector<std::filesystem::path> liftFiles() {
    std::vector<std::filesystem::path> files;
    for (const Music piece : base::valuesOf<Music>)
        if (hasLift(piece)) files.push_back(liftFileOf(piece));
    return files;
}

/// A piece with its lift.
Recording lifted(Music piece) {
    Recording both = Recording::of(fileOf(piece));
    const Recording& lift = Recording::of(liftFileOf(piece));
    for (std::size_t i = 0; i < both.samples.size(); ++i)
        both.samples[i] += lift.samples.at(i / both.channels);
    return both;
}

template <class Sound>
float highestPeak() {
    float most = 0;
    for (const auto& file : filesOf<Sound>()) most = std::max(most, Recording::of(file).peak());
    return most;
}

} // namespace

TEST_CASE("every sound has a file of its own, and there are no others") {
    std::set<std::filesystem::path> wanted;
    std::set<std::string> contents;
    const auto folder = test::sourceFolder() / "assets" / "audio";
    for (const auto& files :
         {filesOf<Effect>(), filesOf<Loop>(), filesOf<Music>(), filesOf<Ambience>(), liftFiles()})
        for (const auto& file : files) wanted.insert(folder / file);

    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
        if (entry.is_directory() || entry.path() == folder / "places.json") continue;
        INFO(entry.path());
        CHECK(wanted.contains(entry.path()));
        contents.insert(test::readBytes(entry.path()));
    }
    CHECK(contents.size() == base::countOf<Effect> + loopCount + base::countOf<Music> - 1 +
                                 base::countOf<Ambience> - 1 + liftFiles().size());
}

TEST_CASE("each piece is a stereo loop of 45 seconds or more, with no click at its seam") {
    for (const auto& file : filesOf<Music>()) {
        INFO(file);
        const Recording& piece = Recording::of(file);
        CHECK(piece.channels == 2);
        CHECK(piece.frames() >= 45 * piece.rate);
        CHECK(piece.seamBend() < 1);
    }
}

TEST_CASE("each lift fits its piece to the sample, adds to it plainly, and leaves no click at the seam") {
    for (const Music music : base::valuesOf<Music>) {
        if (!hasLift(music)) continue;
        INFO(base::nameOf(music));
        const Recording& piece = Recording::of(fileOf(music));
        const Recording& lift = Recording::of(liftFileOf(music));
        CHECK(lift.rate == piece.rate);
        REQUIRE(lift.samples.size() == piece.frames());
        const Recording both = lifted(music);
        CHECK(both.seamBend() < 1);
        CHECK(both.loudest(60) > 1.12F * piece.loudest(60));
    }
}

TEST_CASE("each ambience is a stereo loop that outlasts a lap, has no click, and lies under the engine") {
    const float engine = Recording::of(fileOf(Loop::Engine)).loudest(3) * leastCentreGain;
    for (const auto& file : filesOf<Ambience>()) {
        INFO(file);
        const Recording& ambience = Recording::of(file);
        CHECK(ambience.channels == 2);
        CHECK(ambience.frames() > 50 * ambience.rate);
        CHECK(ambience.seamBend() < 1);
        CHECK(ambience.loudest(10) < engine * 0.7F);
        CHECK(ambience.loudest(10) > engine * 0.2F);
    }
}

TEST_CASE("each loop is mono, so that it can be panned, and has no click at its seam") {
    for (const auto& file : filesOf<Loop>()) {
        INFO(file);
        CHECK(Recording::of(file).channels == 1);
        CHECK(Recording::of(file).seamBend() < 1);
    }
}

TEST_CASE("the seam check finds the click in a loop that is cut short") {
    Recording engine = Recording::of(fileOf(Loop::Engine));
    engine.samples.resize(engine.samples.size() - 100);
    CHECK(engine.seamBend() > 3);
}

TEST_CASE("each effect is mono, and starts and ends in silence") {
    for (const auto& file : filesOf<Effect>()) {
        INFO(file);
        const Recording& effect = Recording::of(file);
        CHECK(effect.channels == 1);
        CHECK(std::abs(effect.samples.front()) < 0.001F);
        CHECK(std::abs(effect.samples.back()) < 0.001F);
    }
}

TEST_CASE("what happens in a race stands above the music") {
    float music = 0;
    for (const auto& file : filesOf<Music>()) music = std::max(music, Recording::of(file).loudest(10));
    for (const Effect effect : base::valuesOf<Effect>) {
        if (effect >= Effect::MenuMove && effect <= Effect::DieRoll) continue;
        INFO(base::nameOf(effect));
        CHECK(Recording::of(fileOf(effect)).loudest(0.1F) * leastCentreGain > 1.4F * music);
    }
}

TEST_CASE("music, two engines, two sets of tyres, weather and a crash do not clip even if all peak at once") {
    const auto peakOf = [](Loop loop) { return Recording::of(fileOf(loop)).peak(); };
    const float tyres =
        std::max({peakOf(Loop::TyresAsphalt), peakOf(Loop::TyresDirt), peakOf(Loop::TyresSand)});
    const float weather = std::max(peakOf(Loop::Rain), peakOf(Loop::Wind));
    const float centred = 2 * (peakOf(Loop::Engine) + tyres) + weather + highestPeak<Effect>();
    CHECK(highestPeak<Music>() + centred * mostCentreGain < 1);
}

TEST_CASE("nor does a last lap with its lift, the ambience, a player's car, a rival, weather and a crash") {
    float music = 0;
    for (const Music piece : base::valuesOf<Music>)
        if (hasLift(piece)) music = std::max(music, lifted(piece).peak());
    const float centred = 4 * highestPeak<Loop>() + highestPeak<Effect>();
    CHECK(music + highestPeak<Ambience>() + centred * mostCentreGain < 1);
}

TEST_CASE("the race's pieces are equally loud, to within a decibel") {
    std::vector<float> levels;
    for (const Music piece : base::valuesOf<Music>)
        if (hasLift(piece)) levels.push_back(Recording::of(fileOf(piece)).loudest(60));
    CHECK(std::ranges::max(levels) < 1.12F * std::ranges::min(levels));
}

} // namespace pothole::audio
