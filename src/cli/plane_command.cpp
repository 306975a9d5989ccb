#include "commands.hpp"
#include "named_files.hpp"
#include "pothole/plane/log.hpp"
#include "pothole/plane/map_file.hpp"
#include "pothole/plane/terminal.hpp"

#include <iostream>

namespace pothole::cli {
namespace {

constexpr FileRole mapRole{FileAccess::Read, "map"};
constexpr FileRole logRole{FileAccess::Write, "log"};

std::filesystem::path planeLogPath(const Arguments& arguments, const std::filesystem::path& mapFile) {
    auto logFile = arguments.path("LOG").value_or(std::filesystem::path(mapFile) += ".log");
    // No option names the default log, or a file that the shots are redirected from.
    std::vector<NamedFile> files{{mapFile, mapRole}, {logFile, logRole}};
    if (&arguments.in() == &std::cin) files.push_back({"/dev/stdin", {FileAccess::Read, "list of shots"}});
    requireSeparateFiles(files, arguments.assetFolder());
    return logFile;
}

void huntPlane(const Arguments& arguments) {
    const base::Translator words = arguments.translator();
    const std::filesystem::path mapFile = *arguments.path("MAP");
    plane::Hunt hunt(plane::readMap(mapFile));
    plane::LogFile log(planeLogPath(arguments, mapFile));

    const int lastRow = hunt.map().rows() - 1;
    const int lastColumn = hunt.map().columns() - 1;
    arguments.out() << words("plane.terminal.how", lastRow, lastColumn) << '\n' << chartText(hunt.chart());
    plane::ShotReader reader(arguments.in());
    while (!hunt.isOver()) {
        arguments.out().flush();
        const auto typed = reader.next();
        if (std::holds_alternative<plane::EndOfShots>(typed)) break;
        if (const auto* mistake = std::get_if<plane::NotANumber>(&typed)) {
            arguments.out() << words("plane.terminal.not_a_number", mistake->word) << '\n';
        } else if (const auto shot = hunt.shoot(std::get<plane::Cell>(typed))) {
            log.record(*shot, hunt);
            arguments.out() << shot->cell.row << ' ' << shot->cell.column << ": "
                            << words(shot->hit ? "plane.hit" : "plane.miss") << '\n'
                            << chartText(hunt.chart());
        } else {
            arguments.out() << words("plane.terminal.outside", lastRow, lastColumn) << '\n';
        }
    }
    arguments.out() << (hunt.isOver() ? words("plane.terminal.down", hunt.shots(), hunt.accuracyPercent())
                                      : words("plane.terminal.stopped", hunt.shots(), hunt.cellsLeft()))
                    << '\n';
}

} // namespace

Command planeCommand() {
    return {"plane",
            "Play Plane Hunt in the terminal: type each shot as a row and a column",
            "pothole plane map.txt shots.log",
            {
                {"MAP", "FILE", "A line with rows and columns, then the rows: 1 for plane, 0 for sky",
                 mapRole, true},
                {"LOG", "FILE", "Where each shot is written (default: MAP with .log added)", logRole},
            },
            huntPlane};
}

} // namespace pothole::cli
