#include "arguments.hpp"

#include "pothole/base/text.hpp"
#include "pothole/storage/settings.hpp"

namespace pothole::cli {

std::optional<std::string> Arguments::text(std::string_view option) const {
    const auto found = m_values.find(option);
    return found == m_values.end() ? std::nullopt : std::optional(found->second);
}

std::optional<std::filesystem::path> Arguments::path(std::string_view option) const {
    const auto typed = text(option);
    if (!typed) return std::nullopt;
    if (typed->empty()) refuse(option, "must not be empty");
    return base::pathFromText(*typed);
}

std::optional<std::filesystem::path> Arguments::pathAfterAtSign(std::string_view option) const {
    const auto typed = text(option);
    if (!typed || !typed->starts_with('@')) return std::nullopt;
    if (typed->size() == 1) refuse(option, "needs a file's name after the @");
    return base::pathFromText(typed->substr(1));
}

std::optional<int> Arguments::integer(std::string_view option, int low, int high) const {
    const auto value = bigInteger(option, low, high);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<std::int64_t> Arguments::bigInteger(std::string_view option, std::int64_t low,
                                                  std::int64_t high) const {
    const auto typed = text(option);
    if (!typed) return std::nullopt;
    const auto value = base::parseInteger(base::trim(*typed));
    if (!value || *value < low || *value > high) {
        refuse(option, fmt::format("must be a whole number from {} to {}, not \"{}\"", low, high,
                                   base::excerpt(*typed)));
    }
    return value;
}

std::optional<std::size_t> Arguments::oneOf(std::string_view option,
                                            std::span<const std::string_view> known) const {
    const auto typed = text(option);
    if (!typed) return std::nullopt;
    const auto index = base::findName(known, *typed);
    if (!index)
        refuse(option,
               fmt::format("must be {}, not \"{}\"", base::listOfChoices(known), base::excerpt(*typed)));
    return index;
}

void Arguments::refuse(std::string_view option, std::string_view cause) {
    throw UsageError(fmt::format("{}: {}", option, cause));
}

storage::DataFolder Arguments::dataFolder() const {
    const auto chosen = path("--data-dir");
    return chosen ? storage::DataFolder{*chosen} : storage::DataFolder::forThisUser();
}

std::optional<std::string> Arguments::language() const {
    if (!has("--lang")) return std::nullopt;
    const auto codes = base::Translator::languages(m_assetFolder);
    const std::vector<std::string_view> known(codes.begin(), codes.end());
    return codes[*oneOf("--lang", known)];
}

std::optional<std::pair<int, int>> Arguments::windowSize() const {
    using storage::longestWindowSide, storage::lowestWindow, storage::narrowestWindow;
    const auto typed = text("--size");
    if (!typed) return std::nullopt;
    const std::string lowered = base::lowerAscii(*typed);
    const auto sides = base::split(lowered, 'x');
    const auto side = [&](std::size_t index, int shortest) {
        const auto value = sides.size() == 2 ? base::parseInteger(base::trim(sides[index])) : std::nullopt;
        if (!value || *value < shortest || *value > longestWindowSide) {
            refuse("--size",
                   fmt::format("must be WIDTHxHEIGHT, from {0}x{1} to {2}x{2}, not \"{3}\"", narrowestWindow,
                               lowestWindow, longestWindowSide, base::excerpt(*typed)));
        }
        return static_cast<int>(*value);
    };
    return std::pair(side(0, narrowestWindow), side(1, lowestWindow));
}

std::optional<int> Arguments::frameCap() const {
    return integer("--fps", 0, 1000);
}

base::Translator Arguments::translator() const {
    if (const auto chosen = language()) return {m_assetFolder, *chosen};
    storage::Notices forTheWindowToShow;
    const auto stored = storage::loadSettings(dataFolder(), forTheWindowToShow).language;
    return {m_assetFolder, base::Translator::usableLanguage(m_assetFolder, stored)};
}

void Arguments::warn(const std::vector<std::string>& warnings) const {
    constexpr std::size_t mostShown = 20;
    for (std::size_t i = 0; i < std::min(warnings.size(), mostShown); ++i) {
        err() << "pothole: warning: " << warnings[i] << '\n';
    }
    if (warnings.size() > mostShown)
        err() << "pothole: and " << warnings.size() - mostShown << " more warnings\n";
}

} // namespace pothole::cli
