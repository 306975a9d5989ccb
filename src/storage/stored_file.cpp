#include "stored_file.hpp"

#include <limits>

namespace pothole::storage {

bool isFromNewerRelease(const std::filesystem::path& file, int newestFormat, std::size_t sizeLimit) {
    try {
        constexpr int anyFormat = std::numeric_limits<int>::max();
        return isStored(file) && base::JsonValue::readFile(file, sizeLimit).format(anyFormat) > newestFormat;
    } catch (const base::Error&) {
        return false;
    }
}

} // namespace pothole::storage
