#include "toolbox.hpp"

#include "../wording.hpp"
#include "pothole/ui/menu.hpp"
#include "swatches.hpp"

namespace pothole::scenes::editing {

using namespace gfx;

namespace {

constexpr ui::Spacing toolRows{{12, 58, 176, 33}, {0, 35}};
constexpr float paletteTop = 376;

template <class Kind, class Enum>
void addEvery(std::vector<PaletteEntry>& palette) {
    for (const Enum value : base::valuesOf<Enum>) palette.emplace_back(Kind(value));
}

std::vector<PaletteEntry> paletteOf(Tool tool) {
    using editor::Brush;
    using editor::Piece;
    std::vector<PaletteEntry> palette;
    if (tool == Tool::Width) {
        for (int lanes = race::fewestLanes; lanes <= race::mostLanes; ++lanes)
            palette.emplace_back(Brush(editor::Width{lanes}));
    } else if (tool == Tool::Surface) {
        addEvery<Brush, race::Terrain>(palette);
        addEvery<Brush, race::Environment>(palette);
    } else if (tool == Tool::Weather) {
        addEvery<Brush, race::Weather>(palette);
    } else if (tool == Tool::Features) {
        addEvery<Brush, editor::Feature>(palette);
    } else if (tool == Tool::Traffic) {
        addEvery<Piece, race::VehicleKind>(palette);
    } else if (tool == Tool::Items) {
        for (const race::ItemKind kind : base::valuesOf<race::ItemKind>) {
            if (kind != race::ItemKind::Traffic) palette.emplace_back(Piece(kind));
        }
    }
    return palette;
}

struct EntryNamer {
    const base::Translator& text;

    std::string operator()(editor::Width width) const { return text("editor.lanes", width.lanes); }
    std::string operator()(race::Terrain terrain) const { return base::nameIn(text, "terrain", terrain); }
    std::string operator()(race::Environment land) const { return base::nameIn(text, "environment", land); }
    std::string operator()(race::Weather weather) const { return base::nameIn(text, "weather", weather); }
    std::string operator()(editor::Feature feature) const {
        return base::nameIn(text, "editor.feature", feature);
    }
    std::string operator()(race::ItemKind kind) const { return base::nameIn(text, "item", kind); }
    std::string operator()(race::VehicleKind kind) const {
        return base::nameIn(text, "editor.vehicle", kind);
    }
};

} // namespace

std::string nameOf(const base::Translator& text, const PaletteEntry& entry) {
    return std::visit([&](const auto& kind) { return std::visit(EntryNamer{text}, kind); }, entry);
}

editor::Piece pieceOf(const race::Item& item) {
    return item.kind == race::ItemKind::Traffic ? editor::Piece(item.vehicle) : editor::Piece(item.kind);
}

Toolbox::Toolbox(Workbench& bench) : m_bench(bench) {
    // The first of each is what a new road has already, or else no pothole.
    for (const Tool tool : {Tool::Width, Tool::Surface, Tool::Weather, Tool::Items}) m_choices[tool] = 1;
}

void Toolbox::take(Tool tool) {
    m_tool = tool;
    m_bench.selection = {};
}

void Toolbox::takeNextTool(int step) {
    take(base::valuesOf<Tool>[ui::cycled(static_cast<std::size_t>(m_tool), step, base::countOf<Tool>)]);
}

void Toolbox::chooseNext() {
    if (m_tool == Tool::Place) moveTo(m_bench.draft().level() % m_bench.game.rules.levelCount() + 1);
    if (chosen()) m_choices[m_tool] = ui::cycled(m_choices[m_tool], 1, paletteOf(m_tool).size());
}

void Toolbox::moveTo(int level) {
    m_bench.edit([&](editor::Draft& draft) { setPlace(draft, m_bench.game.rules, level); });
}

std::optional<PaletteEntry> Toolbox::chosen() const {
    const std::vector<PaletteEntry> palette = paletteOf(m_tool);
    return palette.empty() ? std::nullopt : std::optional(palette[m_choices[m_tool]]);
}

std::optional<editor::Brush> Toolbox::brush() const {
    const auto entry = chosen();
    return entry && entry->index() == 0 ? std::optional(std::get<editor::Brush>(*entry)) : std::nullopt;
}

std::optional<editor::Piece> Toolbox::piece() const {
    const auto entry = chosen();
    return entry && entry->index() == 1 ? std::optional(std::get<editor::Piece>(*entry)) : std::nullopt;
}

void Toolbox::addButtons(Buttons& buttons) {
    const base::Translator& text = m_bench.game.shell.text;
    for (const Tool tool : base::valuesOf<Tool>) {
        buttons.push_back(textButton(
            toolRows[static_cast<std::size_t>(tool)], base::nameIn(text, "editor.tool", tool),
            tool == m_tool ? ButtonLook::Chosen : ButtonLook::Listed, [this, tool] { take(tool); }));
    }
    addPalette(buttons);
    if (m_tool == Tool::Place) addPlaces(buttons);
    // A feature all the way round is nothing that anyone wants, but wiping them all is.
    const auto held = brush();
    const auto* feature = held ? std::get_if<editor::Feature>(&*held) : nullptr;
    if (!held || (feature != nullptr && *feature != editor::Feature::Eraser)) return;
    const auto paintAll = [this, held] {
        m_bench.apply(
            painted(m_bench.draft(), {0, m_bench.draft().length()}, paintOf(*held, 0, m_bench.place())));
    };
    buttons.push_back(textButton({18, 616, 166, 32}, text("editor.whole_lap"), ButtonLook::Plain, paintAll));
}

void Toolbox::addPalette(Buttons& buttons) {
    const ui::Shell& shell = m_bench.game.shell;
    const std::vector<PaletteEntry> palette = paletteOf(m_tool);
    for (std::size_t index = 0; index < palette.size(); ++index) {
        const std::size_t row = index / 3;
        const Rect area{17 + 57 * real(index % 3), paletteTop + 12 + 57 * real(row), 52, 52};
        const auto drawTile = [&shell, area, entry = palette[index],
                               isChosen = index == m_choices[m_tool]](Canvas& canvas, bool hovered) {
            if (isChosen) fillRounded(canvas, area.grown(3), 8, colors::gold);
            fillRounded(canvas, area, 6, mix(colors::slate, colors::paper, hovered ? 0.2F : 0));
            drawSwatch(canvas, shell.atlas(), entry, area);
        };
        buttons.push_back({area, [this, index] { m_choices[m_tool] = index; }, drawTile,
                           nameOf(shell.text, palette[index])});
    }
}

void Toolbox::addPlaces(Buttons& buttons) {
    const int count = m_bench.game.rules.levelCount();
    const float step = std::min(26.F, 304 / real(count));
    for (int level = 1; level <= count; ++level) {
        buttons.push_back(textButton(
            {12, paletteTop - 24 + step * real(level - 1), 176, step - 1}, levelName(m_bench.game, level),
            level == m_bench.draft().level() ? ButtonLook::Chosen : ButtonLook::Listed,
            [this, level] { moveTo(level); }));
    }
}

void Toolbox::draw(Canvas& canvas) const {
    const base::Translator& text = m_bench.game.shell.text;
    fillRect(canvas, {20, paletteTop - 32, 164, 1}, colors::slate);
    if (const auto entry = chosen())
        drawText(canvas, nameOf(text, *entry), {20, paletteTop - 10}, {20, colors::gold, Align::Left, 168});
    if (m_tool == Tool::Shape)
        drawParagraph(canvas, text("editor.shape.about"), {20, paletteTop - 18, 168, 290},
                      {18, colors::mist});
}

} // namespace pothole::scenes::editing
