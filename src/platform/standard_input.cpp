#include "pothole/platform/standard_input.hpp"

#include <cstdio>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#define WIN32_LEAN_AND_MEAN
#include <conio.h>
#include <windows.h>
#else
#include <poll.h>
#include <unistd.h>
#endif

namespace pothole::platform {

void unbufferStandardInput() {
    std::setvbuf(stdin, nullptr, _IONBF, 0);
}

#ifdef _WIN32

bool standardInputIsReady() {
    const HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
    DWORD found = 0;
    if (GetConsoleMode(input, &found)) return _kbhit() != 0;
    return !PeekNamedPipe(input, nullptr, 0, nullptr, &found, nullptr) || found > 0;
}

#else

bool standardInputIsReady() {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    return ::poll(&input, 1, 0) > 0;
}

#endif

} // namespace pothole::platform
