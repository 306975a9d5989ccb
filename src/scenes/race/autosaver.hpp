#pragma once

#include "pothole/scenes/game.hpp"
#include "session/race_session.hpp"

namespace pothole::scenes {

/// Keeps the autosave close behind a running race. The writing is done off the window's thread.
class Autosaver {
public:
    Autosaver(Game& game, const session::RaceSession& session);

    /// Saves every few seconds of driving.
    void saveIfDue();
    /// Saves whatever has been driven since the last save.
    void catchUp();
    /// Saves and waits. False, with the cause on screen, if it cannot be written.
    bool saveBeforeLeaving();
    /// For a race that the player gives up.
    void discard();
    /// The same for a race of a cup, whose earlier results must stay.
    void rewindTo(storage::Run start);

    /// Until then the race replaces no other.
    bool hasBegun() const { return tick() > m_firstTick; }

private:
    int tick() const { return m_session.confirmedState().tick; }
    void save();

    Game& m_game;
    const session::RaceSession& m_session;
    int m_firstTick;
    int m_savedTick;
    bool m_failed = false;
    ui::WorkOwner m_owner;
};

} // namespace pothole::scenes
