#pragma once

#include "easing.hpp"
#include "hash_checks.hpp"
#include "race_clock.hpp"

namespace pothole::online {

/// A client's race. It runs ahead of the server's logs on its own keys and a guess at the others'.
class PredictedRace final : public OnlineRace {
public:
    /// Its ties to the client, which are cut when the client goes or another race begins.
    struct Link {
        std::function<void(ToServer)> send = [](const ToServer&) {};
        std::function<int()> ping = [] { return 0; };
    };

    /// Throws BadMessage.
    PredictedRace(const race::Rules& rules, Start start, const Plan& plan, std::function<Time()> clock);
    PredictedRace(const PredictedRace&) = delete;
    PredictedRace& operator=(const PredictedRace&) = delete;

    std::uint64_t id() const { return m_start.id; }
    void link(Link link);

    // These throw BadMessage.
    void hear(const LoggedKeys& packet);
    void hear(const Check& check);
    void hear(Snapshot snapshot);
    /// Works towards the result, and keeps in touch with the server, whether or not the race is on show.
    void update();

    /// The room has stopped racing. Unless the last check has come, the race is called off.
    void stop() { m_isStopped = true; }

    const session::RaceSession& session() const { return *m_session; }
    int statesReceived() const { return m_statesReceived; }

    void advance(const std::function<LocalKeys()>& readKeys, const std::function<void()>& afterTick) override;
    const storage::Run& run() const override { return m_shown; }
    const race::RaceState& predictedState() const override { return m_session->state(); }
    const race::SeatCommands& keys() const override { return m_keys; }
    const race::Events& newEvents() const override { return m_events; }
    float tickFraction() const override { return m_tickFraction; }
    float secondsToGreen() const override;
    const std::vector<std::size_t>& localSeats() const override { return m_localSeats; }
    const std::vector<std::string>& names() const override { return m_start.names; }
    void follow(std::size_t seat) override;
    bool isBehind() const override { return m_isBehind; }
    const storage::Run* result() const override { return m_result ? &*m_result : nullptr; }
    bool wasCalledOff() const override { return m_isStopped && !m_lastCheck; }
    race::RaceState asSeenHere(race::RaceState state) const override;
    std::optional<storage::Run> takeDivergedRun() override;

private:
    void startSession(race::RaceState state);
    /// How many frames of every log it has.
    int framesKnown() const;
    std::optional<Time> raceTime();
    void addOwnKeys(const LocalKeys& keys);
    void stepFrame();
    void stepSession();
    void show();
    void sendKeysIfDue();
    void workOutResult();
    void askForState(storage::Run diverged);

    const race::Rules& m_rules;
    Start m_start;
    std::function<Time()> m_clock;
    Link m_link;
    std::vector<std::size_t> m_people;
    std::vector<std::size_t> m_localSeats;
    std::vector<int> m_shownSeats;

    KeyLogs m_logs;
    KeyLogs m_ownKeys; // What was pressed here, which the server may have been too late to use.
    std::array<int, race::maxCars> m_delivered{};
    std::optional<session::RaceSession> m_session;
    int m_sessionFrame = gridTicks;
    int m_frame = 0;
    race::SeatCommands m_keys;
    race::Events m_events;
    Easing m_easing;
    storage::Run m_shown;

    RaceClock m_raceClock;
    Time m_stampZero;
    Time m_advancedAt;
    Time m_frameGap{}; // Between calls of `advance`, lately.
    Time m_keysDueAt{};
    float m_tickFraction = 0;
    float m_secondsToCountdown = 1;
    bool m_isBehind = false;

    HashChecks m_checks;
    bool m_awaitsState = false;
    int m_statesReceived = 0;
    std::optional<storage::Run> m_diverged;
    std::optional<Check> m_lastCheck;
    std::optional<session::RaceSession> m_ending; // Runs from the confirmed state to the last check.
    std::optional<storage::Run> m_result;
    bool m_isStopped = false;
};

} // namespace pothole::online
