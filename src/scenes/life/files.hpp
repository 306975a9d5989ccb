#pragma once

#include "errand.hpp"
#include "hand.hpp"
#include "pothole/scenes/game.hpp"

namespace pothole::scenes::sandbox {

/// Open, save and paste. Patterns are read and spelled out in the background.
class Files {
public:
    Files(Game& game, Simulation& simulation, Camera& camera, Hand& hand);

    void askToOpen();
    void askToSave();
    /// Puts the clipboard's pattern in the hand, or on the board if it is too large to hold.
    void paste();

    void update(float seconds);
    bool isBusy() const { return m_errand.isUnderWay(); }
    /// What is being done, once it has taken long enough to be worth saying.
    std::optional<std::string> activity() const;
    void cancel() { m_errand.cancel(); }

private:
    void start(std::string_view job, std::function<Errand::Finish()> work);
    void open(const std::filesystem::path& file);
    void putOnBoard(const Pattern& pattern);
    void saveAs(std::string name);
    void save(const std::filesystem::path& file);

    Game& m_game;
    Simulation& m_simulation;
    Camera& m_camera;
    Hand& m_hand;
    std::filesystem::path m_folder;
    std::string m_name = "pattern";
    Errand m_errand;
    std::string m_job; // The start of the keys of its words.
    float m_jobAge = 0;
};

} // namespace pothole::scenes::sandbox
