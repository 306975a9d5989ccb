#include "pothole/life/universe.hpp"

#include "engine_choice.hpp"
#include "hash_engine.hpp"
#include "refusals.hpp"
#include "tile_engine.hpp"

#include <limits>

namespace pothole::life {

/// Holds the cells in an engine, in a Pattern or in both, and moves them from one engine to the other.
class Universe::Driver {
public:
    explicit Driver(UniverseOptions options)
        : m_wanted(options.engine),
          m_memoryCap(std::clamp(options.memoryCap, smallestMemoryCap, largestMemoryCap)) {}

    void reset(Pattern pattern) {
        m_generation = pattern.generation();
        m_pattern = std::move(pattern);
        m_loaded = m_hashDefeated = false;
        m_choice = EngineChoice(m_memoryCap, census());
        m_workAtReset = m_meter.work();
    }

    bool advance(Generation count, const Monitor& monitor) {
        if (count > lastGeneration - m_generation) {
            base::fail("{} generations on from {} is past the limit of 2^60", count, m_generation);
        }
        m_goal = m_generation + count;
        m_monitor = &monitor;
        m_tilesRuledOut = m_hashRuledOut = false;
        try {
            while (m_generation < m_goal) stepOnEitherEngine();
        } catch (const Stopped&) {
            return false;
        } catch (const OverMemoryCap& error) {
            base::fail("at generation {}, {}", m_generation, error.what());
        }
        return true;
    }

    Generation generation() const { return m_generation; }

    const Pattern& pattern() {
        if (!m_pattern) {
            m_pattern = Pattern(m_engine->tree(), m_generation);
            m_choice.measure(censusOf(m_pattern->tree()));
        }
        return *m_pattern;
    }

    Census census() { return m_pattern ? censusOf(m_pattern->tree()) : m_engine->census(); }

    Statistics statistics() const {
        Statistics statistics = m_meter.statistics();
        statistics.engine = m_kind;
        statistics.switches = m_switches;
        return statistics;
    }

private:
    struct Stopped : std::exception {};
    struct OverBudget : std::exception {};

    static constexpr double unlimited = std::numeric_limits<double>::infinity();

    double work() const { return static_cast<double>(m_meter.work() - m_workAtReset); }
    Generation remaining() const { return m_goal - m_generation; }
    EngineChoice::RunProgress progress() const { return {remaining(), work()}; }
    bool mayUseTiles() const { return m_wanted != EngineKind::Hash && !m_tilesRuledOut; }
    bool mayUseHash() const { return m_wanted != EngineKind::Tiles && !m_hashRuledOut; }

    void checkpoint() const {
        if (*m_monitor && !(*m_monitor)(m_generation)) throw Stopped();
        if (work() > m_giveUpAt) throw OverBudget();
    }

    void stepOnEitherEngine() {
        const EngineKind kind = chooseEngine();
        try {
            prepare(kind);
            kind == EngineKind::Tiles ? stepTiles() : stepHash();
        } catch (const OverMemoryCap&) {
            (kind == EngineKind::Tiles ? m_tilesRuledOut : m_hashRuledOut) = true;
            if (!mayUseTiles() && !mayUseHash()) throw;
        }
    }

    EngineKind chooseEngine() const {
        if (!mayUseTiles()) return EngineKind::Hash;
        if (!mayUseHash() || m_hashDefeated) return EngineKind::Tiles;
        const bool useHash = m_kind == EngineKind::Hash || m_choice.hashDeservesTrial(progress()) ||
                             (!m_loaded && m_choice.looksOrderly(m_pattern->tree()));
        return useHash ? EngineKind::Hash : EngineKind::Tiles;
    }

    void prepare(EngineKind kind) {
        m_hashDefeated = false;
        if (kind == m_kind && m_loaded) return;
        const QuadPtr& tree = pattern().tree();
        m_loaded = false;
        if (kind != m_kind) {
            m_switches += m_engine ? 1 : 0;
            m_kind = EngineKind::Auto;
            m_engine.reset();
            if (kind == EngineKind::Tiles) {
                m_engine = std::make_unique<TileEngine>(m_memoryCap, m_meter);
            } else {
                m_engine = std::make_unique<HashEngine>(m_memoryCap, m_meter);
            }
            m_kind = kind;
        }
        m_engine->load(tree);
        m_loaded = true;
    }

    /// Returns the generations gained.
    Generation takeStride() {
        const Generation stride = m_engine->stride(remaining());
        if (!m_engine->step(remaining())) return 0;
        m_generation += stride;
        m_pattern.reset();
        return stride;
    }

    void stepTiles() {
        m_giveUpAt = unlimited;
        takeStride();
        m_choice.recordTileStep(static_cast<const TileEngine&>(*m_engine).awakeTiles());
    }

    void stepHash() {
        const auto budget = [&] { return m_choice.hashBudget(m_engine->stride(remaining()), progress()); };
        const double start = work();
        m_giveUpAt = mayUseTiles() ? start + budget() : unlimited;
        try {
            const Generation gained = takeStride();
            m_choice.recordHashStep(gained, work() - start);
        } catch (const OverBudget&) {
            // The budget may rest on an old, smaller pattern. If a fresh look leaves more, the step is taken
            // up again, and finds its work so far in the table.
            m_choice.recordHashStep(0, work() - start);
            const double worthGoingOn = std::max(0.0, budget()) + (work() - start) / 4;
            m_choice.measure(census());
            m_hashDefeated = budget() <= worthGoingOn;
            if (m_hashDefeated) m_choice.recordHashDefeat(progress());
        } catch (const OverMemoryCap&) {
            m_choice.measure(census());
            if (!m_choice.tilesCanFinish(progress())) m_tilesRuledOut = true;
            throw;
        }
    }

    EngineKind m_wanted;
    std::size_t m_memoryCap;
    WorkMeter m_meter{[this] { checkpoint(); }};
    EngineChoice m_choice{m_memoryCap, {}};
    std::uint64_t m_workAtReset = 0;
    int m_switches = 0;

    Generation m_generation = 0;
    std::optional<Pattern> m_pattern; // Absent while only the engine has the present cells.
    std::unique_ptr<Engine> m_engine;
    EngineKind m_kind = EngineKind::Auto;
    bool m_loaded = false;
    bool m_hashDefeated = false;

    // For one call of advance().
    Generation m_goal = 0;
    const Monitor* m_monitor = nullptr;
    double m_giveUpAt = unlimited;
    bool m_tilesRuledOut = false;
    bool m_hashRuledOut = false;
};

Universe::Universe(Pattern start, UniverseOptions options) : m_driver(std::make_unique<Driver>(options)) {
    reset(std::move(start));
}

Universe::~Universe() = default;

void Universe::reset(Pattern pattern) {
    m_driver->reset(std::move(pattern));
}

bool Universe::advance(Generation count, const Monitor& monitor) {
    return m_driver->advance(count, monitor);
}

Generation Universe::generation() const {
    return m_driver->generation();
}

const Pattern& Universe::pattern() {
    return m_driver->pattern();
}

Summary Universe::summary() {
    return m_driver->census().summary(generation());
}

Statistics Universe::statistics() const {
    return m_driver->statistics();
}

} // namespace pothole::life
