#include "../../src/scenes/wording.hpp"
#include "fixture.hpp"
#include "pothole/base/text.hpp"

#include <doctest/doctest.h>

namespace pothole::test {
namespace {

std::set<std::string> placeholdersIn(std::string_view text) {
    std::set<std::string> found;
    for (auto at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1))
        found.emplace(text.substr(at, 3));
    return found;
}

} // namespace

TEST_CASE("every string exists in every language, with the same placeholders") {
    const auto languages = base::Translator::languages(assetFolder());
    REQUIRE(std::ranges::count(languages, "vi") == 1);
    const auto english = base::Translator::readStrings(assetFolder(), "en");
    for (const std::string& language : languages) {
        const auto strings = base::Translator::readStrings(assetFolder(), language);
        for (const auto& entry : english)
            CHECK_MESSAGE(strings.contains(entry.first), language, " lacks ", entry.first);
        for (const auto& entry : strings) {
            INFO(language, " ", entry.first);
            REQUIRE(english.contains(entry.first));
            CHECK_FALSE(base::trim(entry.second).empty());
            CHECK(placeholdersIn(entry.second) == placeholdersIn(english.at(entry.first)));
        }
    }
}

TEST_CASE("times and distances have the language's decimal mark") {
    const base::Translator english(assetFolder(), "en");
    const base::Translator vietnamese(assetFolder(), "vi");
    CHECK(scenes::timeText(english, 6742) == "1:07.42");
    CHECK(scenes::timeText(vietnamese, 6742) == "1:07,42");
    CHECK(scenes::timeGapText(vietnamese, 42) == "+0,42");
    CHECK(scenes::kilometresText(vietnamese, 3020) == "3,02 km");
}

TEST_CASE("the font has every letter of every string, as written and in capitals") {
    const gfx::Typeface& typeface = content().resources.typeface;
    REQUIRE_FALSE(typeface.has(U'漢'));
    for (const std::string& language : base::Translator::languages(assetFolder())) {
        for (const auto& entry : base::Translator::readStrings(assetFolder(), language)) {
            const std::string& text = entry.second;
            INFO(language, " ", entry.first);
            CHECK(text == base::composeAccents(text));
            CHECK(std::ranges::all_of(base::decodeUtf8(text + base::upperCase(text)), [&](char32_t letter) {
                return letter == U'\n' || typeface.has(letter);
            }));
        }
    }
}

} // namespace pothole::test
