// For libFuzzer; docs/life.md has the command. Whatever the readers accept must survive being saved, drawn
// and stepped.
#include "pothole/base/error.hpp"
#include "pothole/life/pattern_file.hpp"
#include "pothole/life/render.hpp"
#include "pothole/life/universe.hpp"

#include <cstdlib>

namespace {

using namespace pothole::life;

void exercise(const Pattern& pattern) {
    if (parsePattern(formatPattern(pattern, FileFormat::Macrocell), "saved") != pattern) std::abort();
    render(pattern, {{-100, -100}, 2, 64, 64});
    if (pattern.population() > 500 || pattern.generation() > lastGeneration - 3) return;
    if (parsePattern(formatPattern(pattern, FileFormat::Rle), "saved") != pattern) std::abort();

    Universe tiles(pattern, {EngineKind::Tiles});
    Universe hash(pattern, {EngineKind::Hash, 32 * smallestMemoryCap});
    tiles.advance(3);
    hash.advance(3);
    if (tiles.pattern() != hash.pattern()) std::abort();
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    Pattern pattern;
    try {
        pattern = parsePattern({reinterpret_cast<const char*>(bytes), size}, "fuzz", smallestMemoryCap);
    } catch (const pothole::base::Error&) {
        return 0;
    }
    exercise(pattern);
    return 0;
}
