#include "../wording.hpp"
#include "editor/shaping.hpp"
#include "entrance.hpp"
#include "inspector.hpp"
#include "pothole/base/fixed_math.hpp"
#include "pothole/race/circuit.hpp"
#include "pothole/race/items.hpp"
#include "pothole/ui/menu.hpp"
#include "toolbox.hpp"

namespace pothole::scenes::editing {

using base::Fixed;
using namespace base::literals;

namespace {

/// A number's steps, and how far they go.
struct Notches {
    Fixed step;
    Fixed low;
    Fixed high;
};

/// Makes the rows for the fields of one section or item.
template <class Subject>
class SheetWriter {
public:
    using Change = std::function<void(Subject&)>;

    /// `apply` makes a change to the subject in the draft.
    SheetWriter(SettingsSheet& sheet, const base::Translator& text, Subject subject,
                std::function<void(const Change&)> apply)
        : m_sheet(sheet), m_text(text), m_subject(std::move(subject)), m_apply(std::move(apply)) {}

    /// `field` gives a reference into a subject. `unit` is the key of a string to put the number in.
    template <class Field>
    void number(std::string_view key, Field field, Notches notches, std::string_view unit = "") {
        const Fixed now = field(m_subject);
        const std::string digits = decimalText(m_text, now, notches.step < 1 ? 1 : 0);
        add(key, unit.empty() ? digits : m_text(unit, digits), [=](Subject& subject, int step) {
            field(subject) =
                std::clamp(roundTo(now, notches.step) + notches.step * step, notches.low, notches.high);
        });
    }

    template <class Field>
    void choice(std::string_view key, std::string_view group, Field field) {
        const auto now = field(m_subject);
        using Enum = std::remove_const_t<decltype(now)>;
        add(key, base::nameIn(m_text, group, now), [=](Subject& subject, int step) {
            field(subject) =
                base::valuesOf<Enum>[ui::cycled(static_cast<std::size_t>(now), step, base::countOf<Enum>)];
        });
    }

    /// For an optional enum. The group has a word for "none" too.
    template <class Field>
    void choiceOrNone(std::string_view key, std::string_view group, Field field) {
        const auto now = field(m_subject);
        using Enum = decltype(now)::value_type;
        const std::size_t none = base::countOf<Enum>;
        add(key, now ? base::nameIn(m_text, group, *now) : m_text(fmt::format("{}.none", group)),
            [=](Subject& subject, int step) {
                const std::size_t next =
                    ui::cycled(now ? static_cast<std::size_t>(*now) : none, step, none + 1);
                field(subject) = next == none ? std::nullopt : std::optional(base::valuesOf<Enum>[next]);
            });
    }

    void add(std::string_view key, std::string value, const std::function<void(Subject&, int)>& change) {
        const auto adjust = [apply = m_apply, change](int step) {
            apply([&](Subject& subject) { change(subject, step); });
        };
        m_sheet.rows.push_back({m_text(fmt::format("editor.row.{}", key)), std::move(value), adjust});
    }

private:
    SettingsSheet& m_sheet;
    const base::Translator& m_text;
    Subject m_subject;
    std::function<void(const Change&)> m_apply;
};

using race::Item;
using race::Section;

SheetWriter<Section> writerFor(SettingsSheet& sheet, Workbench& bench, Fixed at, editor::Stretch stretch) {
    return {sheet, bench.game.shell.text, bench.plan().sectionAt(at),
            [&bench, stretch](const editor::Paint& paint) {
                bench.apply(painted(bench.draft(), stretch, paint));
            }};
}

void addRoadRows(SettingsSheet& sheet, Workbench& bench, Fixed at, editor::Stretch stretch) {
    auto rows = writerFor(sheet, bench, at, stretch);
    const int lanes = bench.plan().sectionAt(at).lanes;
    rows.add("lanes", std::to_string(lanes), [lanes](Section& section, int step) {
        section.lanes = std::clamp(lanes + step, race::fewestLanes, race::mostLanes);
    });
    rows.choice("surface", "terrain", [](Section& section) -> auto& { return section.terrain; });
    rows.choice("weather", "weather", [](Section& section) -> auto& { return section.weather; });
}

void addAction(SettingsSheet& sheet, const Workbench& bench, std::string_view key,
               std::function<void()> act) {
    sheet.rows.push_back({.label = bench.game.shell.text(key), .act = std::move(act)});
}

/// The tighter of the arcs that meet at the point.
Setting radiusAt(const Workbench& bench, Fixed at) {
    const base::Translator& text = bench.game.shell.text;
    const race::Surface before = bench.plan().surfaceAt(at - 1);
    const Fixed curvature = std::max(abs(before.curvature), abs(bench.plan().surfaceAt(at + 1).curvature));
    if (curvature < 0.0005_fx) return {text("editor.row.radius"), text("editor.straight")};
    const Fixed radius = 1 / curvature;
    return {.label = text("editor.row.radius"),
            .value = text("editor.metres", radius.whole()),
            .isWrong = radius < race::tightestRadius(bench.plan().sectionAt(at).lanes)};
}

SettingsSheet sheetOf(Workbench& bench, ChosenPoint point) {
    const std::size_t index = point.index;
    const Fixed at = bench.draft().points[index];
    SettingsSheet sheet{bench.game.shell.text("editor.point", index + 1)};
    addRoadRows(sheet, bench, at + 1, {at, bench.draft().endOfSpan(index)});
    sheet.rows.push_back(radiusAt(bench, at));
    if (index > 0) {
        addAction(sheet, bench, "editor.start_here", [&bench, index] {
            bench.selection = ChosenPoint{0};
            bench.apply(startingAt(bench.draft(), index));
        });
    }
    if (bench.plan().faults().empty()) {
        addAction(sheet, bench, "editor.drive_from_here", [&bench, index] {
            openTestDrive(bench.game, startingAt(bench.draft(), index).value_or(bench.draft()).track);
        });
    }
    addAction(sheet, bench, "editor.remove", [&bench] { bench.removeSelected(); });
    return sheet;
}

SettingsSheet sheetOf(Workbench& bench, ChosenRoad road) {
    const Section& here = bench.plan().sectionAt(road.at);
    const auto runOf = [&](const std::function<bool(const Section&)>& belongs) {
        return editor::runAround(bench.draft().track.sections, road.at, belongs);
    };
    const base::Translator& text = bench.game.shell.text;
    SettingsSheet sheet{text("editor.stretch")};
    if (here.island) {
        sheet.heading = text("editor.feature.island");
        auto rows = writerFor(sheet, bench, road.at,
                              runOf([&](const Section& other) { return other.island == here.island; }));
        rows.number("lane", [](Section& section) -> auto& { return section.island->strip.lane; },
                    {0.1_fx, -2, 2});
        rows.number("width", [](Section& section) -> auto& { return section.island->strip.width; },
                    {0.1_fx, 0.3_fx, 4});
        rows.choiceOrNone("rough_side", "editor.side",
                          [](Section& section) -> auto& { return section.island->roughSide; });
        if (here.island->roughSide)
            rows.choice("rough", "terrain",
                        [](Section& section) -> auto& { return section.island->roughTerrain; });
    } else if (here.water) {
        sheet.heading = text("editor.feature.water");
        auto rows = writerFor(sheet, bench, road.at,
                              runOf([&](const Section& other) { return other.water == here.water; }));
        rows.number("lane", [](Section& section) -> auto& { return section.water->lane; }, {0.5_fx, -4, 4});
        rows.number("width", [](Section& section) -> auto& { return section.water->width; },
                    {0.5_fx, 0.5_fx, 8});
    }
    addRoadRows(sheet, bench, road.at,
                runOf([&](const Section& other) { return editor::withShapeOf(other, here) == here; }));
    return sheet;
}

SettingsSheet sheetOf(Workbench& bench, ChosenItem chosen) {
    const Item& held = bench.draft().track.items[chosen.index];
    const base::Translator& text = bench.game.shell.text;
    SettingsSheet sheet{nameOf(text, pieceOf(held))};
    SheetWriter<Item> rows(sheet, text, held, [&bench, chosen](const SheetWriter<Item>::Change& change) {
        bench.edit([&](editor::Draft& draft) { change(draft.track.items[chosen.index]); });
    });
    const Fixed edge = bench.plan().surfaceAt(held.at).edge;
    if (isCrossing(held.kind)) {
        rows.number(
            "period", [](Item& item) -> auto& { return item.period; }, {1, 10, 120}, "editor.seconds");
        rows.number("phase", [](Item& item) -> auto& { return item.phase; }, {1, 0, 120}, "editor.seconds");
        rows.choice("from", "editor.side", [](Item& item) -> auto& { return item.from; });
    } else {
        rows.number("lane", [](Item& item) -> auto& { return item.lane; }, {0.1_fx, -edge, edge});
    }
    if (held.kind == race::ItemKind::Ramp) {
        const Fixed width = extentOf(held, bench.game.rules.tuning).width * 2;
        rows.number("width", [width](Item& item) -> auto& { return item.width.emplace(width); },
                    {0.5_fx, 0.5_fx, 7});
    } else if (held.kind == race::ItemKind::Traffic) {
        rows.number("speed", [](Item& item) -> auto& { return item.speed; }, {5, 0, 200}, "editor.kmh");
        rows.number("to_lane",
                    [](Item& item) -> auto& { return item.toLane.emplace(item.toLane.value_or(item.lane)); },
                    {0.5_fx, 0.5_fx - edge, edge - 0.5_fx});
    }
    rows.choiceOrNone("only", "editor.way", [](Item& item) -> auto& { return item.only; });
    addAction(sheet, bench, "editor.remove", [&bench] { bench.removeSelected(); });
    return sheet;
}

SettingsSheet sheetOf(Workbench& bench, std::monostate /*nothing*/) {
    const base::Translator& text = bench.game.shell.text;
    SettingsSheet sheet{text("editor.circuit")};
    const auto changeLaps = [&bench](int step) {
        bench.edit([step](editor::Draft& draft) {
            draft.track.laps = std::clamp(draft.track.laps + step, 1, race::maxLaps);
        });
    };
    sheet.rows.push_back({text("editor.row.laps"), std::to_string(bench.draft().track.laps), changeLaps});
    auto medals =
        bench.draft().hasRaceOf(bench.document().draft()) ? bench.draft().track.medalSeconds : std::nullopt;
    if (!medals && bench.medals()) medals = bench.medals()->forward;
    for (const race::Medal medal : {race::Medal::Gold, race::Medal::Silver, race::Medal::Bronze}) {
        sheet.rows.push_back(
            {base::nameIn(text, "medal", medal),
             medals ? timeText(text, ((*medals)[medal] * race::ticksPerSecond).whole()) : "–"});
    }
    addAction(sheet, bench, "editor.turn_round", [&bench] { bench.apply(turnedRound(bench.draft())); });
    return sheet;
}

} // namespace

SettingsSheet settingsOf(Workbench& bench) {
    return std::visit([&bench](auto chosen) { return sheetOf(bench, chosen); }, bench.selection);
}

} // namespace pothole::scenes::editing
