#pragma once

#include "pothole/base/error.hpp"

#include <filesystem>
#include <string>
#include <string_view>

namespace pothole::test {

/// The assets as the built game sees them, font included.
std::filesystem::path assetFolder();
std::filesystem::path sourceFolder();

std::string readBytes(const std::filesystem::path& file);

/// An empty folder that is removed again. Its path has a space and Vietnamese letters in it.
class TempFolder {
public:
    TempFolder();
    ~TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;

    const std::filesystem::path& path() const { return m_path; }
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const;

private:
    std::filesystem::path m_path;
};

/// The message of the base::Error that `action` throws, or "no error".
template <class Action>
std::string errorOf(Action action) {
    try {
        action();
    } catch (const base::Error& error) {
        return error.what();
    }
    return "no error";
}

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace pothole::test

#define CHECK_CONTAINS(text, part)                                                                           \
    do {                                                                                                     \
        const std::string checkedText{std::string_view(text)};                                               \
        CHECK_MESSAGE(pothole::test::contains(checkedText, part), checkedText);                              \
    } while (false)
