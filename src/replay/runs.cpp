#include "runs.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"

namespace pothole::replay {
namespace {

constexpr std::string_view keyLetters = "udlrt";
constexpr std::array keysByLetter{&race::Command::accelerate, &race::Command::brake, &race::Command::left,
                                  &race::Command::right, &race::Command::turbo};

/// Takes the next word off the text. A list of all its words could be many times its size.
std::string_view takeWord(std::string_view& text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    const std::string_view word = text.substr(0, text.find_first_of(spaces));
    text.remove_prefix(word.size());
    return word;
}

std::optional<race::Command> keysSpelled(std::string_view letters) {
    race::Command keys;
    if (letters == "-") return keys;
    for (const char letter : base::lowerAscii(letters)) {
        const std::size_t key = keyLetters.find(letter);
        if (key == std::string_view::npos) return std::nullopt;
        keys.*keysByLetter[key] = true;
    }
    return letters.empty() ? std::nullopt : std::optional(keys);
}

} // namespace

std::string keyRunsText(const race::KeyScript& keys, int lastTick) {
    std::string text;
    for (auto run = keys.changes.begin(); run != keys.changes.end(); ++run) {
        const int end = run + 1 == keys.changes.end() ? lastTick : (run + 1)->afterTicks;
        text += fmt::format("{}{}", text.empty() ? "" : " ", end - run->afterTicks);
        for (std::size_t key = 0; key < keyLetters.size(); ++key) {
            if (run->keys.*keysByLetter[key]) text += keyLetters[key];
        }
        if (run->keys == race::Command{}) text += '-';
    }
    return text;
}

race::KeyScript parseKeyRuns(std::string_view text, int firstTick, int ticks) {
    race::KeyScript script;
    std::int64_t sum = 0;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        const std::size_t digits = std::min(word.find_first_not_of("0123456789"), word.size());
        const auto length = base::parseInteger(word.substr(0, digits));
        const auto keys = keysSpelled(word.substr(digits));
        if (!length || *length < 1 || *length > race::maxTicks || !keys)
            base::fail(R"("{}" must be a number of ticks and keys, as in 30ul or 5-)", base::excerpt(word));
        if (sum < ticks && (script.changes.empty() || script.changes.back().keys != *keys))
            script.changes.push_back({firstTick + static_cast<int>(sum), *keys});
        sum += *length;
    }
    if (sum != ticks) base::fail("the keys last {} ticks, but the recorded time is {}", sum, ticks);
    return script;
}

std::string seriesText(const Series& series) {
    std::string text;
    const auto stepAt = [&](std::size_t index) {
        return series[index] - (index > 0 ? series[index - 1] : 0);
    };
    for (std::size_t first = 0, end = 0; first < series.size(); first = end) {
        while (end < series.size() && stepAt(end) == stepAt(first)) ++end;
        text += fmt::format("{}{}", text.empty() ? "" : " ", stepAt(first));
        if (end - first > 1) text += fmt::format("*{}", end - first);
    }
    return text;
}

Series parseSeries(std::string_view text, const SeriesLimits& limits) {
    Series series;
    std::int64_t value = 0;
    for (std::string_view word = takeWord(text); !word.empty(); word = takeWord(text)) {
        const std::size_t star = word.find('*');
        const auto step = base::parseInteger(word.substr(0, star));
        const auto repeats = star == std::string_view::npos ? 1 : base::parseInteger(word.substr(star + 1));
        if (!step || !repeats || *repeats < 1)
            base::fail(R"("{}" must be a step and its repeats, as in -3 or 0*12)", base::excerpt(word));
        if (static_cast<std::uint64_t>(*repeats) > limits.mostNumbers - series.size())
            base::fail("has more than {} numbers", limits.mostNumbers);
        for (std::int64_t done = 0; done < *repeats; ++done) {
            if (*step < limits.low - value || *step > limits.high - value)
                base::fail("its numbers must stay from {} to {}", limits.low, limits.high);
            value += *step;
            series.push_back(value);
        }
    }
    return series;
}

} // namespace pothole::replay
