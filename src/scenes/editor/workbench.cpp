#include "workbench.hpp"

#include "editor/shaping.hpp"
#include "editor/unsaved_work.hpp"

namespace pothole::scenes::editing {

Workbench::Workbench(Game& owner, editor::Document document, std::optional<std::filesystem::path> unsavedFile)
    : game(owner), m_document(std::move(document)), m_plan(m_document.draft()), m_checker(owner.rules),
      m_beganUnsaved(unsavedFile),
      m_unsavedFile(std::move(unsavedFile).value_or(editor::newUnsavedFile(owner.shell.dataFolder()))) {
    startChecks();
    keepUnsavedWork();
}

void Workbench::preview(std::optional<editor::Draft> changed) {
    if (!changed) return;
    if (!changed->hasRaceOf(draft())) stopChecks();
    m_plan = editor::Plan(std::move(*changed));
}

void Workbench::commit() {
    if (!m_findings && draft().hasRaceOf(m_document.draft())) startChecks();
    if (draft() == m_document.draft()) return;
    m_document.change(draft());
    followDocument();
}

void Workbench::apply(std::optional<editor::Draft> changed) {
    if (!changed) game.shell.mixer.play(audio::Effect::MenuDenied);
    preview(std::move(changed));
    commit();
}

void Workbench::edit(const std::function<void(editor::Draft&)>& change) {
    editor::Draft changed = draft();
    change(changed);
    apply(std::move(changed));
}

void Workbench::undo() {
    m_document.undo();
    followDocument();
}

void Workbench::redo() {
    m_document.redo();
    followDocument();
}

void Workbench::followDocument() {
    const editor::Draft& now = m_document.draft();
    // Numbers mean other things once some have come or gone.
    if (now.points.size() != draft().points.size() || now.track.items.size() != draft().track.items.size())
        selection = {};
    if (const auto* road = std::get_if<ChosenRoad>(&selection); road != nullptr && road->at >= now.length())
        selection = {};
    preview(now);
    if (!m_findings) startChecks();
    m_fileAwaitsMedals = false;
    keepUnsavedWork();
}

void Workbench::removeSelected() {
    const Selection chosen = std::exchange(selection, {});
    if (const auto* point = std::get_if<ChosenPoint>(&chosen)) {
        if (draft().points.size() == editor::fewestPoints)
            game.shell.toasts.tell(game.shell.text("editor.fewest_points", editor::fewestPoints));
        apply(withoutPoint(draft(), point->index));
    } else if (const auto* item = std::get_if<ChosenItem>(&chosen)) {
        edit([item](editor::Draft& changed) {
            changed.track.items.erase(changed.track.items.begin() + static_cast<std::ptrdiff_t>(item->index));
        });
    }
}

void Workbench::startChecks() {
    if (!m_plan.faults().empty()) return;
    m_checker.start(draft().track);
    m_findings.emplace();
}

void Workbench::stopChecks() {
    m_checker.cancel();
    m_findings.reset();
}

void Workbench::takeFindings() {
    m_findings = m_checker.findings();
    if (m_fileAwaitsMedals && medals()) save(false);
}

bool Workbench::save(bool asNewFile) {
    m_fileAwaitsMedals = false;
    const bool saved = game.shell.attempt("problem.write", [&](storage::Notices& notices) {
        if (asNewFile) m_document.leaveFile();
        m_document.save(game.shell.dataFolder(), medals(), notices);
        m_fileAwaitsMedals = !medals();
        m_beganUnsaved = false;
    });
    keepUnsavedWork();
    return saved;
}

bool Workbench::hasUnsavedWork() const {
    return !m_document.isSaved() && (m_beganUnsaved || m_document.canUndo() || m_document.file());
}

void Workbench::keepUnsavedWork() {
    if (!hasUnsavedWork()) {
        game.shell.attemptLater("problem.delete",
                                [file = m_unsavedFile](storage::Notices&) { editor::discardFile(file); });
        return;
    }
    game.shell.attemptLater("problem.write",
                            [file = m_unsavedFile, work = m_document.draft(), source = m_document.file()](
                                storage::Notices&) { keepUnsaved(file, work, source); });
}

} // namespace pothole::scenes::editing
