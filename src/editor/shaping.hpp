#pragma once

#include "draft.hpp"

#include <span>

/// Changes to a draft's points. Each gives nothing if it cannot be made.
namespace pothole::editor {

/// A plain road through the spots, which starts on its longest straight.
std::optional<Draft> draftThrough(std::span<const Spot> spots);

/// The road changes as far as the second point on either side, and no further.
std::optional<Draft> withPointMoved(const Draft& draft, std::size_t point, Spot to);

/// On the road as it lies.
std::optional<Draft> withPointAt(Draft draft, Fixed at);
std::optional<Draft> withoutPoint(const Draft& draft, std::size_t point);

std::optional<Draft> startingAt(const Draft& draft, std::size_t point);
std::optional<Draft> turnedRound(Draft draft);

} // namespace pothole::editor
