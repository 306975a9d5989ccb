// Every error and warning that can reach the window is in the catalogue of every language but English.
#include "pothole/base/folder.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/base/translator.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <regex>

namespace pothole::base {
namespace {

/// Parts of the paths of sources that speak only to a terminal.
constexpr std::array terminalSources{"src/cli/", "src/trials/", "src/online/lab/", "/terminal.cpp",
                                     "/display.cpp"};

/// Literals that read like messages, but are none or are never shown in the window.
constexpr std::array notForTheWindow{
    "basic render",
    "cannot tell where the program is: {}",
    "cannot tell where the program is: error {}",
    "gdi generic",
    "message: \"value\" is missing",
    "parse error at ",
    "there is no screen called \"{}\"",
    "this processor has no vector unit called {}",
    "{} circuit, seed {}",
    "{}, seed {}",
};

/// The string literals of C++ source, with adjacent ones joined. Those meant for programmers are left out.
std::vector<std::string> literalsIn(const std::string& source) {
    static const std::regex token(R"re(//.*|(?:static_assert|logic_error)\([^;]*|'(?:\\.|[^'\\])')re"
                                  R"re(|R"\((.*?)\)"|"((?:\\.|[^"\\\n])*)")re");
    static const std::regex escape(R"(\\(["\\]))");
    std::vector<std::string> literals;
    bool followsLiteral = false;
    for (std::sregex_iterator match(source.begin(), source.end(), token), end; match != end; ++match) {
        const bool isLiteral = (*match)[1].matched || (*match)[2].matched;
        if (isLiteral && !(followsLiteral && trim(match->prefix().str()).empty())) literals.emplace_back();
        if (isLiteral) literals.back() += match->str(1) + std::regex_replace(match->str(2), escape, "$1");
        followsLiteral = isLiteral;
    }
    return literals;
}

/// Messages are several words, and start without a capital. Returns each as a key, with its file.
std::map<std::string, std::string> messagesInTheSource() {
    const std::regex place(R"(^(\{\})?: )");
    const std::regex prose(R"(^[^A-Z#!\[].*)");
    const std::regex word("(^| )[a-z]{3}");
    std::map<std::string, std::string> messages;
    for (const char* folder : {"src", "include"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(test::sourceFolder() / folder)) {
            const std::string file = entry.path().lexically_relative(test::sourceFolder()).generic_string();
            const auto isInPath = [&](const char* part) { return file.find(part) != std::string::npos; };
            if (!file.ends_with("pp") || std::ranges::any_of(terminalSources, isInPath)) continue;
            for (const std::string& literal : literalsIn(readTextFile(entry.path(), mebibyte))) {
                if (words(literal).size() > 1 && regex_match(literal, prose) && regex_search(literal, word))
                    messages[std::regex_replace(literal, place, "")] = file;
            }
        }
    }
    return messages;
}

Translator::Strings catalogueOf(const std::string& language) {
    Translator::Strings entries;
    for (const auto& file : listFolder(test::assetFolder() / "lang" / language / "messages", ".json")) {
        for (const auto& [key, json] : JsonValue::readFile(file, mebibyte).members()) {
            INFO("twice in the catalogue: ", key);
            CHECK(entries.emplace(key, json.text(kibibyte)).second);
        }
    }
    return entries;
}

std::vector<std::string> translatedLanguages() {
    auto languages = Translator::languages(test::assetFolder());
    std::erase(languages, "en");
    return languages;
}

} // namespace

TEST_CASE("every message in the source has a translation") {
    const auto messages = messagesInTheSource();
    REQUIRE(messages.contains("must be a number, not {}"));
    for (const std::string& language : translatedLanguages()) {
        const auto catalogue = catalogueOf(language);
        std::string missing;
        for (const auto& entry : messages) {
            if (!catalogue.contains(entry.first) &&
                std::ranges::none_of(notForTheWindow,
                                     [&](const char* other) { return entry.first == other; }))
                missing += fmt::format("\n{}: {}", entry.second, entry.first);
        }
        CHECK_MESSAGE(missing.empty(), "assets/lang/", language, "/messages lacks:", missing);
    }
}

TEST_CASE("every translation is the one chosen for its message, and keeps all of its values") {
    const std::regex slot(R"(\{(:[^}]*)?\})");
    for (const std::string& language : translatedLanguages()) {
        const Translator text(test::assetFolder(), language);
        for (const auto& entry : catalogueOf(language)) {
            INFO(language, ": ", entry.first);
            std::string message = entry.first;
            std::vector<std::string> values;
            for (std::smatch found; regex_search(message, found, slot);) {
                CHECK_CONTAINS(entry.second, fmt::format("{{{}}}", values.size()));
                values.push_back(std::to_string(70 + values.size()));
                message = found.prefix().str() + values.back() + found.suffix().str();
            }
            message = std::regex_replace(message, std::regex(R"(([{}])\1)"), "$1");
            CHECK(text.message("f: " + message) == "f: " + fillSlots(entry.second, values));
        }
    }
}

TEST_CASE("no English is left of the JSON library's complaints") {
    const Translator text(test::assetFolder(), "vi");
    const std::regex english("error|pars|expect|invalid|literal|read|must|input|line| or |after|missing");
    for (const char* json : {"{",
                             "[1,]",
                             "[1 2]",
                             "{1}",
                             R"({"a" 1})",
                             R"({"a": 1 "b"})",
                             R"({"a": 1,})",
                             "{} true",
                             "[1 null]",
                             "tru",
                             "-",
                             "1.",
                             "1e",
                             "1e+",
                             "1e999",
                             "/x",
                             "/*",
                             "\"a",
                             "\"\n\"",
                             "\"\x01\"",
                             R"("\q")",
                             R"("\u1")",
                             R"("\uD800")",
                             R"("\uDC00")",
                             "[",
                             "'a'",
                             "{a: 1}"}) {
        const std::string message = text.message(test::errorOf([&] { JsonValue::parse(json, "f"); }));
        INFO(message);
        CHECK(message.starts_with("f: không phải JSON hợp lệ: "));
        CHECK_FALSE(regex_search(message, english));
    }
}

#ifdef __GLIBC__
TEST_CASE("the system's usual complaints are translated") {
    const Translator text(test::assetFolder(), "vi");
    for (const int error :
         {ENOENT, EACCES, EPERM, EISDIR,     ENOTDIR,      EEXIST,    ENAMETOOLONG, EFBIG,   ENOSPC,
          EDQUOT, EROFS,  EIO,   EMFILE,     ENFILE,       ELOOP,     EBUSY,        ENOMEM,  EINVAL,
          ESTALE, ENOLCK, EPIPE, ECONNRESET, ECONNABORTED, ETIMEDOUT, ENETDOWN,     ENOBUFS, EAFNOSUPPORT}) {
        const std::string cause = std::generic_category().message(error);
        CHECK(text.message(cause) != cause);
    }
    CHECK(text.message(test::errorOf([] { readTextFile("none.json", 1); })) ==
          "none.json: không đọc được: không có tệp hay thư mục này");
}
#endif

} // namespace pothole::base
