#include "life/samples.hpp"

#include <fmt/format.h>

namespace pothole::life {

Pattern fromText(std::string_view text) {
    return parsePattern(text, "sample");
}

Pattern glider() {
    return fromText("bo$2bo$3o!");
}

Pattern gliderGun() {
    return fromText("24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"
                    "11bo3bo$12b2o!");
}

Pattern randomSquare(std::int64_t side, std::uint64_t seed, Cell corner) {
    auto random = base::Random::seeded(seed);
    return Pattern::soup({corner, {corner.x + side - 1, corner.y + side - 1}}, base::Fixed(1) / 2, random);
}

std::string fieldOfBlocks(int level) {
    std::string text = "[M2]\n**$**$\n";
    for (int joined = 4; joined <= level; ++joined)
        text += fmt::format("{0} {1} {1} {1} {1}\n", joined, joined - 3);
    return text;
}

Pattern advanced(const Pattern& start, Generation count, UniverseOptions options) {
    Universe universe(start, options);
    universe.advance(count);
    return universe.pattern();
}

std::vector<std::vector<Cell>> referenceHistory(const Pattern& start, int last) {
    const Box box = start.box().value();
    const std::int64_t margin = last + 1;
    const Cell corner{box.min.x - margin, box.min.y - margin};
    const std::int64_t width = box.max.x + margin - corner.x + 1;
    const std::int64_t height = box.max.y + margin - corner.y + 1;

    std::vector<std::vector<Cell>> history{start.cells()};
    while (std::ssize(history) <= last) {
        // Twice the number of neighbours, plus one for a live cell.
        std::vector<std::uint8_t> grid(static_cast<std::size_t>(width * height));
        std::uint8_t* const counts = grid.data();
        for (const Cell cell : history.back()) {
            std::uint8_t* const here = counts + (cell.y - corner.y) * width + (cell.x - corner.x);
            for (int dy = -1; dy <= 1; ++dy) {
                for (int dx = -1; dx <= 1; ++dx) here[dy * width + dx] += dx == 0 && dy == 0 ? 1 : 2;
            }
        }
        std::vector<Cell>& next = history.emplace_back();
        for (std::int64_t i = 0; i < width * height; ++i) {
            const int neighbours = counts[i] / 2;
            const bool alive = counts[i] % 2 == 1;
            if (neighbours == 3 || (alive && neighbours == 2))
                next.push_back({corner.x + i % width, corner.y + i / width});
        }
    }
    return history;
}

std::vector<Cell> shifted(std::vector<Cell> cells, Cell by) {
    for (Cell& cell : cells) cell = {cell.x + by.x, cell.y + by.y};
    return cells;
}

} // namespace pothole::life
