#include "pothole/race/key_script.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/state.hpp"

namespace pothole::race {
namespace {

constexpr std::size_t maxScriptSteps = 100'000;
constexpr auto keyNames = base::names("up", "down", "left", "right", "turbo", "none");
constexpr std::array keyMembers{&Command::accelerate, &Command::brake, &Command::left, &Command::right,
                                &Command::turbo};

/// Joins "300 : up + left" into one word.
std::string withoutStraySpaces(std::string_view text) {
    std::string joined;
    for (const std::string_view word : base::words(text)) {
        const bool attached = joined.empty() || joined.ends_with(':') || joined.ends_with('+') ||
                              word.starts_with(':') || word.starts_with('+');
        if (!attached) joined += ' ';
        joined += word;
    }
    return joined;
}

KeyScript::Change parseChange(std::string_view word) {
    const auto parts = base::split(word, ':');
    const auto ticks = parts.size() == 2 ? base::parseInteger(parts[0]) : std::nullopt;
    if (!ticks || *ticks < 0 || *ticks > maxTicks) {
        base::fail("\"{}\" must be a tick from 0 to {}, a colon and keys, as in 300:up+left",
                   base::excerpt(word), maxTicks);
    }
    KeyScript::Change change{.afterTicks = static_cast<int>(*ticks)};
    for (const std::string_view name : base::split(parts[1], '+')) {
        const auto key = base::findName(keyNames, name);
        if (!key) {
            base::fail(R"(in "{}", the key must be {}, not "{}")", base::excerpt(word),
                       base::listOfChoices(keyNames), base::excerpt(name));
        }
        if (*key < keyMembers.size()) change.keys.*keyMembers[*key] = true;
    }
    return change;
}

} // namespace

KeyScript KeyScript::parse(std::string_view text) {
    const std::string tidy = withoutStraySpaces(text);
    const auto steps = base::words(tidy);
    if (steps.empty() || steps.size() > maxScriptSteps) {
        base::fail("a key script must have from 1 to {} steps", maxScriptSteps);
    }
    KeyScript script;
    for (const std::string_view word : steps) {
        const Change change = parseChange(word);
        if (!script.changes.empty() && change.afterTicks < script.changes.back().afterTicks) {
            base::fail("\"{}\" comes after tick {}: the ticks must rise", base::excerpt(word),
                       script.changes.back().afterTicks);
        }
        script.changes.push_back(change);
    }
    return script;
}

std::string keysText(Command keys) {
    std::string text;
    for (std::size_t key = 0; key < keyMembers.size(); ++key) {
        if (keys.*keyMembers[key]) text += fmt::format("{}{}", text.empty() ? "" : "+", keyNames[key]);
    }
    return text.empty() ? "none" : text;
}

std::string KeyScript::text() const {
    std::string result;
    for (const Change& change : changes) {
        result += fmt::format("{}{}:{}", result.empty() ? "" : " ", change.afterTicks, keysText(change.keys));
    }
    return result;
}

Command KeyScript::keysAfter(int ticks) const {
    const auto next = std::ranges::upper_bound(changes, ticks, {}, &Change::afterTicks);
    return next == changes.begin() ? Command{} : std::prev(next)->keys;
}

} // namespace pothole::race
