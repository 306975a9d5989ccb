#pragma once

#include <filesystem>
#include <string_view>

namespace pothole::base {

/// The one way to write a file: temporary file, sync, checked close, rename. Whenever the program dies,
/// `file` holds either its old content or all of the new. Creates missing folders. Throws Error.
void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

} // namespace pothole::base
