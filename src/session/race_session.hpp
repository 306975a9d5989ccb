#pragma once

#include "pothole/race/events.hpp"
#include "pothole/storage/saved_race.hpp"

#include <deque>
#include <functional>

namespace pothole::session {

/// Gives the keys of a seat that a Person holds: a keyboard, or a model of a driver. It is asked once before
/// each tick. Bots and key scripts need none, because they are part of the state.
using KeySource = std::function<race::Command(const race::RaceState&)>;

/// What a seat probably holds next, when its last known keys are so many ticks old.
using KeyGuess =
    std::function<race::Command(const race::RaceState&, std::size_t seat, race::Command last, int age)>;

/// An event, as the session reports it. One that was predicted is reported again if it is confirmed.
struct SessionEvent {
    race::Event event;
    bool confirmed = true; ///< False while it rests on a guess at somebody's keys. Keep no record of it then.
    bool isNew = true;     ///< False if it was already reported as predicted. Show and sound it only once.
};

/// How far a corrected guess has moved a car, from where it was taken to be at the same tick.
struct Correction {
    base::Fixed distance;
    base::Fixed lane;
};

/// The one running race. The window, the menus' backdrop, the terminal commands and the trials all race
/// through it, and differ only in where the keys come from. It draws nothing, plays nothing and writes no
/// file.
///
/// Where keys come late, the session runs ahead on a guess, and goes back when the guess proves wrong.
class RaceSession {
public:
    /// It goes on with the run's replay, or starts one if there is none that leads here.
    RaceSession(const race::Rules& rules, storage::Run run);
    /// A race that leaves no replay.
    RaceSession(const race::Rules& rules, race::RaceState start);

    void setSource(std::size_t seat, KeySource source) { m_seats.at(seat).source = std::move(source); }

    /// From now on this seat's keys come through `deliver`. Until they do, it is taken to hold what its
    /// source gave, or without one its last keys.
    void expectLateKeys(std::size_t seat) { m_seats.at(seat).isLate = true; }

    /// A better guess than the last keys, for the late seats that have no source.
    void guessWith(KeyGuess guess) { m_guess = std::move(guess); }

    /// The keys of such a seat for its next tick. They may come before or after the race has got there.
    void deliver(std::size_t seat, race::Command keys);

    /// Calls `watcher` after each tick that rests on no guess.
    void watchConfirmed(std::function<void(const race::RaceState&)> watcher) {
        m_watcher = std::move(watcher);
    }

    /// Hands a car to another driver.
    void seatDriver(std::size_t seat, race::Driver driver);

    /// For the countdown: this seat's throttle has been up or down for so many ticks. See race::revOnGrid.
    void revOnGrid(std::size_t seat, bool throttle, int ticks);

    /// One tick on. What it returns is good until the next call.
    const std::vector<SessionEvent>& advance();

    /// Advances until the race is over or has reached `lastTick`. Not for a race with late keys.
    void runTo(int lastTick);

    /// Whether every player is over the line, so that only rivals are left to wait for.
    bool havePlayersFinished() const;

    /// How the confirmed run ends if its rivals are left to drive on. The session itself stays where it is.
    /// A key script may never get to the line, and the result is then still unfinished.
    storage::Run runToTheLine() const;

    /// The present, which may be a prediction. It stays at one address for as long as the session lives.
    const race::RaceState& state() const { return m_run.state; }
    const storage::Run& run() const { return m_run; }

    /// The latest moment that rests on no guess.
    const race::RaceState& confirmedState() const { return m_confirmed ? *m_confirmed : m_run.state; }
    /// The run at that moment: what to save, and to keep records of. Its replay has only confirmed keys.
    storage::Run confirmedRun() const;

    /// What the cars held in the last tick.
    const race::SeatCommands& keys() const { return m_keys; }

    /// The last tick's new events, predicted or not: what to show and sound.
    const race::Events& newEvents() const { return m_newEvents; }

    /// What the last tick did to each seat's car by going back.
    const std::array<Correction, race::maxCars>& corrections() const { return m_corrections; }

private:
    struct Seat {
        KeySource source;
        bool isLate = false;
        std::deque<race::Command> known; ///< For the ticks after the confirmed one.
        race::Command lastConfirmed;
    };

    void recordChange();
    bool hasLateSeats() const;
    void reviseGuesses();
    void stepConfirmed(race::RaceState& state, const race::SeatCommands& peopleKeys);
    void advanceOnGuesses();
    void stepOnGuess(race::RaceState& state, std::size_t ticksAhead);
    void noteCorrections(const race::RaceState& corrected);
    void report(const race::Event& event, bool confirmed);

    const race::Rules* m_rules;
    storage::Run m_run;
    std::optional<race::RaceState> m_confirmed; // Only where keys come late.
    std::vector<Seat> m_seats;
    race::SeatCommands m_keys;
    std::deque<race::SeatCommands> m_ahead; // The keys that lead from the confirmed state to the present.
    KeyGuess m_guess;
    bool m_guessedWrong = false;
    std::array<Correction, race::maxCars> m_corrections;
    std::function<void(const race::RaceState&)> m_watcher;
    race::Events m_stepped;   // Kept for its capacity.
    race::Events m_predicted; // Reported, and neither confirmed nor too old to be.
    race::Events m_newEvents;
    std::vector<SessionEvent> m_reports;
};

} // namespace pothole::session
