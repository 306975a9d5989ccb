#pragma once

#include "background_job.hpp"
#include "brush.hpp"
#include "scene_kit/scene_context.hpp"

namespace pothole::scenes::sandbox {

/// Open, save and paste. Patterns are read and spelled out in the background.
class PatternFiles {
public:
    PatternFiles(SceneContext& context, Simulation& simulation, Camera& camera, Brush& brush);

    void askToOpen();
    void askToSave();
    /// Puts the clipboard's pattern on the brush, or on the board if it is too large to hold.
    void paste();

    void update(float seconds);
    bool isBusy() const { return m_job.isUnderWay(); }
    /// What is being done, once it has taken long enough to be worth saying.
    std::optional<std::string> activity() const;
    void cancel() { m_job.cancel(); }

private:
    void start(std::string_view jobKey, std::function<BackgroundJob::Finish()> work);
    void open(const std::filesystem::path& file);
    void putOnBoard(const Pattern& pattern);
    void saveAs(std::string name);
    void save(const std::filesystem::path& file);

    SceneContext& m_context;
    Simulation& m_simulation;
    Camera& m_camera;
    Brush& m_brush;
    std::filesystem::path m_folder;
    std::string m_name = "pattern";
    BackgroundJob m_job;
    std::string m_jobKey; // The start of the keys of its words.
    float m_jobAge = 0;
    storage::Notices m_warnings; // Of the job that is finishing.
};

} // namespace pothole::scenes::sandbox
