#include "loopback.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <csignal>
#include <set>
#include <thread>

namespace pothole::net {
namespace {

/// Plays one race with a process for each player, and checks that they all name the same winner.
void raceProcesses(const ServerProcess& server, int players) {
    std::vector<std::unique_ptr<test::Process>> clients;
    while (std::ssize(clients) < players) {
        clients.push_back(server.startClient({"--auto", "--name", fmt::format("p{}", clients.size())}));
    }
    std::set<std::string> winners;
    for (const auto& client : clients) winners.insert(client->readLineWith(" wins!"));
    CHECK(winners.size() == 1);
    for (const auto& client : clients) CHECK(client->wait() == 0);
}

test::Finished runDice(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "dice");
    return test::runProgram(arguments, "", plainTerminal());
}

} // namespace

TEST_CASE("real processes play game after game, and the server restarts at once on its port") {
    std::string port = "0";
    for (const int players : {1, 2, 10}) {
        const ServerProcess server({"--players", std::to_string(players), "--length", "21", "--port", port});
        CHECK(server.address.host == "127.0.0.1");
        port = std::to_string(server.address.port);
        raceProcesses(server, players);
        raceProcesses(server, players);
    }
}

TEST_CASE("the server asks for what it was not given, until the answer is in range") {
    ServerProcess server({}, "eleven\n11\n3\n20\n45\r\n");
    CHECK_CONTAINS(server.process.readLineWith("network"), "--bind 0.0.0.0");
    std::vector<RawPeer> peers;
    for (const char* name : {"a", "b", "c"}) peers.emplace_back(server.address).join(name);
    CHECK_CONTAINS(peers.front().readLineWith("start"), R"("names":["a","b","c"],"length":45)");
}

TEST_CASE("a person is asked again for a name, sees the track and rolls with Enter") {
    const ServerProcess server({"--players", "1", "--length", "99"});
    RawPeer owner(server.address);
    owner.join("Lan");
    const auto client = server.startClient({"--name", "Lan"});
    client->readLineWith("taken");
    client->write("not valid\nMinh\n");
    client->readLineWith("invalid");
    CHECK_CONTAINS(client->readLineWith("A race"), "You are Minh (A)");
    CHECK(client->readLineWith("|").starts_with("| 1    | 2"));
    client->readLineWith("press Enter");
    client->write("\n");
    const char face = client->readLineWith("Your die shows ").at(15);
    CHECK_CONTAINS(client->readLine().value(), fmt::format("Minh (A) rolls {}", face));
    client->closeInput();
    CHECK(client->readLineWith("wins") == "Minh wins!");
    CHECK(client->wait() == 0);
}

TEST_CASE("a person who is thinking still hears that a player has left, and that the server has gone") {
    ServerProcess server({"--players", "2", "--length", "21"});
    const auto client = server.startClient({"--name", "Lan", "--lang", "vi"});
    CHECK(client->readLineWith("Đang chờ") == "Đang chờ (1/2): Lan");
    RawPeer(server.address).join("Minh");
    client->readLineWith("Minh (B) đã rời");
    server.process.signal(SIGINT);
    CHECK(client->wait() == 1);
    CHECK_CONTAINS(client->errors(), "Đã mất kết nối");
}

TEST_CASE("the options reach the referee, and the protocol ignores the language") {
    const auto firstMove = [](const char* seed, const char* language) {
        const ServerProcess server(
            {"--players", "1", "--length", "30", "--seed", seed, "--referee-rolls", "--lang", language});
        RawPeer peer(server.address);
        peer.join("Lan");
        peer.send("{\"type\":\"roll\"}\n");
        const std::string start = peer.readLineWith("start");
        return start + peer.readLineWith("moved");
    };
    CHECK(firstMove("5", "en") == firstMove("5", "vi"));
    CHECK(firstMove("5", "en") != firstMove("6", "en"));
}

TEST_CASE("a port in use, a wrong address and bad options get a plain message") {
    std::optional<ServerProcess> server(std::in_place,
                                        std::vector<std::string>{"--players", "2", "--length", "21"});
    const Address address = server->address;
    const auto expect = [](const std::vector<std::string>& arguments, int status, std::string_view message) {
        const test::Finished finished = runDice(arguments);
        CHECK(finished.status == status);
        CHECK_CONTAINS(finished.err, message);
    };
    expect({"serve", "--players", "2", "--length", "21", "--port", std::to_string(address.port)}, 1,
           "already in use");
    expect({"join", address.text()}, 1, "--name");
    expect({"join", address.text(), "--name", "a b", "--auto"}, 1, "invalid");
    server.reset();
    expect({"join", address.text()}, 1, "no server is listening");
    expect({"join", "127.0.0.1:99999"}, 2, "HOST: must be");
    expect({"serve", "--players", "11"}, 2, "--players: must be a whole number from 1 to 10");
    expect({"serve", "--length", "20"}, 2, "--length: must be a whole number from 21 to 99");
    expect({"serve", "--players", "2"}, 2, "--length: is needed");
}

TEST_CASE("500 clients at 50 tables all finish") {
    const ServerProcess server({"--players", "10", "--length", "21"});
    test::Process load(test::programPath().replace_filename("pothole-dice-load"),
                       {std::to_string(server.address.port), "500", "0"});
    CHECK_MESSAGE(load.wait() == 0, load.errors());
    CHECK(load.readAll().starts_with("500 clients finished"));
}

#ifdef __linux__

namespace {

std::string kernelStatus(const test::Process& process) {
    return test::readBytes(fmt::format("/proc/{}/status", process.id()));
}

long statusFigure(const test::Process& process, std::string_view label) {
    const std::string status = kernelStatus(process);
    return std::stol(status.substr(status.find(label) + label.size()));
}

} // namespace

TEST_CASE("an idle server sleeps, even with a player in the lobby") {
    const ServerProcess server({"--players", "2", "--length", "21"});
    RawPeer waiting(server.address);
    waiting.join("Lan");
    // It has to settle first, so any one spell without being woken will do.
    bool slept = false;
    for (int attempt = 0; attempt < 20 && !slept; ++attempt) {
        const long wakings = statusFigure(server.process, "\nvoluntary_ctxt_switches:");
        std::this_thread::sleep_for(std::chrono::milliseconds(300));
        slept = test::contains(kernelStatus(server.process), "State:\tS") &&
                statusFigure(server.process, "\nvoluntary_ctxt_switches:") == wakings;
    }
    CHECK(slept);
}

TEST_CASE("megabytes of endless lines and floods leave the server's memory where it was" *
          doctest::test_suite("memory")) {
    const ServerProcess server({"--players", "2", "--length", "21"});
    TableOfClients bystanders(server.address, 2, "fair");
    const auto abuse = [&](int rounds) {
        for (int round = 0; round < rounds; ++round) {
            RawPeer peer(server.address);
            peer.send(std::string(200'000, round % 2 == 0 ? 'x' : '\n'));
            peer.readToEnd();
        }
        return statusFigure(server.process, "VmHWM:");
    };
    const long kibibytesBefore = abuse(2);
    CHECK(abuse(32) - kibibytesBefore < 1024);
    CHECK(bystanders.playToEnd());
}

#endif

} // namespace pothole::net
