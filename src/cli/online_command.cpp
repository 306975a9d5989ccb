#include "career/cup.hpp"
#include "grid_options.hpp"
#include "online/client.hpp"
#include "online/service.hpp"
#include "online/stand_in.hpp"
#include "online_window.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "pothole/race/report.hpp"
#include "pothole/ui/work_queue.hpp"
#include "road_options.hpp"
#include "storage/run_replay.hpp"

#include <limits>
#include <sstream>
#include <thread>

namespace pothole::cli {
namespace {

std::atomic<bool> mustEndOnline = false;

void endOnlineOnRequest() {
    mustEndOnline = false;
    base::os::onRequestToEnd([](int) { mustEndOnline = true; });
}

/// One file, so that nobody on the network can fill the disk. Failing to keep it ends nothing.
void keepForBugReport(const Arguments& arguments, const storage::Run& run) {
    try {
        const std::filesystem::path file = arguments.dataFolder().root / "diverged-race.json";
        base::writeFileAtomically(file, storage::replayJsonOf(run));
        arguments.warn({arguments.translator()("online.terminal.diverged", base::pathText(file))});
    } catch (const base::Error& error) {
        arguments.warn({error.what()});
    }
}

online::Address onlineListeningAddress(const Arguments& arguments) {
    const std::string host = arguments.text("--bind").value_or(std::string(net::thisMachineOnly));
    if (!net::isHost(host)) {
        Arguments::refuse("--bind",
                          fmt::format(R"(must be an IPv4 address such as {} or {}, not "{}")",
                                      net::thisMachineOnly, net::wholeNetwork, base::excerpt(host)));
    }
    const auto port = arguments.integer("--port", 0, std::numeric_limits<std::uint16_t>::max());
    return {host, static_cast<std::uint16_t>(port.value_or(online::defaultPort))};
}

std::vector<online::Course> cupCourses(const Arguments& arguments) {
    for (const char* option : {"--track", "--circuit", "--level"}) {
        if (arguments.has(option))
            Arguments::refuse(option, "cannot go with --cup, which has its own circuits");
    }
    std::vector<std::string_view> ids(career::stockCups.size());
    std::ranges::transform(career::stockCups, ids.begin(), &career::StockCup::id);
    std::vector<online::Course> courses;
    for (const race::CircuitChoice circuit : career::stockCups.at(*arguments.oneOf("--cup", ids)).circuits())
        courses.push_back({withDirection(arguments, circuit.number)});
    return courses;
}

online::ServerSettings serverSettings(const Arguments& arguments, const race::Rules& rules) {
    race::RaceSetup road = chosenRoad(arguments, rules, 1, race::Mode::Pack);
    online::ServerSettings settings;
    online::Plan& plan = settings.plan;
    plan = {.courses = {{road.circuit, std::min(road.level, rules.levelCount()), std::move(road.track)}},
            .laps = road.laps,
            .cars = arguments.integer("--cars", 2, race::maxCars).value_or(plan.cars),
            .rivals = arguments.choice<race::BotRank>("--rivals").value_or(plan.rivals),
            .mode = road.mode};
    if (auto& track = plan.courses.front().track; track && arguments.has("--level"))
        track->level = road.level;
    if (arguments.has("--seed")) plan.seed = road.seed;
    if (arguments.has("--cup")) plan.courses = cupCourses(arguments);
    if (arguments.has("--cars") && plan.mode != race::Mode::Pack)
        Arguments::refuse("--cars", "goes with --mode pack");
    if (!isPlayable(plan, rules))
        throw base::Error(
            arguments.translator()("online.terminal.track_too_big", *arguments.text("--track")));

    const int places = plan.mode == race::Mode::Pack ? plan.cars : static_cast<int>(plan.places());
    settings.players = arguments.integer("--players", 1, places).value_or(0);
    for (std::size_t seat = 0; seat < race::maxCars; ++seat) {
        settings.models[seat] = arguments.oneOf(fmt::format("--car{}", seat + 1), rules.modelNames());
        settings.drivers[seat] = typedDriver(arguments, seat);
    }
    return settings;
}

void reportServedRace(const Arguments& arguments, const storage::Run& run) {
    try {
        recordIfAsked(arguments, run);
    } catch (const base::Error& error) {
        arguments.warn({error.what()});
    }
    arguments.out() << resultLine(run.state) << std::flush;
}

void serveOnline(const Arguments& arguments) {
    const base::Translator words = arguments.translator();
    const race::Rules rules = race::loadRules(arguments.assetFolder());
    const online::Address address = onlineListeningAddress(arguments);
    online::ServerSettings settings = serverSettings(arguments, rules);
    // Neither a slow disk nor output that nobody reads may hold up the other rooms.
    ui::WorkQueue writing;
    const auto inBackground = [&](void (*write)(const Arguments&, const storage::Run&)) {
        return [&, write](const storage::Run& run) {
            writing.poll();
            writing.post([&arguments, write, run] {
                write(arguments, run);
                return [] {};
            });
        };
    };
    settings.onDivergence = inBackground(keepForBugReport);
    settings.onRaceEnd = inBackground(reportServedRace);
    try {
        online::Service service(rules, address, std::move(settings));
        endOnlineOnRequest();
        arguments.out() << "listening on " << service.address().text() << '\n' << std::flush;
        // Only results follow on standard output.
        std::ostringstream advice;
        for (const online::Address& open : service.addressesForFriends())
            advice << words("online.terminal.how_to_join", open.text()) << '\n';
        const bool isLocal = service.address().host.starts_with("127.");
        advice << words(isLocal ? "online.terminal.local_only" : "online.terminal.open",
                        service.address().port);
        arguments.err() << advice.str() << '\n' << std::flush;
        service.run(mustEndOnline);
    } catch (const online::ListenError& error) {
        throw base::Error(describe(error.failure, words));
    }
}

online::JoinRequest joinRequest(const Arguments& arguments, const race::Rules& rules) {
    const std::string typed = *arguments.text("HOST");
    const auto address = online::parseAddress(typed);
    if (!address) {
        Arguments::refuse(
            "HOST", fmt::format(R"(must be a name or an IPv4 address, with :PORT (1 to 65535) if it is )"
                                R"(not {}, such as 192.168.1.20:7000, not "{}")",
                                online::defaultPort, base::excerpt(typed)));
    }
    const auto model = static_cast<int>(arguments.oneOf("--car1", rules.modelNames()).value_or(0));
    online::JoinRequest request{*address, {{arguments.text("--name").value_or(""), model}}};
    if (const auto room = arguments.text("--room")) {
        request.opensRoom = base::findName(base::names("new"), *room).has_value();
        request.room = online::parseRoomCode(*room).value_or("");
        if (!request.opensRoom && request.room.empty())
            Arguments::refuse("--room", fmt::format(R"(must be a room's four letters, or new, not "{}")",
                                                    base::excerpt(*room)));
    }
    return request;
}

/// Is always ready, and watches any race that it has no car in.
class HeadlessPlayer {
public:
    HeadlessPlayer(const Arguments& arguments, const race::Rules& rules, online::JoinRequest request)
        : m_arguments(arguments), m_rules(rules), m_driver(typedDriver(arguments, 0).value_or(race::Bot{})),
          m_client(rules, std::move(request)) {}

    storage::Run driveOneRace() {
        const std::shared_ptr<online::OnlineRace> before = m_client.race();
        m_client.setReady(true);
        std::shared_ptr<online::OnlineRace> race = before;
        online::StandIn driver(m_rules, m_driver);
        for (;; std::this_thread::sleep_for(online::frameTime - online::realTime() % online::frameTime)) {
            update();
            if (m_client.race() == before) continue;
            if (std::exchange(race, m_client.race()) != m_client.race()) driver = {m_rules, m_driver};
            race->advance([&] { return online::LocalKeys{driver.keys(*race, 0)}; }, [] {});
            if (const auto diverged = race->takeDivergedRun()) keepForBugReport(m_arguments, *diverged);
            if (race->result() != nullptr && !race->localSeats().empty()) return *race->result();
        }
    }

private:
    void update() {
        m_client.update();
        const auto race = m_client.race();
        // Once the race's end has come, the server is no longer needed.
        if (m_client.failure() && (++m_updatesSinceFailure > race::ticksPerSecond || !race))
            throw base::Error(describe(*m_client.failure(), m_arguments.translator()));
        const online::Lobby& lobby = m_client.lobby();
        if (std::exchange(m_code, lobby.code) != lobby.code)
            m_arguments.err() << m_arguments.translator()("online.terminal.in_room", lobby.code) << '\n'
                              << std::flush;
        const bool hadNoResult = race && (race->localSeats().empty() || race->wasCalledOff());
        if (std::exchange(m_stage, lobby.stage) != lobby.stage && lobby.stage != online::Stage::Racing &&
            hadNoResult)
            m_client.setReady(true);
    }

    const Arguments& m_arguments;
    const race::Rules& m_rules;
    race::Driver m_driver;
    online::Client m_client;
    std::string m_code;
    online::Stage m_stage = online::Stage::Gathering;
    int m_updatesSinceFailure = 0;
};

void joinOnline(const Arguments& arguments) {
    const race::Rules rules = race::loadRules(arguments.assetFolder());
    online::JoinRequest request = joinRequest(arguments, rules);
    const int races = arguments.integer("--races", 1, 1000).value_or(1);
    if (!arguments.has("--headless")) {
        if (arguments.has("--races")) Arguments::refuse("--races", "goes with --headless");
        joinInWindow(arguments, std::move(request), typedDriver(arguments, 0).value_or(race::Person{}));
        return;
    }
    HeadlessPlayer player(arguments, rules, std::move(request));
    for (int done = 0; done < races; ++done) {
        const storage::Run run = player.driveOneRace();
        recordIfAsked(arguments, run);
        arguments.out() << resultLine(run.state) << std::flush;
    }
}

std::vector<Option> serveOptions() {
    std::vector<Option> options{
        {"--port", "PORT", "UDP; default 7655; 0 picks a free one"},
        {"--bind", "ADDRESS", "Default 127.0.0.1, this machine only; 0.0.0.0 opens it to the network"},
        {"--cup", "CUP", "lotus, lantern or cloud, in place of one road"},
    };
    for (Option& option : raceOptions()) {
        if (option.name == "--mode") option.help = "pack (the default), versus, bot, trial or obstacle";
        if (option.name == "--players")
            option.help = "Those who join without a code start as soon as there are N";
        if (option.name == "--rivals") option.help = "The class of the bots in the empty seats (default pro)";
        if (option.name == "--record") option.help = "Write the latest race's replay";
        if (option.name != "--load") options.push_back(std::move(option));
    }
    return options;
}

} // namespace

Command onlineCommand() {
    const Command serve{"serve",
                        "Run rooms for online races, without a display",
                        "pothole online serve --bind 0.0.0.0 --circuit 3 --laps 2",
                        serveOptions(),
                        serveOnline,
                        raceHelp};
    const Command join{
        "join",
        "Race at a server",
        "pothole online join 192.168.1.20 --name Lan",
        {
            {"HOST", "HOST[:PORT]", "The server; the port is 7655 unless given", {}, true},
            {"--name", "NAME", "Up to 16 letters"},
            {"--room", "CODE", "A room's four letters, or new for one of your own"},
            {"--car1", "MODEL", "Your car. If it is taken, you get the next free one"},
            {"--p1", "DRIVER", "Who drives it: pro if headless", {FileAccess::ReadAfterAtSign, "key script"}},
            {"--headless", "", "Drive one race without a display, and print its result line"},
            {"--races", "N", "With --headless: that many races, such as a cup's four"},
            {"--record", "FILE", "Write the race's replay", {FileAccess::Write, "replay"}},
        },
        joinOnline,
        raceHelp};
    return {.name = "online",
            .summary = "Race other machines, or run a server for them",
            .example = serve.example,
            .subcommands = {serve, join}};
}

} // namespace pothole::cli
