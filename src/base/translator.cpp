#include "pothole/base/translator.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

namespace pothole::base {
namespace {

constexpr std::string_view fallbackLanguage = "en";
constexpr std::size_t longestString = 2000;

/// Such as "vi_VN.UTF-8", best first, in the order that gettext asks, and then the desktop's.
std::vector<std::string> preferredLocales() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (locale.empty()) locale = os::environmentVariable(name).value_or("");
    }
    const std::string all = os::environmentVariable("LANGUAGE").value_or("") + ':' + locale;
    const auto pieces = split(all, ':');
    std::vector<std::string> locales = os::desktopLanguages();
    locales.insert(locales.begin(), pieces.begin(), pieces.end());
    return locales;
}

} // namespace

Translator::Translator(const std::filesystem::path& assetFolder, std::string language)
    : m_language(std::move(language)), m_strings(readStrings(assetFolder, m_language)),
      m_messages(assetFolder / "lang" / pathFromText(m_language) / "messages") {
    if (m_language != fallbackLanguage) m_strings.merge(readStrings(assetFolder, fallbackLanguage));
}

std::vector<std::string> Translator::languages(const std::filesystem::path& assetFolder) {
    std::vector<std::string> codes;
    for (const auto& entry : listFolder(assetFolder / "lang")) {
        if (!listFolder(entry, ".json").empty()) codes.push_back(pathText(entry.filename()));
    }
    if (codes.empty()) fail("{}: no language files found", pathText(assetFolder / "lang"));
    return codes;
}

std::string Translator::usableLanguage(const std::filesystem::path& assetFolder,
                                       const std::optional<std::string>& wanted) {
    const auto known = languages(assetFolder);
    if (wanted && std::ranges::find(known, *wanted) != known.end()) return *wanted;
    for (const std::string& locale : preferredLocales()) {
        std::string code = lowerAscii(locale.substr(0, locale.find_first_of("_-.@")));
        if (std::ranges::find(known, code) != known.end()) return code;
    }
    return std::string(fallbackLanguage);
}

Translator::Strings Translator::readStrings(const std::filesystem::path& assetFolder,
                                            std::string_view language) {
    const auto folder = assetFolder / "lang" / pathFromText(language);
    Strings strings;
    for (const auto& file : listFolder(folder, ".json")) {
        for (const auto& [key, json] : JsonValue::readFile(file, mebibyte).members()) {
            if (!strings.emplace(key, json.text(longestString)).second) json.fail("is in another file too");
        }
    }
    if (strings.empty()) fail("{}: no language files found", pathText(folder));
    return strings;
}

std::string Translator::fillIn(std::string_view key, const std::vector<std::string>& values) const {
    const auto found = m_strings.find(key);
    return found == m_strings.end() ? std::string(key) : fillSlots(found->second, values);
}

} // namespace pothole::base
