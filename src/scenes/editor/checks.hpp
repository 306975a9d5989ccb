#pragma once

#include "buttons.hpp"
#include "map_picture.hpp"
#include "workbench.hpp"

/// The list of checks on the right, and their problems on the map.
namespace pothole::scenes::editing {

struct Trouble {
    editor::Stretch stretch;
    std::string remedy;
};

/// The worst first.
std::vector<Trouble> troublesOf(const Workbench& bench);

/// A click on a failed check brings its place into view.
void addCheckButtons(Buttons& buttons, Workbench& bench, MapView& map);
void drawChecksHeading(gfx::Canvas& canvas, const base::Translator& text);

/// Says what to do, beside the place or at the map's edge nearest to it.
void drawRemedy(const MapCanvas& map, const editor::Plan& plan, const Trouble& trouble);

} // namespace pothole::scenes::editing
