#include "orders.hpp"

#include "../screens.hpp"
#include "../wording.hpp"
#include "checks.hpp"
#include "editor/own_tracks.hpp"
#include "editor/share_text.hpp"
#include "editor/unsaved_work.hpp"
#include "entrance.hpp"
#include "pothole/base/text.hpp"

namespace pothole::scenes {

std::optional<editor::Draft> pastedDraft(Game& game) {
    std::optional<editor::Draft> draft;
    game.shell.attempt("editor.paste.failed", [&](storage::Notices& notices) {
        draft = editor::parseShareText(game.shell.window().clipboard(), game.rules, notices);
    });
    return draft;
}

void editTrackOf(Game& game, const race::RaceState& state) {
    const race::Lap& lap = state.road.lap(0);
    const std::string name = state.trackName.value_or("");
    auto document = editor::ownTrackWith(lap, name, game.shell.dataFolder(), game.rules);
    if (!document) {
        race::Track copy{.name = name, .sections = lap.sections(), .items = lap.items()};
        copy.laps = state.laps;
        copy.level = state.level;
        copy.place = game.rules.level(state.level).id;
        document.emplace(editor::draftOf(std::move(copy)));
    }
    game.shell.scenes.keepOnly(1);
    openEditorStart(game);
    openEditor(game, std::move(*document));
}

namespace editing {
namespace {

void askForName(Workbench& bench, std::string offered, std::function<void()> then) {
    const auto take = [&bench, next = std::move(then)](const std::string& name) {
        bench.edit([&name](editor::Draft& draft) { draft.track.name = name; });
        if (next) next();
    };
    openTextEntry(
        bench.game,
        {.title = bench.game.shell.text("editor.name"), .initial = std::move(offered), .onDone = take});
}

/// Lists of roads show only names, so two alike could not be told apart.
std::string nameForNewFile(const Workbench& bench) {
    const Game& game = bench.game;
    std::vector<std::string> places;
    for (int level = 1; level <= game.rules.levelCount(); ++level) places.push_back(levelName(game, level));
    return editor::unusedName(shownName(bench), std::move(places), game.shell.dataFolder(), game.rules);
}

/// Says why not, if not.
bool canBeDriven(const Workbench& bench) {
    if (bench.plan().faults().empty()) return true;
    bench.game.shell.toasts.warn(
        bench.game.shell.text("editor.cannot_drive", troublesOf(bench).front().remedy));
    return false;
}

} // namespace

std::string shownName(const Workbench& bench) {
    const std::string& name = bench.draft().track.name;
    return name.empty() ? bench.game.shell.text("editor.unnamed") : base::excerpt(name);
}

void rename(Workbench& bench) {
    askForName(bench, shownName(bench), {});
}

void saveTrack(Workbench& bench, bool asNewFile, std::function<void()> then) {
    ui::Shell& shell = bench.game.shell;
    const auto write = [&bench, &shell, asNewFile, next = std::move(then)] {
        if (!bench.save(asNewFile)) return;
        const std::filesystem::path& file = bench.document().file()->path;
        std::error_code unreadable;
        const bool isListed = equivalent(file.parent_path(), shell.dataFolder().tracks(), unreadable);
        shell.toasts.tell(isListed && bench.plan().faults().empty()
                              ? shell.text("editor.save.listed", base::pathExcerpt(file.filename(), 40))
                              : shell.text("editor.save.done", base::pathExcerpt(file, 60)));
        if (next) next();
    };
    const auto nameAndWrite = [&bench, asNewFile, write] {
        if (asNewFile || !bench.document().file()) {
            askForName(bench, nameForNewFile(bench), write);
        } else {
            write();
        }
    };
    if (bench.plan().faults().empty()) {
        nameAndWrite();
    } else {
        openQuestion(bench.game, shell.text("editor.save.ask"), shell.text("editor.save.anyway"),
                     nameAndWrite);
    }
}

void testDrive(Workbench& bench) {
    if (canBeDriven(bench)) openTestDrive(bench.game, bench.document().finished(bench.medals()).track);
}

void raceInPack(Workbench& bench) {
    if (!canBeDriven(bench)) return;
    const auto chooseCars = [&bench] {
        race::RaceSetup setup{.mode = race::Mode::Pack};
        useTrack(setup, bench.document().finished(bench.medals()).track);
        openCarSelect(bench.game, std::move(setup));
    };
    if (bench.document().isSaved()) {
        chooseCars();
    } else {
        saveTrack(bench, false, chooseCars);
    }
}

void copyTrack(Workbench& bench) {
    ui::Shell& shell = bench.game.shell;
    shell.attempt("editor.copy.failed", [&](storage::Notices&) {
        if (!shell.window().setClipboard(shareText(bench.document().finished(bench.medals()))))
            base::fail("this window has no clipboard");
        shell.toasts.tell(shell.text("editor.copy.done"));
    });
}

void pasteTrack(Workbench& bench) {
    auto draft = pastedDraft(bench.game);
    if (!draft) return;
    leaveEditor(bench);
    openEditor(bench.game, editor::Document(std::move(*draft)),
               editor::newUnsavedFile(bench.game.shell.dataFolder()));
}

void leaveEditor(Workbench& bench) {
    ui::Shell& shell = bench.game.shell;
    if (bench.hasUnsavedWork()) shell.toasts.tell(shell.text("editor.kept"));
    shell.scenes.pop();
}

} // namespace editing
} // namespace pothole::scenes
