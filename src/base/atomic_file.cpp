#include "pothole/base/atomic_file.hpp"

#include "pothole/base/error.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <cerrno>
#include <system_error>

namespace pothole::base {
namespace {

std::error_code lastSystemError() {
    return {errno, std::generic_category()};
}

constexpr std::string_view temporarySuffix = ".tmp";

/// The process id keeps two running copies of the game off each other's temporary file.
std::filesystem::path temporaryFor(std::filesystem::path target) {
    return target += fmt::format(".{}{}", os::processId(), temporarySuffix);
}

/// A process that dies while it writes leaves its temporary file behind.
void removeAbandonedTemporaries(const std::filesystem::path& target) {
    const std::string prefix = pathText(target.filename()) + '.';
    std::error_code error;
    for (std::filesystem::directory_iterator entry(target.parent_path(), error);
         !error && entry != end(entry); entry.increment(error)) {
        const std::string stem = pathText(entry->path().stem());
        if (entry->path().extension() != temporarySuffix || !stem.starts_with(prefix)) continue;
        const auto writer = parseInteger(stem.substr(prefix.size()));
        std::error_code ignored;
        if (writer && !os::isRunning(*writer)) std::filesystem::remove(entry->path(), ignored);
    }
}

std::error_code writeAndSync(const std::filesystem::path& file, std::string_view bytes) {
    std::FILE* const stream = os::openFile(file, "wb");
    if (!stream) return lastSystemError();
    std::error_code error;
    const bool written = bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size();
    if (!written || std::fflush(stream) != 0 || !os::syncFile(stream)) error = lastSystemError();
    if (std::fclose(stream) != 0 && !error) error = lastSystemError();
    return error;
}

} // namespace

void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes) {
    namespace fs = std::filesystem;
    std::error_code ignored;
    // The rename would replace a link or a device itself, rather than write to it.
    const bool exists = fs::exists(file, ignored);
    if (exists && !fs::is_regular_file(file, ignored)) {
        fail("{}: cannot be written: it is not an ordinary file", pathText(file));
    }
    const fs::path target = exists ? fs::canonical(file, ignored) : fs::absolute(file, ignored);
    const fs::path temporary = temporaryFor(target);
    removeAbandonedTemporaries(target);
    os::surviveFileSizeLimit();

    std::error_code error;
    fs::create_directories(target.parent_path(), error);
    if (!error) error = writeAndSync(temporary, bytes);
    if (!error) fs::rename(temporary, target, error);
    if (error) {
        fs::remove(temporary, ignored);
        fail("{}: cannot be written: {}", pathText(file), error.message());
    }
    os::syncFolder(target.parent_path());
}

} // namespace pothole::base
