#pragma once

namespace pothole::platform {

/// Stops the C library from reading ahead, which would hide typed bytes from standardInputIsReady().
/// Call it before the first read.
void unbufferStandardInput();

/// True if reading one byte would not block: there is one, or the input has ended.
bool standardInputIsReady();

} // namespace pothole::platform
