#pragma once

#include "pothole/dice/line_buffer.hpp"
#include "pothole/net/client.hpp"
#include "support/process.hpp"

/// Peers for tests, all on this machine. Whatever waits for too long throws.
namespace pothole::net {

inline Address anyFreePort() {
    return {.port = 0};
}

/// A connection that sends any bytes, and reads only when asked.
class RawPeer {
public:
    explicit RawPeer(const Address& server) : m_socket(dial(server)) {}
    /// Takes the next connection, to play the server's part.
    explicit RawPeer(platform::Listener& listener);

    /// False if the connection ended first.
    bool send(std::string_view bytes);

    /// Nothing once the connection has ended.
    std::optional<std::string> readLine();
    std::string readLineWith(std::string_view part);
    std::string readToEnd();

    /// Returns once the name is accepted.
    void join(const std::string& name);

private:
    platform::Socket m_socket;
    dice::LineBuffer m_input;
};

/// Runs the client's frames until `isDone`.
void runUntil(Client& client, const std::function<bool()>& isDone);
void runUntil(Client& client, dice::Stage stage);

/// Clients that are seated at one new table.
class TableOfClients {
public:
    TableOfClients(const Address& server, int players, std::string_view namePrefix);

    /// True if every client saw the race through, with the same winner.
    bool playToEnd();

private:
    std::vector<std::unique_ptr<Client>> m_clients;
};

/// `pothole dice serve` with these options, on a free port unless they name one.
class ServerProcess {
public:
    explicit ServerProcess(const std::vector<std::string>& options, std::string_view input = "");

    /// `pothole dice join` at this server.
    std::unique_ptr<test::Process> startClient(const std::vector<std::string>& options) const;

    test::Process process;
    Address address;
};

/// No display, English, and none of the user's own settings.
test::Process::Environment plainTerminal();

} // namespace pothole::net
