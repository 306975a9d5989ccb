#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <vector>

namespace pothole::cli {

struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
};

/// The assets beside the program, or where an installation keeps them.
std::filesystem::path findAssetFolder();

/// The whole program. `arguments` leaves out the program's name. Returns the exit status: 0 done, 1 a bad
/// file or a failed operation, 2 bad usage.
int run(const std::vector<std::string>& arguments, const std::filesystem::path& assetFolder, Console console);

} // namespace pothole::cli
