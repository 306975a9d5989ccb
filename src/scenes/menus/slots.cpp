#include "../cups/cups.hpp"
#include "../race_still.hpp"
#include "game_menu.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {
namespace {

using namespace gfx;

/// A slot in the list, which is shown before its file has been read.
struct SlotCard {
    int number = 1;
    std::optional<std::filesystem::file_time_type> writtenAt;
    storage::Slot content; ///< Empty until it has been read.
    std::unique_ptr<RaceStill> picture;

    bool isEmpty() const { return !writtenAt; }
    bool isAutosave() const { return number <= storage::autosaveSlot; }
};

/// The eight slots, to save a run into or, along with the two autosaves, to load from.
class SlotList final : public GameMenu {
public:
    SlotList(Game& game, const storage::Run* runToSave)
        : GameMenu(game, runToSave ? Background::SceneBelow : Background::Plain), m_runToSave(runToSave) {
        for (int number = 1; number <= storage::slotCount; ++number) m_slots.push_back({number});
        if (!runToSave) {
            for (const int number : {storage::autosaveSlot, storage::previousAutosaveSlot})
                m_slots.push_back({number});
        }
        for (std::size_t index = 0; index < m_slots.size(); ++index) refresh(index);
        // The first free slot for saving, and the player's newest save for loading.
        const auto recency = [](const SlotCard& slot) {
            return std::pair(!slot.isEmpty() && !slot.isAutosave(), slot.writtenAt);
        };
        const auto first = runToSave ? std::ranges::find_if(m_slots, &SlotCard::isEmpty)
                                     : std::ranges::max_element(m_slots, {}, recency);
        setFocus(static_cast<std::size_t>(first - m_slots.begin()) % m_slots.size());
    }

    std::string_view name() const override { return m_runToSave ? "save" : "load"; }

    std::vector<ui::MenuItem> items() override {
        const float slotStep = 2 * 540 / real(m_slots.size());
        std::vector<ui::MenuItem> all;
        for (std::size_t index = 0; index < m_slots.size(); ++index) {
            const std::size_t row = index / 2;
            const Rect area{ui::margin + 590 * real(index % 2), 116 + slotStep * real(row), 570,
                            slotStep - 12};
            all.push_back({.area = area,
                           .select = [this, index] { choose(index); },
                           .enabled = m_runToSave != nullptr || !m_slots[index].isEmpty()});
        }
        return all;
    }

    std::vector<ui::Hint> hints() override {
        std::vector<ui::Hint> all = GameMenu::hints();
        all[1].label = text(m_runToSave ? "slots.save" : "slots.load");
        if (!m_slots[focus()].isEmpty()) all.push_back({ui::Action::Extra, text("slots.delete")});
        return all;
    }

    void onAction(const ui::ActionEvent& event) override {
        if (event.action != ui::Action::Extra || m_slots[focus()].isEmpty()) {
            GameMenu::onAction(event);
            return;
        }
        const SlotCard& slot = m_slots[focus()];
        const char* const key = slot.isAutosave() ? "slots.ask_delete_autosave" : "slots.ask_delete";
        openQuestion(game(), questionOn(slot.number, key), text("slots.delete"),
                     [this, index = focus(), number = slot.number] {
                         shell().attempt("problem.delete", [&](storage::Notices&) {
                             storage::deleteSlot(shell().dataFolder(), number);
                         });
                         refresh(index);
                     });
    }

    /// The way to the hint at the bottom leads over other slots, so the mouse has a button on each.
    bool onPointer(const ui::PointerEvent& event) override {
        if (!event.isClick() || !hasDeleteButton(focus()) ||
            !deleteButtonOn(items()[focus()].area).contains(event.at)) {
            return GameMenu::onPointer(event);
        }
        onAction({ui::Action::Extra, ui::Device::Mouse});
        return true;
    }

private:
    static Rect deleteButtonOn(const Rect& slot) { return {slot.x + 6, slot.bottom() - 34, 76, 28}; }
    bool hasDeleteButton(std::size_t index) const {
        return index == focus() && !m_slots[index].isEmpty() &&
               shell().controls.lastDevice() == ui::Device::Mouse;
    }

    void refresh(std::size_t index) {
        const int number = m_slots[index].number;
        m_slots[index] = {number, slotWrittenAt(shell().dataFolder(), number)};
        if (m_slots[index].isEmpty()) return;
        m_owner.post(
            shell().reading,
            [folder = shell().dataFolder(), number, &rules = game().rules] {
                return storage::readSlot(folder, number, rules);
            },
            [this, index](storage::Slot content) {
                SlotCard& card = m_slots[index];
                if (card.isEmpty()) return;
                if (content.saved)
                    card.picture = std::make_unique<RaceStill>(game(), content.saved->run.state);
                card.content = std::move(content);
            });
    }

    void choose(std::size_t index) {
        const int number = m_slots[index].number;
        if (!m_runToSave) {
            resumeSlot(game(), number);
        } else if (slotWrittenAt(shell().dataFolder(), number)) { // Another copy may have filled it since.
            openQuestion(game(), questionOn(number, "slots.ask_overwrite"), text("slots.overwrite"),
                         [this, index] { save(index); });
        } else {
            save(index);
        }
    }

    /// An obstacle run is named after the level that it has reached.
    std::string placeName(const race::RaceState& state) const {
        return state.trackName ? roadName(game(), state)
                               : levelName(game(), state.levelAt(state.cars.front().distance));
    }

    /// The list is hidden meanwhile, so the question says what would be lost.
    std::string questionOn(int number, std::string_view key) const {
        std::string question = text(key, number);
        const auto saved = storage::readSlot(shell().dataFolder(), number, game().rules).saved;
        if (!saved) return question;
        return fmt::format("{}\n{} · {}", question, placeName(saved->run.state), saved->savedAt);
    }

    void save(std::size_t index) {
        const bool saved = shell().attempt("problem.write", [&](storage::Notices& notices) {
            storage::writeSlot(shell().dataFolder(), m_slots[index].number, *m_runToSave, game().rules,
                               notices);
        });
        if (saved) shell().toasts.tell(text("slots.saved", index + 1));
        refresh(index);
    }

    void drawContent(Canvas& canvas) override {
        ui::drawTitle(canvas, text(m_runToSave ? "pause.save" : "menu.load"));
    }
    void drawFocus(Canvas& canvas, const Rect& area) override { drawFrame(canvas, area); }

    void drawItem(Canvas& canvas, const ui::MenuItem& item, std::size_t index) override {
        const SlotCard& card = m_slots[index];
        const storage::Slot& slot = card.content;
        const Rect& area = item.area;
        const Rect picture{area.x, area.y, 190, area.height};
        const Rect words{area.x + 206, area.y + 8, area.width - 220, area.height - 16};
        fillRect(canvas, area, rgb(0x232b3d));
        if (slot.saved) {
            // On the open road, the car and the road just ahead. A circuit's camera puts the car anywhere.
            card.picture->draw(canvas, picture, slot.saved->run.state.road.isCircuit() ? stage.height : 470);
            drawSummary(canvas, *slot.saved, words);
        } else if (slot.isEmpty()) {
            fillRect(canvas, picture, colors::ink);
            drawText(canvas, card.isEmpty() ? text("slots.empty") : "…", {words.x, area.middle().y},
                     {.size = 24, .color = colors::mist.faded(0.7F)});
        } else {
            fillRect(canvas, picture, colors::ink);
            canvas.sprite(shell().atlas()["warning"], picture.middle(), {colors::red, 1.5F});
            drawText(canvas, text("slots.damaged"), {words.x, words.y + 18},
                     {.size = 24, .color = warningColor});
            const std::string name = base::pathText(shell().dataFolder().slot(card.number).filename());
            const std::size_t afterFolder = std::min(slot.problem.find(name), slot.problem.size());
            drawParagraph(
                canvas,
                base::excerpt(shell().text.message(slot.problem.substr(afterFolder % slot.problem.size())),
                              120),
                {words.x, words.y + 32, words.width, words.height - 28}, {.size = 17, .color = colors::mist});
        }
        const std::string tag =
            !card.isAutosave()
                ? std::to_string(card.number)
                : text(card.number == storage::autosaveSlot ? "slots.autosave" : "slots.previous");
        fillRect(canvas, {area.x, area.y, textWidth(canvas, tag, 20) + 20, 30}, colors::ink.faded(0.9F));
        drawText(canvas, tag, area.corner() + Vec2{9, 15}, {20, colors::gold});
        if (!hasDeleteButton(index)) return;
        const Rect button = deleteButtonOn(area);
        fillRounded(canvas, button, 5, colors::paper);
        drawText(canvas, text("slots.delete"), button.middle(),
                 {19, colors::ink, Align::Middle, button.width - 10});
    }

    std::string contestName(const storage::Run& run) const {
        if (const auto& cup = run.cup)
            return fmt::format("{} {}/{}", cupName(game(), cup->circuits), cup->results.size() + 1,
                               cup->circuits.size());
        return run.tourStage ? text("mode.tour") : nameIn(shell().text, "mode", run.state.mode);
    }

    void drawSummary(Canvas& canvas, const storage::SavedRace& saved, const Rect& area) {
        const race::RaceState& state = saved.run.state;
        const auto line = [&](float share) { return area.corner() + Vec2{0, area.height * share}; };
        const base::Fixed distance = std::max(state.cars.front().distance, base::Fixed(0));
        drawText(canvas, base::upperCase(contestName(saved.run)), line(0.11F),
                 {19, colors::gold, Align::Left, area.width - 120});
        if (state.circuit) {
            drawText(canvas, nameIn(shell().text, "road", roadKindOf(state.circuit)),
                     line(0.11F) + Vec2{area.width, 0}, {19, colors::mist, Align::Right, 116});
        }
        const std::string level = state.trackName ? "" : fmt::format("{}  ", state.levelAt(distance));
        drawText(canvas, level + placeName(state), line(0.39F), {24, colors::paper, Align::Left, area.width});
        drawText(canvas, kilometresText(shell().text, distance) + " · " + timeText(shell().text, state.tick),
                 line(0.68F), {.size = 20});
        drawText(canvas, saved.savedAt, line(0.94F), {18, colors::mist, Align::Left, 200});
        for (std::size_t player = 0; player < state.playerCount(); ++player) {
            const float size = state.playerCount() > 2 ? 0.5F : 1;
            const race::Car& car = state.cars[state.seatOf(player)];
            for (int heart = 0; heart < game().rules.tuning.hp; ++heart) {
                const Vec2 at{area.right() - 100 + 22 * real(heart),
                              line(size < 1 ? 0.6F : 0.68F).y + 22 * size * real(player)};
                canvas.sprite(shell().atlas()[heart < car.hp ? "heart" : "heart_empty"], at,
                              {.scale = 0.72F * size});
            }
        }
    }

    const storage::Run* m_runToSave;
    std::vector<SlotCard> m_slots;
    ui::WorkOwner m_owner;
};

} // namespace

void openLoadSlots(Game& game) {
    game.shell.scenes.push<SlotList>(game, nullptr);
}

void openSaveSlots(Game& game, const storage::Run& run) {
    game.shell.scenes.push<SlotList>(game, &run);
}

} // namespace pothole::scenes
