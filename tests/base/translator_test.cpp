#include "pothole/base/os.hpp"
#include "pothole/base/translator.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::base {
namespace {

struct LanguageFiles : test::TempFolder {
    LanguageFiles() {
        write("lang/en/a.json", R"({"win": "{0} beats {1}", "slip": "{2} {x} {0 {"})");
        write("lang/en/b.json", R"({"bye": "Bye"})");
        write("lang/fr/a.json", R"({"win": "{1} perd contre {0}"})");
        write("lang/vi/a.json", R"({"bye": "Tạm biệt"})");
    }

    /// The language chosen when only these of the locale's variables are set.
    std::string languageWith(const std::map<std::string, std::string>& variables,
                             const std::optional<std::string>& wanted = std::nullopt) const {
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"})
            os::setEnvironmentVariable(name, "");
        for (const auto& [name, value] : variables) os::setEnvironmentVariable(name.c_str(), value.c_str());
        return Translator::usableLanguage(path(), wanted);
    }
};

} // namespace

TEST_CASE_FIXTURE(LanguageFiles, "a new language needs only a folder, and what it lacks comes from English") {
    CHECK(Translator::languages(path()) == std::vector<std::string>{"en", "fr", "vi"});
    const Translator text(path(), "fr");
    CHECK(text("win", "Lan", 7) == "7 perd contre Lan");
    CHECK(text("bye") == "Bye");
    CHECK(text("no.such.key") == "no.such.key");
}

TEST_CASE_FIXTURE(LanguageFiles, "slips in a string, and braces in a value, are shown as they are") {
    const Translator text(path(), "en");
    CHECK(text("slip", 1) == "{2} {x} {0 {");
    CHECK(text("win", "{1}", "Lan") == "{1} beats Lan");
}

TEST_CASE_FIXTURE(LanguageFiles, "the language is the one wanted, else the system's, else English") {
    CHECK(languageWith({{"LANG", "vi_VN.UTF-8"}}) == "vi");
    CHECK(languageWith({{"LANG", "vi_VN.UTF-8"}}, "fr") == "fr");
    CHECK(languageWith({{"LANG", "vi_VN.UTF-8"}}, "de") == "vi");
    CHECK(languageWith({{"LANG", "vi_VN"}, {"LC_ALL", "fr_FR"}}) == "fr");
    CHECK(languageWith({{"LANG", "fr_FR"}, {"LANGUAGE", "de:vi"}}) == "vi");
    CHECK(languageWith({{"LANG", "de_DE"}}) == "en");
    CHECK(languageWith({}) == "en");
}

TEST_CASE_FIXTURE(LanguageFiles, "a bad language file is named") {
    const auto error = [&] { return test::errorOf([&] { Translator::readStrings(path(), "vi"); }); };
    write("lang/vi/b.json", R"({"bye": "Chào"})");
    CHECK_CONTAINS(error(), "b.json: bye: is in another file too");
    write("lang/vi/b.json", R"({"count": 3})");
    CHECK_CONTAINS(error(), "b.json: count");
}

} // namespace pothole::base
