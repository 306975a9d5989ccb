#include "pothole/ui/scene_stack.hpp"

#include <utility>

namespace pothole::ui {

void SceneStack::popTo(std::string_view name) {
    std::size_t count = m_scenes.size();
    while (count > 1 && m_scenes[count - 1]->name() != name) --count;
    keepOnly(count);
}

bool SceneStack::applyChanges() {
    if (m_changes.empty()) return false;
    for (Change& change : std::exchange(m_changes, {})) {
        if (change.pushed) {
            m_scenes.push_back(std::move(change.pushed));
            continue;
        }
        const std::size_t kept = change.kept.value_or(std::max<std::size_t>(m_scenes.size(), 1) - 1);
        while (m_scenes.size() > kept) m_scenes.pop_back();
    }
    return true;
}

void SceneStack::draw(gfx::Canvas& canvas) const {
    std::size_t lowest = m_scenes.size() - 1;
    while (lowest > 0 && !m_scenes[lowest]->isOpaque()) --lowest;
    for (std::size_t index = lowest; index < m_scenes.size(); ++index) {
        const gfx::Canvas::Scope scope(canvas);
        m_scenes[index]->draw(canvas);
    }
}

} // namespace pothole::ui
