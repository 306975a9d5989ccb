#include "commands.hpp"
#include "pothole/base/text.hpp"
#include "pothole/plane/log.hpp"
#include "pothole/plane/map_file.hpp"
#include "pothole/plane/terminal.hpp"

namespace pothole::cli {
namespace {

std::filesystem::path planeLogPath(const Call& call, const std::filesystem::path& mapFile) {
    auto logFile = call.path("LOG").value_or(std::filesystem::path(mapFile) += ".log");
    std::error_code notThereYet;
    if (equivalent(mapFile, logFile, notThereYet)) {
        base::fail("{}: is the map itself; name another file for the log", base::pathText(logFile));
    }
    return logFile;
}

void huntPlane(const Call& call) {
    const base::Translator words = call.translator();
    const std::filesystem::path mapFile = *call.path("MAP");
    plane::Hunt hunt(plane::readMap(mapFile));
    plane::LogFile log(planeLogPath(call, mapFile));

    const int lastRow = hunt.map().rows() - 1;
    const int lastColumn = hunt.map().columns() - 1;
    call.out() << words("plane.terminal.how", lastRow, lastColumn) << '\n' << chartText(hunt.chart());
    plane::ShotReader reader(call.in());
    while (!hunt.isOver()) {
        call.out().flush();
        const auto typed = reader.next();
        if (std::holds_alternative<plane::EndOfShots>(typed)) break;
        if (const auto* mistake = std::get_if<plane::NotANumber>(&typed)) {
            call.out() << words("plane.terminal.not_a_number", mistake->word) << '\n';
        } else if (const auto shot = hunt.shoot(std::get<plane::Cell>(typed))) {
            log.record(*shot, hunt);
            call.out() << shot->cell.row << ' ' << shot->cell.column << ": "
                       << words(shot->hit ? "plane.hit" : "plane.miss") << '\n'
                       << chartText(hunt.chart());
        } else {
            call.out() << words("plane.terminal.outside", lastRow, lastColumn) << '\n';
        }
    }
    call.out() << (hunt.isOver() ? words("plane.terminal.down", hunt.shots(), hunt.accuracyPercent())
                                 : words("plane.terminal.stopped", hunt.shots(), hunt.cellsLeft()))
               << '\n';
}

} // namespace

Command planeCommand() {
    return {"plane",
            "Play Plane Hunt in the terminal: type each shot as a row and a column",
            "pothole plane map.txt shots.log",
            {
                {"MAP", "FILE", "A line with rows and columns, then the rows: 1 for plane, 0 for sky", true},
                {"LOG", "FILE", "Where each shot is written (default: MAP with .log added)"},
            },
            huntPlane};
}

} // namespace pothole::cli
