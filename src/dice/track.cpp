#include "pothole/dice/track.hpp"

#include <algorithm>

namespace pothole::dice {
namespace {

Track scatterEffects(int length, base::Random& random) {
    Track track{std::vector<int>(static_cast<std::size_t>(length))};
    const int special = random.between((length + 2) / 3, 2 * length / 3);
    for (int placed = 0; placed < special;) {
        int& effect = track.cells[static_cast<std::size_t>(random.between(1, length - 2))];
        if (effect != 0) continue;
        const int value = random.between(1, largestEffect);
        effect = placed++ % 2 == 0 ? -value : value;
    }
    return track;
}

} // namespace

Move moveCar(const Track& track, int from, int roll) {
    const int landed = std::min(from + roll, track.length());
    return {landed, std::clamp(landed + track.effectOf(landed), startCell, track.length())};
}

bool canAlwaysBeFinished(const Track& track) {
    // Spreads back from the finish until no more cells are found that lead there.
    std::vector<int> leadsToFinish(track.cells.size() + 1);
    const auto leads = [&](int cell) -> int& { return leadsToFinish[static_cast<std::size_t>(cell)]; };
    leads(track.length()) = 1;
    for (bool spread = true; spread;) {
        spread = false;
        for (int cell = track.length() - 1; cell >= startCell; --cell) {
            for (int roll = 1; roll <= dieFaces && leads(cell) == 0; ++roll) {
                leads(cell) = leads(moveCar(track, cell, roll).cell);
                spread = spread || leads(cell) == 1;
            }
        }
    }
    return std::ranges::count(leadsToFinish, 1) == track.length();
}

Track randomTrack(int length, base::Random& random) {
    // Only six potholes in a row can shut a car in, so a second try is rare.
    while (true) {
        Track track = scatterEffects(length, random);
        if (canAlwaysBeFinished(track)) return track;
    }
}

int rollDie(base::Random& random) {
    return random.between(1, dieFaces);
}

} // namespace pothole::dice
