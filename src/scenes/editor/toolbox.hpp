#pragma once

#include "buttons.hpp"
#include "editor/brushes.hpp"
#include "workbench.hpp"

namespace pothole::scenes::editing {

enum class Tool : std::uint8_t { Shape, Width, Surface, Weather, Features, Items, Traffic, Place };
constexpr auto enumNames(Tool /*tag*/) {
    return base::names("shape", "width", "surface", "weather", "features", "items", "traffic", "place");
}

using PaletteEntry = std::variant<editor::Brush, editor::Piece>;

std::string nameOf(const base::Translator& text, const PaletteEntry& entry);
editor::Piece pieceOf(const race::Item& item);

/// The panel on the left: the tools, and what the one in hand has to choose from.
class Toolbox {
public:
    explicit Toolbox(Workbench& bench);

    Tool tool() const { return m_tool; }
    void takeNextTool(int step);
    void chooseNext();

    /// What the tool in hand paints, or puts down.
    std::optional<editor::Brush> brush() const;
    std::optional<editor::Piece> piece() const;

    void addButtons(Buttons& buttons);
    void draw(gfx::Canvas& canvas) const;

private:
    std::optional<PaletteEntry> chosen() const;
    void take(Tool tool);
    void addPalette(Buttons& buttons);
    void addPlaces(Buttons& buttons);
    void moveTo(int level);

    Workbench& m_bench;
    Tool m_tool = Tool::Shape;
    base::EnumMap<Tool, std::size_t> m_choices{};
};

} // namespace pothole::scenes::editing
