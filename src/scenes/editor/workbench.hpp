#pragma once

#include "editor/checker.hpp"
#include "editor/plan.hpp"
#include "pothole/scenes/game.hpp"

#include <variant>

namespace pothole::scenes::editing {

struct ChosenPoint {
    std::size_t index;
};

struct ChosenItem {
    std::size_t index;
};

struct ChosenRoad {
    base::Fixed at;
};

using Selection = std::variant<std::monostate, ChosenPoint, ChosenItem, ChosenRoad>;

/// The circuit in hand. Whenever it changes, its plan, its checks and the copy that survives a crash follow.
class Workbench {
public:
    Workbench(Game& owner, editor::Document document, std::optional<std::filesystem::path> unsavedFile);

    Game& game;
    Selection selection;

    const editor::Document& document() const { return m_document; }
    /// As it is shown, which during a drag is ahead of the document.
    const editor::Plan& plan() const { return m_plan; }
    const editor::Draft& draft() const { return m_plan.draft(); }
    const race::Level& place() const { return game.rules.level(draft().level()); }

    /// Shows a change that may not be final. Nothing leaves what is shown.
    void preview(std::optional<editor::Draft> changed);
    /// Makes what is shown one step to undo.
    void commit();
    /// Both at once. Nothing is refused with a sound.
    void apply(std::optional<editor::Draft> changed);
    void edit(const std::function<void(editor::Draft&)>& change);

    void undo();
    void redo();
    void removeSelected();

    /// Nothing while the bots are not at work on what is shown.
    const std::optional<editor::Findings>& findings() const { return m_findings; }
    std::optional<editor::Medals> medals() const { return m_findings ? m_findings->medals : std::nullopt; }
    bool isChecking() const { return m_findings && !m_findings->isComplete; }
    void startChecks();
    void stopChecks();
    /// Once a frame.
    void takeFindings();

    /// False if it failed, which the player has then been told.
    bool save(bool asNewFile);
    bool hasUnsavedWork() const;

private:
    void followDocument();
    void keepUnsavedWork();

    editor::Document m_document;
    editor::Plan m_plan;
    editor::Checker m_checker;
    std::optional<editor::Findings> m_findings;
    bool m_beganUnsaved;
    std::filesystem::path m_unsavedFile;
    bool m_fileAwaitsMedals = false;
};

} // namespace pothole::scenes::editing
