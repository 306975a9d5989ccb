#pragma once

#include "pothole/base/translator.hpp"
#include "pothole/life/universe.hpp"

#include <chrono>
#include <iosfwd>
#include <string>

namespace pothole::life {

/// The most rows and columns that are ever printed.
inline constexpr std::uint64_t largestPrintedSide = 200;

/// A line with the generation, the population and where the cells lie.
std::string describe(const Summary& summary, const base::Translator& words);

/// The live region in stars. Of a larger one, a part that has live cells, and a line that says which.
std::string drawLiveRegion(const Pattern& pattern, const base::Translator& words);

/// Waits for the next line, and gives it trimmed. Nothing once the input has ended.
using LineSource = std::function<std::optional<std::string>()>;

/// Asks for live cells, then prints a generation for each Enter, until `q` or the end of the input.
void runDialogue(const LineSource& in, std::ostream& out, const base::Translator& words,
                 UniverseOptions options = {});

/// One line that is rewritten as a long run goes on, and wiped at its end. A short run prints nothing.
class ProgressLine {
public:
    using Clock = std::chrono::steady_clock;

    ProgressLine(std::ostream& out, Generation goal, Clock::time_point start);
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    void update(Generation reached, Clock::time_point now);

private:
    std::ostream& m_out;
    Generation m_goal;
    Clock::time_point m_start;
    Clock::time_point m_nextUpdate;
    std::string m_shown;
};

} // namespace pothole::life
