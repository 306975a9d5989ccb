#include "sound_backend.hpp"

#if __has_include(<unistd.h>) && __has_include(<dlfcn.h>)

#include <cstdio>
#include <cstdlib>

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

namespace pothole::platform {
namespace {

/// Each driver that is tried in vain complains in its own way. Only the descriptor catches them all.
class DiscardedStandardError {
public:
    DiscardedStandardError() : m_original(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
        if (m_original < 0) return;
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        if (nowhere >= 0) becomeStandardError(nowhere);
    }
    ~DiscardedStandardError() {
        if (m_original >= 0) becomeStandardError(m_original);
    }
    DiscardedStandardError(const DiscardedStandardError&) = delete;
    DiscardedStandardError& operator=(const DiscardedStandardError&) = delete;

private:
    static void becomeStandardError(int descriptor) {
        std::fflush(stderr);
        dup2(descriptor, STDERR_FILENO);
        close(descriptor);
    }

    int m_original;
};

// NOLINTNEXTLINE(*-variadic-functions): ALSA sets the signature.
void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

// ALSA reports every underrun while playing. It is looked up, not linked: it may not be in use at all.
void hushAlsaIfLoaded() {
    void* const alsa = dlopen("libasound.so.2", RTLD_LAZY | RTLD_NOLOAD);
    if (!alsa) return;
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (const auto setHandler = reinterpret_cast<SetHandler>(dlsym(alsa, "snd_lib_error_set_handler")))
        setHandler(ignoreAlsaError);
    dlclose(alsa);
}

} // namespace

std::unique_ptr<SoundDevice> withDriversHushed(std::unique_ptr<SoundDevice> (&open)()) {
    // Someone who has asked for OpenAL's log is looking for a fault, and wants to see everything.
    static const bool logWanted = std::getenv("ALSOFT_LOGLEVEL") != nullptr;
    if (logWanted) return open();

    setenv("ALSOFT_LOGLEVEL", "0", 0); // OpenAL's mixing thread can complain at any time.
    const DiscardedStandardError discarded;
    auto device = open();
    hushAlsaIfLoaded();
    return device;
}

} // namespace pothole::platform

#else

std::unique_ptr<pothole::platform::SoundDevice>
pothole::platform::withDriversHushed(std::unique_ptr<SoundDevice> (&open)()) {
    return open();
}

#endif
