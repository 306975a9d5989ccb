#pragma once

#include "pothole/base/message_catalogue.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pothole::base {

/// The game's words in one language: every JSON file in lang/CODE/, each a flat object of key and text.
/// A text may hold {0}, {1} and so on. What a language lacks comes from English.
class Translator {
public:
    using Strings = std::map<std::string, std::string, std::less<>>;

    /// Throws Error if the language's files, or the English ones, cannot be read.
    Translator(const std::filesystem::path& assetFolder, std::string language);

    /// The codes of the folders in lang/, sorted.
    static std::vector<std::string> languages(const std::filesystem::path& assetFolder);

    /// The first that the game has of: `wanted`, the system's preferred languages, English.
    static std::string usableLanguage(const std::filesystem::path& assetFolder,
                                      const std::optional<std::string>& wanted);

    /// One language's own strings, with nothing filled in from English.
    static Strings readStrings(const std::filesystem::path& assetFolder, std::string_view language);

    const std::string& language() const { return m_language; }
    bool has(std::string_view key) const { return m_strings.contains(key); }

    /// An unknown key comes back as it is.
    template <class... Values>
    std::string operator()(std::string_view key, const Values&... values) const {
        return fillIn(key, {fmt::format("{}", values)...});
    }

    /// An error's or a warning's English text in this language, by the catalogue in lang/CODE/messages/.
    std::string message(std::string_view english) const { return m_messages.translate(english); }

private:
    std::string fillIn(std::string_view key, const std::vector<std::string>& values) const;

    std::string m_language;
    Strings m_strings;
    MessageCatalogue m_messages;
};

} // namespace pothole::base
