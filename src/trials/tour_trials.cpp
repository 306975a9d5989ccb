#include "sampling.hpp"
#include "tour_runs.hpp"

namespace pothole::trials {
namespace {

constexpr int journeysTravelled = 200;
constexpr int firstRewardSeconds = 10 * 60;

std::vector<Journey> journeysThrough(const std::vector<PlaceAttempts>& places,
                                     std::span<const career::MedalEvent> events = career::tourEvents) {
    return measureAll(journeysTravelled, [&](int number) { return travel(places, number, events); });
}

Share rewardedOften(const std::vector<Journey>& journeys) {
    return shareOf(journeys, [](const Journey& journey) { return journey.longestWait <= 2; });
}

/// For comparison: the player who skips every time trial and duel.
std::string racingOnlyFigures(const std::vector<PlaceAttempts>& places) {
    const auto journeys = journeysThrough(places, std::array{career::MedalEvent::Race});
    return fmt::format("racing only, {:.0f}%, with a longest wait of {:.1f} places and {:.1f} medals",
                       rewardedOften(journeys).percent(), meanOf(journeys, &Journey::longestWait),
                       meanOf(journeys, &Journey::medals));
}

Share passesIn(const std::vector<Attempt>& attempts) {
    return shareOf(attempts, [](const Attempt& attempt) { return attempt.result.passes; });
}

/// The podiums, and the mean number of medals from one attempt at each event.
std::string placeFigures(const PlaceAttempts& place) {
    const auto medalsIn = [&](career::MedalEvent event) {
        return meanOf(place[event], [](const Attempt& one) { return career::medalCount(one.result.medal); });
    };
    using enum career::MedalEvent;
    return fmt::format("{}; duels won {:.0f}%; medals {:.1f} + {:.1f} + {:.1f}", passesIn(place[Race]).text(),
                       passesIn(place[Duel]).percent(), medalsIn(Race), medalsIn(Trial), medalsIn(Duel));
}

Finding judgeFirstReward(const std::vector<Journey>& journeys) {
    const int latest = std::ranges::max(journeys, {}, &Journey::secondsToFirstReward).secondsToFirstReward;
    return {"first reward, at the latest", "within 10 min", fmt::format("{:.1f} min", latest / 60.0),
            latest <= firstRewardSeconds};
}

Findings judgeSteps(const std::vector<PlaceAttempts>& places) {
    Findings findings;
    double before = 100;
    for (const PlaceAttempts& place : places) {
        const double podiums = passesIn(place[career::MedalEvent::Race]).percent();
        findings.push_back({fmt::format("podiums at place {}", findings.size() + 1),
                            "25%, and 40 points' drop", placeFigures(place),
                            podiums >= 25 && before - podiums <= 40});
        before = podiums;
    }
    return findings;
}

} // namespace

Findings tryTourStart(const Subject& subject) {
    const auto places = attemptPlaces(subject, Tourist::Clumsy, 3, subject.sample(2, 24));
    Findings findings;
    for (const PlaceAttempts& place : places) {
        findings.push_back({fmt::format("podiums at place {}, with help", findings.size() + 1),
                            "at least 50%", placeFigures(place),
                            passesIn(place[career::MedalEvent::Race]).percent() >= 50});
    }
    findings.push_back(judgeFirstReward(journeysThrough(places)));
    return findings;
}

Findings tryTourCurve(const Subject& subject) {
    const int placeCount = static_cast<int>(subject.tour.size());
    const auto places = attemptPlaces(subject, Tourist::Human, placeCount, subject.sample(2, 48));
    const std::vector<Journey> journeys = journeysThrough(places);
    const Share through = shareOf(journeys, &Journey::getsThrough);
    const Share rewarded = rewardedOften(journeys);
    const double retries = meanOf(journeys, &Journey::retries);
    const double medals = meanOf(journeys, &Journey::medals);
    const int most = placeCount * career::medalsPerPlace;

    Findings findings = judgeSteps(places);
    findings.insert(findings.end(),
                    {{"journeys that reach the end", "all", through.text(), through.count == through.total},
                     {"retries in a journey", "1 to 6",
                      fmt::format("{:.1f}, at most {}", retries,
                                  std::ranges::max(journeys, {}, &Journey::retries).retries),
                      retries >= 1 && retries <= 6},
                     {"medals at the end", "40 to 60%",
                      fmt::format("{:.1f} of {}, {:.0f}%", medals, most, medals / most * 100),
                      medals >= 0.4 * most && medals <= 0.6 * most},
                     {"a reward every two places", "in 95% of journeys",
                      rewarded.text() + "; " + racingOnlyFigures(places), rewarded.percent() >= 95},
                     judgeFirstReward(journeys)});
    return findings;
}

Findings tryTourGolds(const Subject& subject) {
    const auto triesForGold = [&](Tourist tourist, int place, career::MedalEvent event, int tries) {
        for (int sample = 0; sample < tries; ++sample) {
            const std::size_t model = static_cast<std::size_t>(sample) % subject.rules.plainModelCount();
            if (attemptEvent(subject, tourist, place, event, sample, model).result.medal == race::Medal::Gold)
                return std::optional(sample + 1);
        }
        return std::optional<int>();
    };
    return measureAll(static_cast<int>(subject.tour.size()), [&](int index) {
        Finding finding{fmt::format("gold at place {}: race, trial, duel", index + 1), "by ace, in 12 tries",
                        "ace at try", true};
        std::string human = "; the human model at try";
        for (const career::MedalEvent event : career::tourEvents) {
            const auto byAce = triesForGold(Tourist::Ace, index + 1, event, 12);
            finding.met = finding.met && byAce;
            finding.measured += byAce ? fmt::format(" {}", *byAce) : " none";
            const auto byHuman = triesForGold(Tourist::Human, index + 1, event, subject.sample(0, 24));
            human += byHuman ? fmt::format(" {}", *byHuman) : " none";
        }
        if (subject.scale == Scale::Full) finding.measured += human;
        return finding;
    });
}

} // namespace pothole::trials
