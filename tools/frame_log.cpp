// Preloaded into any OpenGL program on X11, this writes a line for each frame to the file named by
// POTHOLE_FRAME_LOG: the monotonic clock and the process's CPU time, in seconds. scripts/bench_racer.py
// measures this game and its peer with it.

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <ctime>

#include <dlfcn.h>

extern "C" void glXSwapBuffers(void* display, unsigned long drawable) {
    using Swap = void (*)(void*, unsigned long);
    static const auto swap = reinterpret_cast<Swap>(dlsym(dlopen("libGL.so.1", RTLD_LAZY), "glXSwapBuffers"));
    static const char* const path = std::getenv("POTHOLE_FRAME_LOG");
    static std::FILE* const log = path ? std::fopen(path, "w") : nullptr;
    swap(display, drawable);
    if (!log) return;
    const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
    std::fprintf(log, "%.6f %.6f\n", now.count(), static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
    std::fflush(log);
}
