#include "pothole/life/terminal.hpp"

#include "formats/fields.hpp"
#include "pothole/base/text.hpp"
#include "pothole/life/report.hpp"
#include "quad.hpp"

#include <ostream>
#include <utility>

namespace pothole::life {
namespace {

/// A live cell towards the top left, found without looking at the others.
Cell someLiveCell(const Pattern& pattern) {
    const Quad* quad = pattern.tree().get();
    PlanePoint corner;
    for (int level = planeLevel; level > leafLevel; --level) {
        std::size_t q = NorthWest;
        while (!quad->children()[q]) ++q;
        corner = corner + offsetOf(q, level);
        quad = quad->children()[q].get();
    }
    const std::uint64_t row = quad->census().first.y;
    return cellAt(corner + PlanePoint{static_cast<unsigned>(std::countr_zero(quad->leaf().rows[row])), row});
}

/// As much of `box` as can be printed, about `centre`.
Box printablePart(Box box, Cell centre) {
    constexpr auto side = static_cast<std::int64_t>(largestPrintedSide);
    const auto startOf = [](std::int64_t min, std::int64_t max, std::int64_t middle) {
        return std::max(min, std::min(middle - side / 2, max - side + 1));
    };
    const Cell min{startOf(box.min.x, box.max.x, centre.x), startOf(box.min.y, box.max.y, centre.y)};
    return {min, {std::min(box.max.x, min.x + side - 1), std::min(box.max.y, min.y + side - 1)}};
}

class Dialogue {
public:
    Dialogue(const LineSource& in, std::ostream& out, const base::Translator& words)
        : m_in(in), m_out(out), m_words(words) {}

    void run(UniverseOptions options) {
        Universe universe(askForCells(), options);
        if (m_quit) return;
        show(universe.pattern());
        m_out << m_words("life.terminal.how_to_step") << '\n';
        while (const auto line = nextLine()) {
            const auto count = line->empty() ? 1 : parseGenerations(*line);
            if (count && *count <= lastGeneration - universe.generation()) {
                universe.advance(*count);
                show(universe.pattern());
            } else {
                m_out << m_words("life.terminal.not_a_count", base::excerpt(*line)) << '\n';
            }
        }
    }

private:
    Pattern askForCells() {
        m_out << m_words("life.terminal.how_to_enter") << '\n';
        Pattern pattern;
        for (auto line = nextLine(); line && !line->empty(); line = nextLine()) {
            const auto typed = parseCellField(*line);
            if (typed && isWithinReach(*typed, 0)) {
                const auto [row, column] = *typed;
                pattern = pattern.withCell({column, row});
            } else {
                m_out << m_words("life.terminal.not_a_cell", base::excerpt(*line)) << '\n';
            }
        }
        return pattern;
    }

    void show(const Pattern& pattern) {
        m_out << describe(pattern.summary(), m_words) << '\n' << drawLiveRegion(pattern, m_words);
    }

    /// Nothing at `q` or the end of the input.
    std::optional<std::string> nextLine() {
        m_out.flush();
        auto line = m_in();
        // A pipe from a Windows shell starts with a byte order mark.
        if (line && std::exchange(m_atFirstLine, false)) line = base::decodeText(*line, "standard input");
        m_quit = line && base::lowerAscii(*line) == "q";
        return m_quit ? std::nullopt : line;
    }

    const LineSource& m_in;
    std::ostream& m_out;
    const base::Translator& m_words;
    bool m_atFirstLine = true;
    bool m_quit = false;
};

} // namespace

std::string describe(const Summary& summary, const base::Translator& words) {
    if (!summary.box) return words("life.terminal.empty", summary.generation);
    const auto [min, max] = *summary.box;
    return words("life.terminal.summary", summary.generation, summary.population.toString(), min.y, max.y,
                 min.x, max.x);
}

std::string drawLiveRegion(const Pattern& pattern, const base::Translator& words) {
    const auto box = pattern.box();
    if (!box) return "";
    const Box part = printablePart(*box, someLiveCell(pattern));
    std::string text = drawCells(pattern, part, '*');
    if (part != *box)
        text += words("life.terminal.cut_short", part.min.y, part.max.y, part.min.x, part.max.x) + '\n';
    return text;
}

void runDialogue(const LineSource& in, std::ostream& out, const base::Translator& words,
                 UniverseOptions options) {
    Dialogue(in, out, words).run(options);
}

ProgressLine::ProgressLine(std::ostream& out, Generation goal, Clock::time_point start)
    : m_out(out), m_goal(goal), m_start(start), m_nextUpdate(start + std::chrono::seconds(1)) {}

ProgressLine::~ProgressLine() {
    if (!m_shown.empty()) m_out << '\r' << std::string(m_shown.size(), ' ') << '\r' << std::flush;
}

void ProgressLine::update(Generation reached, Clock::time_point now) {
    if (now < m_nextUpdate) return;
    m_nextUpdate = now + std::chrono::milliseconds(250);
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - m_start).count();
    m_shown = fmt::format("{} / {} ({} s)", reached, m_goal, seconds);
    m_out << '\r' << m_shown << std::flush;
}

} // namespace pothole::life
