#include "checks.hpp"

#include "pothole/ui/menu.hpp"

namespace pothole::scenes::editing {

using namespace gfx;
using race::FaultKind;

namespace {

constexpr float checksTop = 334;
constexpr ui::Spacing checkRows{{sideLeft, checksTop + 20, sideWidth, 26}, {0, 27}};

std::string_view keyOf(FaultKind kind) {
    if (kind == FaultKind::TooTight) return "tight";
    if (kind == FaultKind::Crossing) return "crossing";
    return kind == FaultKind::NarrowWay ? "island" : "crowded";
}

editor::Stretch stretchBefore(const editor::Plan& plan, base::Fixed at) {
    const base::Fixed from = at < 10 ? at - 10 + plan.lap().length() : at - 10;
    return {from, from + 35};
}

editor::Spot middleOf(const editor::Plan& plan, editor::Stretch stretch) {
    return plan.poseAt((stretch.from + stretch.to) / 2).spot;
}

struct CheckRow {
    std::string label;
    Color light;
    std::optional<editor::Stretch> place;
};

CheckRow fairWayRow(const Workbench& bench) {
    const base::Translator& text = bench.game.shell.text;
    const auto& findings = bench.findings();
    if (!findings) return {text("editor.check.way.unknown"), colors::slate};
    if (!findings->isComplete && findings->searchedTo == 0)
        return {text("editor.check.way.timing"), colors::gold};
    const editor::Stretch searched = stretchBefore(bench.plan(), findings->searchedTo);
    if (!findings->isComplete)
        return {text("editor.check.way.looking", findings->searchedTo.whole()), colors::gold, searched};
    if (!findings->unfairAt) return {text("editor.check.way.good"), colors::green};
    return {text("editor.check.way.bad"), colors::red, stretchBefore(bench.plan(), *findings->unfairAt)};
}

std::vector<CheckRow> checkRowsOf(const Workbench& bench) {
    const base::Translator& text = bench.game.shell.text;
    const auto& faults = bench.plan().faults();
    std::vector<CheckRow> rows{{text("editor.check.closed"), colors::green}};
    for (const FaultKind kind :
         {FaultKind::Crossing, FaultKind::TooTight, FaultKind::NarrowWay, FaultKind::Crowded}) {
        const auto first = std::ranges::find(faults, kind, &race::LapFault::kind);
        const std::string key = fmt::format("editor.check.{}", keyOf(kind));
        if (first != faults.end()) {
            rows.push_back({text(key + ".bad", std::ranges::count(faults, kind, &race::LapFault::kind)),
                            colors::red, editor::Stretch{first->from, first->to}});
        } else if (text.has(key + ".good")) {
            rows.push_back({text(key + ".good"), colors::green});
        }
    }
    rows.push_back(fairWayRow(bench));
    return rows;
}

} // namespace

std::vector<Trouble> troublesOf(const Workbench& bench) {
    const base::Translator& text = bench.game.shell.text;
    std::vector<Trouble> troubles;
    for (const race::LapFault& fault : bench.plan().faults())
        troubles.push_back(
            {{fault.from, fault.to}, text(fmt::format("editor.check.{}.remedy", keyOf(fault.kind)))});
    if (const auto& findings = bench.findings(); findings && findings->unfairAt)
        troubles.push_back(
            {stretchBefore(bench.plan(), *findings->unfairAt), text("editor.check.way.remedy")});
    return troubles;
}

void addCheckButtons(Buttons& buttons, Workbench& bench, MapView& map) {
    const base::Translator& text = bench.game.shell.text;
    const std::vector<CheckRow> rows = checkRowsOf(bench);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const auto show = [&bench, &map, place = rows[index].place] {
            if (place) map.centre = middleOf(bench.plan(), *place);
        };
        const auto drawRow = [row = rows[index], area = checkRows[index]](Canvas& canvas, bool hovered) {
            fillCircle(canvas, {area.x + 8, area.middle().y}, 7, row.light);
            drawText(canvas, row.label, {area.x + 24, area.middle().y},
                     {18, hovered && row.place ? colors::gold : colors::paper, Align::Left, area.width - 20});
        };
        buttons.push_back(
            {checkRows[index], show, drawRow, rows[index].place ? text("editor.check.tip") : ""});
    }
    const Rect area{sideLeft + sideWidth - 76, checksTop - 12, 76, 24};
    if (bench.isChecking()) {
        buttons.push_back(
            textButton(area, text("editor.check.stop"), ButtonLook::Plain, [&bench] { bench.stopChecks(); }));
    } else if (!bench.findings() && bench.plan().faults().empty()) {
        buttons.push_back(textButton(area, text("editor.check.again"), ButtonLook::Plain,
                                     [&bench] { bench.startChecks(); }));
    }
}

void drawChecksHeading(Canvas& canvas, const base::Translator& text) {
    drawHeading(canvas, text("editor.checks"), checksTop, 120);
}

void drawRemedy(const MapCanvas& map, const editor::Plan& plan, const Trouble& trouble) {
    const Vec2 spot = map.view.toStage(middleOf(plan, trouble.stretch));
    const float width = textWidth(map.canvas, trouble.remedy, 19) + 32;
    const float away = real(map.view.scale) * 30 + 26;
    const float top = mapArea.y + 58; // Below the buttons for the zoom.
    const Vec2 middle{
        std::clamp(spot.x, mapArea.x + width / 2 + 10, mapArea.right() - width / 2 - 10),
        std::clamp(spot.y - away < top ? spot.y + away : spot.y - away, top, mapArea.bottom() - 60)};
    fillSlanted(map.canvas, Rect::around(middle, width, 31), colors::red);
    drawText(map.canvas, trouble.remedy, middle, {19, colors::paper, Align::Middle});
}

} // namespace pothole::scenes::editing
