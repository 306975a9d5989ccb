#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/translator.hpp"
#include "pothole/cli/run.hpp"
#include "pothole/storage/data_folder.hpp"

#include <map>
#include <ostream>

namespace pothole::cli {

/// A mistake on the command line: exit status 2, where a base::Error gives 1.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One run of a command: what was typed, and where to read and write. Every getter checks the value and
/// throws a UsageError that names the option.
class Arguments {
public:
    using Values = std::map<std::string, std::string, std::less<>>;

    Arguments(Values values, std::filesystem::path assetFolder, Console console)
        : m_values(std::move(values)), m_assetFolder(std::move(assetFolder)), m_console(console) {}

    /// Options go by their full spelling, "--level", and positional arguments by their name, "FILE".
    bool has(std::string_view option) const { return m_values.contains(option); }
    std::optional<std::string> text(std::string_view option) const;
    std::optional<std::filesystem::path> path(std::string_view option) const;
    /// The FILE of "@FILE". Nothing for any other value.
    std::optional<std::filesystem::path> pathAfterAtSign(std::string_view option) const;
    std::optional<int> integer(std::string_view option, int low, int high) const;
    std::optional<std::int64_t> bigInteger(std::string_view option, std::int64_t low,
                                           std::int64_t high) const;
    std::optional<std::size_t> oneOf(std::string_view option, std::span<const std::string_view> known) const;

    template <base::NamedEnum Enum>
    std::optional<Enum> choice(std::string_view option) const {
        const auto index = oneOf(option, base::namesOf<Enum>);
        return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
    }

    [[noreturn]] static void refuse(std::string_view option, std::string_view cause);

    // The options that every command takes.
    storage::DataFolder dataFolder() const;
    std::optional<std::string> language() const;
    std::optional<std::pair<int, int>> windowSize() const;
    std::optional<int> frameCap() const;

    /// In the language of --lang, else of the settings, else of the system.
    base::Translator translator() const;

    const std::filesystem::path& assetFolder() const { return m_assetFolder; }
    std::istream& in() const { return m_console.in; }
    std::ostream& out() const { return m_console.out; }
    std::ostream& err() const { return m_console.err; }

    /// To standard error, one line each.
    void warn(const std::vector<std::string>& warnings) const;

private:
    Values m_values;
    std::filesystem::path m_assetFolder;
    Console m_console;
};

} // namespace pothole::cli
