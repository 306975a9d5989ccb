#pragma once

#include "pothole/base/enum_names.hpp"
#include "pothole/life/limits.hpp"
#include "pothole/life/pattern.hpp"

#include <functional>
#include <memory>

namespace pothole::life {

enum class EngineKind { Auto, Tiles, Hash };

constexpr auto enumNames(EngineKind /*tag*/) {
    return base::names("auto", "tiles", "hash");
}

struct UniverseOptions {
    EngineKind engine = EngineKind::Auto;
    std::size_t memoryCap = defaultMemoryCap;
};

/// Counted, not timed, so the same run gives the same figures on every machine.
struct Statistics {
    EngineKind engine = EngineKind::Auto; ///< The one in use; Auto before the first step.
    std::uint64_t work = 0;               ///< A unit is roughly a nanosecond on a desktop processor.
    std::size_t peakBytes = 0;            ///< Of the engines' tables.
    int switches = 0;                     ///< From one engine to the other.
    int collections = 0;                  ///< Of garbage.
};

/// Is told the generation reached, after every millisecond or so of work. Returns false to stop.
using Monitor = std::function<bool(Generation)>;

/// Runs a pattern forward in time, on whichever engine suits it. For one thread at a time; see Runner.
class Universe {
public:
    explicit Universe(Pattern start = {}, UniverseOptions options = {});
    ~Universe();
    Universe(const Universe&) = delete;
    Universe& operator=(const Universe&) = delete;

    /// Goes on from another pattern, and keeps what HashLife has learnt.
    void reset(Pattern pattern);

    /// Returns false if the monitor stopped it. Throws base::Error past the last generation or the memory
    /// cap. However it ends, the universe is whole, at a generation on the way, and can go on.
    bool advance(Generation count, const Monitor& monitor = {});

    Generation generation() const;

    /// The first call after a step costs time in proportion to the distinct squares of the pattern.
    const Pattern& pattern();

    /// Cheaper than pattern().summary().
    Summary summary();

    Statistics statistics() const;

private:
    class Driver;
    std::unique_ptr<Driver> m_driver;
};

} // namespace pothole::life
