#include "support/files.hpp"

#include <fstream>
#include <random>
#include <sstream>

namespace pothole::test {

std::filesystem::path assetFolder() {
    return POTHOLE_ASSET_DIR;
}

std::filesystem::path sourceFolder() {
    return POTHOLE_SOURCE_DIR;
}

std::string readBytes(const std::filesystem::path& file) {
    std::ostringstream bytes;
    bytes << std::ifstream(file, std::ios::binary).rdbuf();
    return bytes.str();
}

TempFolder::TempFolder() {
    std::random_device device;
    do {
        m_path = std::filesystem::temp_directory_path() / u8"pothole ổ gà ";
        m_path += std::to_string(device());
    } while (!std::filesystem::create_directory(m_path));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(m_path, ignored);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name, std::string_view bytes) const {
    auto file = m_path / name;
    std::filesystem::create_directories(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

} // namespace pothole::test
