#include "autosaver.hpp"

#include "pothole/storage/autosave.hpp"

namespace pothole::scenes {
namespace {

/// Half of the ten seconds that a crash may cost. The other half is for a slow disk.
constexpr int ticksBetweenSaves = 5 * race::ticksPerSecond;

} // namespace

Autosaver::Autosaver(Game& game, const session::RaceSession& session)
    : m_game(game), m_session(session), m_firstTick(tick()), m_savedTick(tick()) {}

void Autosaver::saveIfDue() {
    const bool due = tick() >= m_savedTick + ticksBetweenSaves;
    if (due && m_game.shell.writing.isIdle()) catchUp();
}

void Autosaver::catchUp() {
    if (tick() != m_savedTick && !m_session.confirmedState().isOver()) save();
}

bool Autosaver::saveBeforeLeaving() {
    m_game.shell.writing.wait();
    m_failed = false;
    save();
    m_game.shell.writing.wait();
    return !m_failed;
}

void Autosaver::discard() {
    m_game.shell.attemptLater(
        "problem.delete",
        [folder = m_game.shell.dataFolder(), run = m_session.confirmedRun(),
         &rules = m_game.rules](storage::Notices&) { storage::dropAutosave(folder, run, rules); });
}

void Autosaver::rewindTo(storage::Run start) {
    m_game.shell.attemptLater("problem.write",
                              [folder = m_game.shell.dataFolder(), run = m_session.confirmedRun(),
                               start = std::move(start), &rules = m_game.rules](storage::Notices& notices) {
                                  storage::rewindAutosave(folder, run, start, rules, notices);
                              });
}

void Autosaver::save() {
    m_savedTick = tick();
    const auto write = hasBegun() ? storage::writeAutosave : storage::writeAutosaveIfFree;
    // A disk that stays full is mentioned once, not every few seconds.
    m_game.shell.attemptLater(
        m_failed ? "" : "problem.write",
        [write, folder = m_game.shell.dataFolder(), run = m_session.confirmedRun(),
         &rules = m_game.rules](storage::Notices& notices) { write(folder, run, rules, notices); },
        m_owner.guarded([this](bool written) { m_failed = !written; }));
}

} // namespace pothole::scenes
