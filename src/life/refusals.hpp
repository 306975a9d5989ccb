#pragma once

#include "pothole/base/error.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/life/pattern.hpp"

/// The limits that readers, edits and engines share.
namespace pothole::life {

class OverMemoryCap : public base::Error {
public:
    explicit OverMemoryCap(std::size_t cap)
        : Error(fmt::format("the pattern needs more than the memory limit of {} MB", cap / base::mebibyte)) {}
};

[[noreturn]] inline void failOutOfReach() {
    base::fail("a cell lies beyond the limit of 2^62 cells from the origin");
}

inline void requireWithinReach(Cell cell, Generation generation) {
    if (!isWithinReach(cell, generation)) failOutOfReach();
}

inline void requireWithinReach(const Pattern& pattern) {
    if (const auto box = pattern.box()) {
        requireWithinReach(box->min, pattern.generation());
        requireWithinReach(box->max, pattern.generation());
    }
}

} // namespace pothole::life
