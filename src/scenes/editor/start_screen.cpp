#include "../circuit_outline.hpp"
#include "../menus/game_menu.hpp"
#include "editor/unsaved_work.hpp"
#include "entrance.hpp"
#include "map_picture.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/circuit_generator.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

enum class StartKind : std::uint8_t { Draw, Oval, Random, Paste, Unsaved, Own, Stock };
constexpr auto enumNames(StartKind /*tag*/) {
    return base::names("draw", "oval", "random", "paste", "unsaved", "own", "stock");
}

struct StartTile {
    StartKind kind;
    std::string name;
    std::optional<CircuitOutline> outline;
    std::filesystem::path file;
    std::size_t circuit = 0;
};

editor::Document readTile(const StartTile& tile, const race::Rules& rules, storage::Notices& notices) {
    return tile.kind == StartKind::Unsaved ? editor::resumeUnsaved(tile.file, rules, notices)
                                           : editor::Document::open(tile.file, rules, notices);
}

/// Four ways to begin, and under them the unsaved work, the player's tracks and the game's circuits.
class EditorStart final : public GameMenu {
public:
    explicit EditorStart(Game& game) : GameMenu(game, Background::Plain) {
        setViewport({0, 306, stage.width, 336});
    }

    std::string_view name() const override { return "editor-start"; }

    void onShow() override {
        GameMenu::onShow();
        listTiles();
    }

    std::vector<ui::MenuItem> items() override {
        constexpr std::size_t ways = 4;
        constexpr std::size_t columns = 6;
        std::vector<ui::MenuItem> all;
        for (std::size_t index = 0; index < m_tiles.size(); ++index) {
            Rect area{ui::margin + 294 * real(index), 112, 278, 168};
            if (index >= ways) {
                const std::size_t row = (index - ways) / columns;
                area = {ui::margin + 196 * real((index - ways) % columns), 306 + 176 * real(row), 180, 160};
            }
            all.push_back({.label = m_tiles[index].name,
                           .area = area,
                           .select = [this, index] { begin(m_tiles[index]); },
                           .scrolls = index >= ways});
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        if (focusedFile() != nullptr) all.push_back({ui::Action::Extra, text("editor.start.delete")});
        return all;
    }

    bool onRawInput(const platform::InputEvent& event) override {
        const auto* key = std::get_if<platform::KeyEvent>(&event);
        const bool pastes = key != nullptr && key->down && key->ctrl && key->key == platform::Key::V;
        if (pastes) begin({StartKind::Paste});
        return pastes;
    }

    void onAction(const ui::ActionEvent& event) override {
        const StartTile* tile = focusedFile();
        if (event.action != ui::Action::Extra || tile == nullptr) {
            GameMenu::onAction(event);
            return;
        }
        const auto discard = [this, file = tile->file] {
            shell().attempt("problem.delete", [&](storage::Notices&) { editor::discardFile(file); });
        };
        openQuestion(
            game(),
            text(tile->kind == StartKind::Own ? "editor.start.ask_delete" : "editor.start.ask_discard",
                 tile->name),
            text("editor.start.delete"), discard);
    }

private:
    const StartTile* focusedFile() const {
        return focus() < m_tiles.size() && !m_tiles[focus()].file.empty() ? &m_tiles[focus()] : nullptr;
    }

    void listTiles() {
        const race::Rules& rules = game().rules;
        m_tiles = {{StartKind::Draw, text("editor.start.draw")},
                   {StartKind::Oval, text("editor.start.oval"),
                    CircuitOutline(editor::ovalDraft(rules).track.sections)},
                   {StartKind::Random, text("editor.start.random"), CircuitOutline(m_random.sections)},
                   {StartKind::Paste, text("editor.start.paste")}};
        shell().writing.wait();
        m_owner.emplace();
        for (const auto& file : editor::unsavedFiles(shell().dataFolder())) addFile(StartKind::Unsaved, file);
        for (const auto& file : base::listFolder(shell().dataFolder().tracks(), ".json"))
            addFile(StartKind::Own, file);
        for (std::size_t index = 0; index < rules.circuits.size(); ++index) {
            const race::Track& circuit = rules.circuits[index];
            m_tiles.push_back({StartKind::Stock,
                               levelName(game(), circuit.level.value_or(1)),
                               CircuitOutline(circuit.sections),
                               {},
                               index});
        }
    }

    /// Its name and outline follow once it has been read. If it cannot be, choosing it says why.
    void addFile(StartKind kind, const std::filesystem::path& file) {
        m_tiles.push_back({kind, base::excerpt(base::pathText(file.filename()), 20), std::nullopt, file});
        const auto read = [tile = m_tiles.back(), &rules = game().rules]() -> std::optional<race::Track> {
            try {
                storage::Notices toldOnOpening;
                return readTile(tile, rules, toldOnOpening).draft().track;
            } catch (const base::Error&) {
                return std::nullopt;
            }
        };
        m_owner->post(shell().reading, read,
                      [this, index = m_tiles.size() - 1](const std::optional<race::Track>& track) {
                          if (!track) return;
                          m_tiles[index].name =
                              track->name.empty() ? text("editor.unnamed") : base::excerpt(track->name, 20);
                          m_tiles[index].outline.emplace(track->sections);
                      });
    }

    race::Track randomCircuit() const {
        const race::Rules& rules = game().rules;
        const int level = game().luck.between(1, rules.levelCount());
        race::Track track = generateCircuit(rules, level, game().luck.between(1, 999'999));
        track.name.clear();
        return track;
    }

    void begin(const StartTile& tile) {
        const auto edit = [this](editor::Draft draft) {
            openEditor(game(), editor::Document(std::move(draft)));
        };
        switch (tile.kind) {
        case StartKind::Draw: openSketch(game()); break;
        case StartKind::Oval: edit(editor::ovalDraft(game().rules)); break;
        case StartKind::Random: edit(editor::draftOf(std::exchange(m_random, randomCircuit()))); break;
        case StartKind::Paste:
            if (auto draft = pastedDraft(game()))
                openEditor(game(), editor::Document(std::move(*draft)),
                           editor::newUnsavedFile(shell().dataFolder()));
            break;
        case StartKind::Stock: {
            race::Track copy = game().rules.circuits[tile.circuit];
            copy.name = tile.name;
            edit(editor::draftOf(std::move(copy)));
            break;
        }
        default:
            shell().attempt("problem.read", [&](storage::Notices& notices) {
                openEditor(game(), readTile(tile, game().rules, notices),
                           tile.kind == StartKind::Unsaved ? std::optional(tile.file) : std::nullopt);
            });
        }
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text("menu.editor"), text("editor.start.about"));
    }
    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    static void drawSketchEmblem(Canvas& canvas, Vec2 middle) {
        constexpr std::array<Vec2, 5> spots{{{-70, 26}, {-48, -28}, {6, -8}, {56, -32}, {72, 24}}};
        for (std::size_t index = 1; index < spots.size(); ++index)
            strokeLine(canvas, middle + spots[index - 1], middle + spots[index], 4, colors::mist);
        for (const Vec2 spot : spots)
            editing::drawHandle(canvas, middle + spot, 7,
                                spot == spots.front() ? colors::gold : colors::paper);
    }

    static void drawPasteEmblem(Canvas& canvas, Vec2 middle) {
        fillRounded(canvas, Rect::around(middle + Vec2{0, 4}, 62, 76), 7, colors::paper);
        fillRounded(canvas, Rect::around(middle - Vec2{0, 33}, 30, 14), 4, colors::gold);
        for (const float y : {-12.F, 2.F, 16.F})
            fillRect(canvas, {middle.x - 20, middle.y + y, y > 10 ? 24.F : 40.F, 5}, colors::slate);
    }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const StartTile& tile = m_tiles[index];
        const Rect& area = item.area;
        const Rect picture{area.x + 14, area.y + 12, area.width - 28, area.height - 70};
        fillDownward(canvas, area, rgb(index == focus() ? 0x4d556b : 0x2b3245), rgb(0x202738));
        if (tile.outline) tile.outline->draw(canvas, picture, item.scrolls ? 3 : 4);
        if (tile.kind == StartKind::Draw) drawSketchEmblem(canvas, picture.middle());
        if (tile.kind == StartKind::Paste) drawPasteEmblem(canvas, picture.middle());
        drawText(canvas, drawable(canvas.typeface(), item.label), {area.middle().x, area.bottom() - 42},
                 {item.scrolls ? 19.F : 25.F, index == focus() ? colors::gold : colors::paper, Align::Middle,
                  area.width - 8});
        Color note = colors::mist;
        if (tile.kind == StartKind::Unsaved) note = warningColor;
        if (tile.kind == StartKind::Own) note = colors::green;
        drawText(canvas, base::nameIn(shell().text, "editor.start.note", tile.kind),
                 {area.middle().x, area.bottom() - 17}, {17, note, Align::Middle, area.width - 12});
    }

    std::vector<StartTile> m_tiles;
    race::Track m_random = randomCircuit();
    std::optional<ui::WorkOwner> m_owner; // Made anew with the list, whose places its work knows.
};

} // namespace

void openEditorStart(Game& game) {
    game.shell.scenes.push<EditorStart>(game);
}

} // namespace pothole::scenes
