#pragma once

#include "pothole/life/pattern_file.hpp"
#include "pothole/life/report.hpp"
#include "pothole/life/universe.hpp"

#include <doctest/doctest.h>

#include <array>
#include <vector>

namespace pothole::life {

inline constexpr std::array bothEngines{EngineKind::Tiles, EngineKind::Hash};
inline constexpr std::array everyEngineChoice{EngineKind::Auto, EngineKind::Tiles, EngineKind::Hash};

Pattern fromText(std::string_view text);
Pattern glider();
Pattern gliderGun();

/// A half-full square with its top left corner at `corner`.
Pattern randomSquare(std::int64_t side, std::uint64_t seed, Cell corner = {});

/// A macrocell file of blocks, one in every 8 x 8 cells of a square of 2^level cells a side.
std::string fieldOfBlocks(int level);

Pattern advanced(const Pattern& start, Generation count, UniverseOptions options = {});

/// The rules as they are written, cell by cell on a plain array. Returns the live cells of each generation
/// from 0 to `last`, row by row.
std::vector<std::vector<Cell>> referenceHistory(const Pattern& start, int last);

std::vector<Cell> shifted(std::vector<Cell> cells, Cell by);

inline doctest::String toString(const Population& population) {
    return population.toString().c_str();
}

inline doctest::String toString(const Summary& summary) {
    return toJson(summary).c_str();
}

inline doctest::String toString(const Pattern& pattern) {
    return toString(pattern.summary());
}

} // namespace pothole::life
