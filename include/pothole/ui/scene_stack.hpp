#pragma once

#include "pothole/ui/scene.hpp"

#include <memory>

namespace pothole::ui {

/// Changes wait until `applyChanges`, so a scene may ask for its own removal.
class SceneStack {
public:
    template <class NewScene, class... Arguments>
    void push(Arguments&&... arguments) {
        m_changes.push_back({std::make_unique<NewScene>(std::forward<Arguments>(arguments)...)});
    }

    void pop() { m_changes.push_back({nullptr}); }
    /// Down to the lowest `count` scenes.
    void keepOnly(std::size_t count) { m_changes.push_back({nullptr, count}); }
    /// Down to the highest scene of that name, or to the lowest of all.
    void popTo(std::string_view name);

    /// True if the top changed.
    bool applyChanges();

    bool isEmpty() const { return m_scenes.empty(); }
    std::size_t size() const { return m_scenes.size(); }
    Scene& top() const { return *m_scenes.back(); }
    Scene& at(std::size_t index) const { return *m_scenes[index]; }

    /// From the highest opaque scene upward.
    void draw(gfx::Canvas& canvas) const;

private:
    struct Change {
        std::unique_ptr<Scene> pushed;
        std::optional<std::size_t> kept;
    };

    std::vector<std::unique_ptr<Scene>> m_scenes;
    std::vector<Change> m_changes;
};

} // namespace pothole::ui
