// Measures online play. docs/performance.md has the figures.
#include "online/lab/network_trial.hpp"
#include "online/lab/relay.hpp"
#include "online/lan_list.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"

#include <fmt/core.h>

#include <ctime>
#include <thread>

namespace {

using namespace pothole;
using namespace pothole::online;
using namespace std::chrono_literals;

constexpr std::string_view usage = R"(pothole-online-lab COMMAND
  races CONDITIONS ROAD FIRST_SEED COUNT  eight machines on a simulated network: fair, poor, worst or straggler.
                                          ROAD is oval, or circuits for a lap of each in turn
  rollback                                what going back 30 ticks costs
  relay PORT SERVER_PORT ROUND_TRIP_MS LOSS_PERCENT SECONDS
                                          delays and drops, with a fifth of the round trip as jitter
  load SERVER_PORT ROOMS SECONDS          rooms of eight machines, at a server without --players
  corpus FOLDER                           honest traffic, for the fuzzers to start from
  lan SECONDS                             the LAN list. Only this one broadcasts
)";

class Words {
public:
    explicit Words(std::span<char*> words) : m_words(words) {}

    std::string_view next() {
        if (m_words.empty()) throw base::Error(std::string(usage));
        return std::exchange(m_words, m_words.subspan(1)).front();
    }

    int number(int most) {
        const auto value = base::parseInteger(next());
        if (!value || *value < 0 || *value > most) throw base::Error(std::string(usage));
        return static_cast<int>(*value);
    }

    std::uint16_t port() { return static_cast<std::uint16_t>(number(65'535)); }
    Time deadline() { return realTime() + 1s * number(3600); }

private:
    std::span<char*> m_words;
};

double percent(std::int64_t part, std::int64_t whole) {
    return 100 * static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

bool runRaces(Words& words, const race::Rules& rules) {
    const auto* const conditions =
        std::ranges::find(lab::allConditions, words.next(), &lab::Conditions::name);
    if (conditions == lab::allConditions.end()) throw base::Error(std::string(usage));
    const bool isOval = words.next() == "oval";
    const int first = words.number(1'000'000);
    const int count = words.number(10'000);
    lab::Figures figures;
    for (int seed = first; seed < first + count; ++seed) {
        const int failures = figures.races - figures.racesAgreed;
        const Plan lap{.courses = {{race::CircuitChoice{seed % rules.circuitCount() + 1}}}, .laps = 1};
        addRace(figures, rules, *conditions, isOval ? lab::shortRace() : lap, seed);
        if (figures.races - figures.racesAgreed > failures) fmt::print("seed {} did not agree\n", seed);
    }
    fmt::print("{}: all machines reached the server's result in {} of {} races\n", conditions->name,
               figures.racesAgreed, figures.races);
    fmt::print("own keys: {} ticks ignored them on show; the server was over two ticks late for {:.3f}% of "
               "{} changes\n",
               figures.ticksIgnoringKeys, percent(figures.keyChangesLate, figures.keyChanges),
               figures.keyChanges);
    const auto large =
        std::ranges::count_if(figures.rivalCorrections, [](float lanes) { return lanes * 3 >= 1; });
    fmt::print(
        "{} corrections to rivals, {:.3f}% of a third of a lane or more; median {:.3f}, 99% {:.3f}, largest "
        "{:.2f} lanes; largest step on show {:.2f}\n",
        figures.rivalCorrections.size(), percent(large, std::ssize(figures.rivalCorrections)),
        lab::quantileOf(figures.rivalCorrections, 0.5), lab::quantileOf(figures.rivalCorrections, 0.99),
        lab::quantileOf(figures.rivalCorrections, 1), figures.largestShownStep);
    fmt::print("rivals were shown off their true place by a median {:.3f} lanes, 99% {:.3f}\n",
               lab::quantileOf(figures.rivalErrors, 0.5), lab::quantileOf(figures.rivalErrors, 0.99));
    fmt::print("pro's time against offline {:+.2f}%; {} stalled frames; {} events shown twice\n",
               percent(figures.onlineTicks - figures.offlineTicks, figures.offlineTicks),
               figures.stalledFrames, figures.eventsShownTwice);
    fmt::print("{} events were shown for {} that happened\n", figures.eventsShown, figures.trueEvents);
    return figures.racesAgreed == figures.races;
}

/// The worst case: seven bots to run again, and a guess that is wrong at every tick.
void timeRollback(const race::Rules& rules) {
    constexpr int depth = 30;
    std::vector<double> microseconds;
    for (int circuit = 1; circuit <= rules.circuitCount(); ++circuit) {
        race::RaceState grid = startRace(rules, {.mode = race::Mode::Pack,
                                                 .laps = 1,
                                                 .drivers = {race::Bot{}, race::Bot{}},
                                                 .circuit = race::CircuitChoice{circuit}});
        seatDriver(grid, 0, race::Person{});
        session::RaceSession session(rules, storage::Run{.state = grid});
        session.expectLateKeys(0);
        for (int tick = 0; tick < 2500; ++tick) {
            if (tick >= depth) session.deliver(0, {.accelerate = true, .turbo = tick % 2 == 0});
            const std::clock_t before = std::clock();
            session.advance();
            if (tick >= depth)
                microseconds.push_back(1e6 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
        }
    }
    std::ranges::sort(microseconds);
    fmt::print(
        "going back {} ticks with seven bots, processor time: median {:.0f} µs, 99% {:.0f}, longest {:.0f}\n",
        depth, microseconds[microseconds.size() / 2], microseconds[microseconds.size() * 99 / 100],
        microseconds.back());
}

/// Says every five seconds what its busiest client has sent and received.
bool runRelay(Words& words) {
    constexpr Time interval = 5s;
    const std::uint16_t port = words.port();
    const std::uint16_t serverPort = words.port();
    const int roundTrip = words.number(5000);
    lab::Relay relay(port, serverPort, {roundTrip, roundTrip / 5, words.number(100), 2});
    if (relay.address().port == 0) return false;
    fmt::print("listening on {}\n", relay.address().text());
    std::fflush(stdout);
    auto before = relay.traffic();
    Time reportAt = realTime() + interval;
    for (const Time end = words.deadline(); realTime() < end; std::this_thread::sleep_for(1ms)) {
        relay.update();
        if (realTime() < reportAt) continue;
        lab::Relay::Traffic most;
        for (const auto& [client, traffic] : relay.traffic()) {
            most = {std::max(most.bytesToServer, traffic.bytesToServer - before[client].bytesToServer),
                    std::max(most.bytesToClient, traffic.bytesToClient - before[client].bytesToClient)};
        }
        fmt::print("{} B/s up, {} B/s down\n", most.bytesToServer / (interval / 1s),
                   most.bytesToClient / (interval / 1s));
        std::fflush(stdout);
        before = relay.traffic();
        reportAt += interval;
    }
    return true;
}

/// Each room has one race.
bool runLoad(Words& words, const race::Rules& rules) {
    const Address server{std::string(net::thisMachineOnly), words.port()};
    std::vector<std::list<lab::Machine>> rooms(static_cast<std::size_t>(words.number(mostRooms)));
    const auto join = [&](std::list<lab::Machine>& room, const std::string& code) {
        room.emplace_back(rules, JoinRequest{server, {{"Load"}}, code, code.empty()},
                          Line{[&] { return dialEnet(server); }});
    };
    for (auto& room : rooms) join(room, "");
    const std::size_t machines = rooms.size() * race::maxCars;
    std::size_t finished = 0;
    for (const Time end = words.deadline(); finished < machines && realTime() < end;) {
        const Time frameEnd = realTime() + 16'667us;
        finished = 0;
        for (auto& room : rooms) {
            const Client& host = room.front().client;
            while (host.status() == Status::InRoom && room.size() < race::maxCars)
                join(room, host.lobby().code);
            if (host.lobby().members.size() == race::maxCars && !host.race() && !host.me()->isReady) {
                for (lab::Machine& machine : room) machine.client.setReady(true);
            }
            for (lab::Machine& machine : room) {
                machine.playFrame();
                if (machine.result() != nullptr && machine.race()->statesReceived() == 0) ++finished;
            }
        }
        std::this_thread::sleep_for(frameEnd - realTime());
    }
    fmt::print("{} of {} machines reached the server's result\n", finished, machines);
    return finished == machines;
}

/// See tests/fuzz/online_fuzz.cpp.
void writeCorpus(const std::filesystem::path& folder, const race::Rules& rules) {
    const std::string separator = "\xfe\xfe";
    Plan plan = lab::shortRace();
    plan.cars = 3;
    plan.courses.push_back({});
    lab::Meeting meeting(rules, {});
    const auto wire = meeting.newWire();
    std::string toClient = "c";
    wire->tamper = [&](const std::string& bytes) { toClient += separator + bytes; };
    lab::Machine& machine = meeting.join(lab::requestOf("Lan"), wire);
    machine.client.choose(plan);
    machine.client.start();
    meeting.runFor(3700ms);
    const race::RaceState& state = machine.race()->predictedState();
    for (const ToClient& message :
         {ToClient(Check{20, 0, true}), ToClient(Snapshot{state}), ToClient(Refusal{})})
        toClient += separator + encode(message);
    base::writeFileAtomically(folder / "to_client", toClient);

    std::string toServer = "s";
    const Hello hello{versionOf(rules), {{"Lan"}, {"Minh", 3}}};
    const OwnKeys keys{0, 100, {0, 0, 0}, {{0, 0, {1, 1, 5, 9, 17}}}};
    for (const ToServer& message :
         std::vector<ToServer>{hello, Lineup{hello.players}, plan, Readiness{true}, Request{}, keys,
                               Request{Deed::SendState}, Request{Deed::CallOff}})
        toServer += separator + encode(message);
    base::writeFileAtomically(folder / "to_server", toServer);
    base::writeFileAtomically(folder / "answer", "a" + separator + encodeAnswer({1, {1, 2, 3, true, "Lan"}}));
}

void listLan(Words& words, const race::Rules& rules) {
    LanList list(rules, wholeLan());
    for (const Time end = words.deadline(); realTime() < end; std::this_thread::sleep_for(20ms))
        list.update();
    for (const LanGame& game : list.games()) {
        fmt::print("{} host \"{}\", {} players, {}\n", game.address.text(), game.hostName, game.players,
                   game.isRacing ? "racing" : "gathering");
    }
}

bool runCommand(Words words) {
    const race::Rules rules = race::loadRules(base::os::programFolder() / "assets");
    const std::string_view command = words.next();
    if (command == "races") return runRaces(words, rules);
    if (command == "relay") return runRelay(words);
    if (command == "load") return runLoad(words, rules);
    if (command == "rollback") {
        timeRollback(rules);
    } else if (command == "corpus") {
        writeCorpus(base::pathFromText(words.next()), rules);
    } else if (command == "lan") {
        listLan(words, rules);
    } else {
        throw base::Error(std::string(usage));
    }
    return true;
}

} // namespace

int main(int count, char** words) {
    try {
        return runCommand(Words(std::span(words, static_cast<std::size_t>(count)).subspan(1))) ? 0 : 1;
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 2;
    }
}
