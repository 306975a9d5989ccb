#include "safekeeping.hpp"

#include "pothole/base/atomic_file.hpp"
#include "pothole/base/error.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"

namespace pothole::storage {
namespace {

std::filesystem::path freeName(const std::filesystem::path& file, std::string_view label) {
    std::filesystem::path name = labelled(file, label);
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number) {
        name = labelled(file, fmt::format("{}-{}", label, number));
    }
    return name;
}

std::string keptAs(std::string_view reason, const std::filesystem::path& name) {
    return fmt::format("{}; the file is kept as {}", reason, base::pathText(name.filename()));
}

} // namespace

bool isStored(const std::filesystem::path& file) {
    std::error_code error;
    const auto type = std::filesystem::status(file, error).type();
    if (type == std::filesystem::file_type::not_found) return false;
    if (type == std::filesystem::file_type::regular) return true;
    base::fail("{}: cannot be read: {}", base::pathText(file),
               error ? error.message() : "it is not an ordinary file");
}

void deleteStored(const std::filesystem::path& file) {
    std::error_code error;
    std::filesystem::remove(file, error);
    if (error) base::fail("{}: cannot be deleted: {}", base::pathText(file), error.message());
}

std::filesystem::path labelled(const std::filesystem::path& file, std::string_view label) {
    return std::filesystem::path(file).replace_extension(
        fmt::format(".{}{}", label, base::pathText(file.extension())));
}

void moveAside(const std::filesystem::path& file, std::string_view label, std::string_view reason,
               Notices& notices) {
    const std::filesystem::path name = freeName(file, label);
    std::error_code error;
    std::filesystem::rename(file, name, error);
    if (error) base::fail("{}; it cannot be moved aside: {}", reason, error.message());
    notices.push_back(keptAs(reason, name));
}

void copyAside(const std::filesystem::path& file, std::string_view label, std::string_view reason,
               Notices& notices) {
    const std::filesystem::path name = freeName(file, label);
    base::writeFileAtomically(name, base::readBinaryFile(file, 16 * base::mebibyte));
    notices.push_back(keptAs(reason, name));
}

void addNotices(const std::filesystem::path& file, const std::vector<std::string>& messages,
                Notices& notices) {
    constexpr std::ptrdiff_t flood = 100;
    notices.insert(notices.end(), messages.begin(), messages.begin() + std::min(std::ssize(messages), flood));
    if (std::ssize(messages) > flood) {
        notices.push_back(
            fmt::format("{}: {} more problems", base::pathText(file), std::ssize(messages) - flood));
    }
}

} // namespace pothole::storage
