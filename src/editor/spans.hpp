#pragma once

#include "draft.hpp"

/// A draft taken apart at its points, so that some of it can be laid anew and the rest left alone.
namespace pothole::editor {

/// The road from one point to the next.
struct Span {
    struct Load {
        std::size_t item; ///< Among the track's.
        Fixed at;         ///< From the span's start.
    };

    Pose start;
    std::vector<race::Section> sections;
    std::vector<Load> loads;
};

std::vector<Span> spansOf(const Draft& draft);

/// Lays the span from its start to `end`. Paint and items keep their share of the way along it. With a
/// `freedom` of 0 it keeps its character, and with 1 it is drawn afresh. False if no road fits.
[[nodiscard]] bool relay(Span& span, const Pose& end, double freedom);

/// Puts the spans back together, as a closed lap. Nothing if that would be beyond a circuit's limits.
std::optional<Draft> withSpans(Draft draft, std::vector<Span> spans);

} // namespace pothole::editor
