#include "achievements.hpp"

#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text_file.hpp"
#include "stored_file.hpp"

namespace pothole::storage {
namespace {

constexpr int achievementsFormat = 1;
constexpr std::size_t achievementsSizeLimit = 256 * base::kibibyte;
constexpr int largestFigure = 1'000'000'000;
constexpr base::Count prizeCount{0, 1000};

} // namespace

template <class Io>
void fields(Io& io, EarnedMedal& earned) {
    io("place", earned.place, 1, 99);
    io("event", earned.event);
    io("medal", earned.medal);
}

template <class Io>
void fields(Io& io, EarnedTrophy& earned) {
    io("cup", earned.cup, 64);
    io("metal", earned.metal);
}

template <class Io>
void fields(Io& io, Achievements& achievements) {
    io.format(achievementsFormat);
    io.withDefault("medals", achievements.medals, prizeCount);
    io.withDefault("trophies", achievements.trophies, prizeCount);
    io.withDefault("feats", achievements.feats, prizeCount, 64);
    io.withDefault("journey", achievements.journey, 0, largestFigure);
}

namespace {

StoredFile<Achievements> storedAchievements(const DataFolder& folder) {
    return {folder.progress().replace_filename("achievements.json"), achievementsFormat,
            achievementsSizeLimit};
}

void addFeatNamed(std::vector<std::string>& feats, std::string_view name) {
    if (std::ranges::count(feats, name) == 0) feats.emplace_back(name);
}

void takePrizes(Achievements& into, const Achievements& from) {
    for (const EarnedMedal& medal : from.medals) into.award(medal);
    for (const EarnedTrophy& trophy : from.trophies) into.award(trophy);
    for (const std::string& feat : from.feats) addFeatNamed(into.feats, feat);
}

/// A file that names a prize twice counts with the better one.
Achievements tidied(const std::optional<Achievements>& stored) {
    Achievements all;
    if (stored) all.add(*stored);
    return all;
}

} // namespace

std::optional<race::Medal> Achievements::medalIn(int place, MedalEvent event) const {
    const auto found = std::ranges::find_if(
        medals, [&](const EarnedMedal& earned) { return earned.place == place && earned.event == event; });
    return found == medals.end() ? std::nullopt : std::optional(found->medal);
}

std::optional<race::Medal> Achievements::trophyOf(std::string_view cup) const {
    const auto found = std::ranges::find(trophies, cup, &EarnedTrophy::cup);
    return found == trophies.end() ? std::nullopt : std::optional(found->metal);
}

bool Achievements::has(Feat feat) const {
    return std::ranges::count(feats, base::nameOf(feat)) > 0;
}

void Achievements::award(const EarnedMedal& earned) {
    const auto held = medalIn(earned.place, earned.event);
    if (held >= earned.medal) return;
    if (held) std::erase(medals, EarnedMedal{earned.place, earned.event, *held});
    medals.push_back(earned);
}

void Achievements::award(const EarnedTrophy& earned) {
    const auto held = trophyOf(earned.cup);
    if (held >= earned.metal) return;
    if (held) std::erase(trophies, EarnedTrophy{earned.cup, *held});
    trophies.push_back(earned);
}

void Achievements::award(Feat feat) {
    addFeatNamed(feats, base::nameOf(feat));
}

void Achievements::add(const Achievements& gained) {
    takePrizes(*this, gained);
    for (const Figure figure : base::valuesOf<Figure>)
        journey[figure] += std::min(gained.journey[figure], largestFigure - journey[figure]);
}

void Achievements::catchUpWith(const Achievements& other) {
    takePrizes(*this, other);
    for (const Figure figure : base::valuesOf<Figure>)
        journey[figure] = std::max(journey[figure], other.journey[figure]);
}

Achievements loadAchievements(const DataFolder& folder, Notices& notices) {
    const auto stored = storedAchievements(folder);
    stored.report(notices);
    return tidied(stored.value());
}

Achievements recordAchievements(const DataFolder& folder, const Achievements& gained, Notices& notices) {
    const base::FolderLock lock(folder.progress().parent_path());
    const auto stored = storedAchievements(folder);
    Achievements all = tidied(stored.value());
    all.add(gained);
    if (all != stored.value()) stored.replace(all, 2, notices);
    return all;
}

} // namespace pothole::storage
