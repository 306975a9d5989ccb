#include "pothole/base/os.hpp"
#include "sound_backend.hpp"

namespace pothole::platform {
namespace {

// NOLINTNEXTLINE(*-variadic-functions): ALSA sets the signature.
void ignoreAlsaError(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                     const char* /*format*/, ...) {}

// ALSA reports every underrun while playing. It is looked up, not linked: it may not be in use at all.
void hushAlsaIfLoaded() {
    using SetHandler = int (*)(decltype(&ignoreAlsaError));
    if (void* const setHandler = base::os::loadedSymbol("libasound.so.2", "snd_lib_error_set_handler"))
        reinterpret_cast<SetHandler>(setHandler)(ignoreAlsaError);
}

} // namespace

std::unique_ptr<SoundDevice> withDriversHushed(std::unique_ptr<SoundDevice> (&open)()) {
    // Someone who has asked for OpenAL's log is looking for a fault, and wants to see everything.
    static const bool logWanted = base::os::environmentVariable("ALSOFT_LOGLEVEL").has_value();
    if (logWanted) return open();

    base::os::setEnvironmentVariable("ALSOFT_LOGLEVEL", "0"); // Its mixing thread can complain at any time.
    std::unique_ptr<SoundDevice> device;
    // Each driver that is tried in vain complains in its own way.
    base::os::withoutStandardError([&] { device = open(); });
    hushAlsaIfLoaded();
    return device;
}

} // namespace pothole::platform
