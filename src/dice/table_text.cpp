#include "pothole/dice/table_text.hpp"

#include <fmt/format.h>

namespace pothole::dice {
namespace {

constexpr int cellsPerRow = 10;
constexpr std::size_t cellWidth = 6;

std::string carsOn(const Table& table, int cell) {
    std::string letters;
    for (int seat = 0; seat < std::ssize(table.cars()); ++seat) {
        if (table.car(seat).present && table.car(seat).cell == cell) letters += carLetter(seat);
    }
    return letters;
}

} // namespace

char carLetter(int seat) {
    return static_cast<char>('A' + seat);
}

std::string tableText(const Table& table) {
    const Track& track = table.track();
    std::string text;
    for (int first = startCell; first <= track.length(); first += cellsPerRow) {
        std::string road = "|";
        std::string cars = "|";
        for (int cell = first; cell < first + cellsPerRow && cell <= track.length(); ++cell) {
            const int effect = track.effectOf(cell);
            const std::string label = effect == 0 ? "" : fmt::format("{:+}", effect);
            const std::string letters = carsOn(table, cell);
            const std::size_t width = std::max(cellWidth, letters.size());
            road += fmt::format("{:<{}}|", fmt::format("{:>2} {}", cell, label), width);
            cars += fmt::format("{:_^{}}|", letters, width);
        }
        text += fmt::format("{}\n{}\n", road, cars);
    }
    return text;
}

std::string moveSentence(const base::Translator& text, std::string_view name, const Moved& moved,
                         int effect) {
    const std::string_view special = effect < 0 ? "dice.join.moved_pothole" : "dice.join.moved_fuel";
    return text(effect == 0 ? "dice.join.moved" : special, name, moved.roll, moved.move.landed,
                std::abs(effect), moved.move.cell);
}

} // namespace pothole::dice
