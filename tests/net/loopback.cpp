#include "loopback.hpp"

#include "pothole/base/text.hpp"
#include "support/files.hpp"

namespace pothole::net {
namespace {

void awaitSocket(platform::SocketWatch watch) {
    platform::waitForSockets({&watch, 1}, test::Process::patience);
    if (!watch.readable && !watch.writable) throw std::runtime_error("gave up waiting for a socket");
}

platform::Socket acceptOne(platform::Listener& listener) {
    awaitSocket({listener.handle()});
    return listener.accept().value();
}

std::vector<std::string> followedBy(std::vector<std::string> first, const std::vector<std::string>& rest) {
    first.insert(first.end(), rest.begin(), rest.end());
    return first;
}

} // namespace

RawPeer::RawPeer(platform::Listener& listener) : m_socket(acceptOne(listener)) {}

bool RawPeer::send(std::string_view bytes) {
    while (!bytes.empty()) {
        awaitSocket({m_socket.handle(), true});
        const auto sent = m_socket.send(bytes);
        if (!sent) return false;
        bytes.remove_prefix(*sent);
    }
    return true;
}

std::optional<std::string> RawPeer::readLine() {
    std::array<char, 4096> buffer{};
    while (!m_input.hasLine()) {
        awaitSocket({m_socket.handle()});
        const auto count = m_socket.receive(buffer);
        if (!count) break;
        m_input.append({buffer.data(), *count});
    }
    return m_input.takeLine();
}

std::string RawPeer::readLineWith(std::string_view part) {
    while (const auto line = readLine()) {
        if (test::contains(*line, part)) return *line;
    }
    throw std::runtime_error(fmt::format("the connection ended before \"{}\"", part));
}

std::string RawPeer::readToEnd() {
    std::string all;
    while (const auto line = readLine()) all += *line + '\n';
    return all;
}

void RawPeer::join(const std::string& name) {
    send(encode(dice::Join{name}));
    readLineWith("joined");
}

void runUntil(Client& client, const std::function<bool()>& isDone) {
    const auto deadline = std::chrono::steady_clock::now() + test::Process::patience;
    while (!isDone()) {
        if (client.failure()) throw std::runtime_error("the client failed: " + client.failure()->detail);
        if (std::chrono::steady_clock::now() > deadline)
            throw std::runtime_error("gave up waiting for a client");
        client.wait(std::chrono::milliseconds(10));
        client.update();
        client.next();
    }
}

void runUntil(Client& client, dice::Stage stage) {
    runUntil(client, [&] { return client.view().stage == stage; });
}

TableOfClients::TableOfClients(const Address& server, int players, std::string_view namePrefix) {
    while (std::ssize(m_clients) < players) {
        const std::size_t seat = m_clients.size();
        Client& client =
            *m_clients.emplace_back(std::make_unique<Client>(server, base::Random::seeded(seat)));
        runUntil(client, dice::Stage::Naming);
        client.join(fmt::format("{}{}", namePrefix, seat));
    }
    for (const auto& client : m_clients) runUntil(*client, dice::Stage::Playing);
}

bool TableOfClients::playToEnd() {
    // The client that last rolled knows whose turn comes next.
    Client* mover = m_clients.front().get();
    while (!mover->view().table->winner()) {
        mover = m_clients.at(static_cast<std::size_t>(mover->view().table->turn())).get();
        runUntil(*mover, [&] { return mover->mayRoll(); });
        mover->roll();
        runUntil(*mover, [&] { return !mover->view().turnIsOpen; });
    }
    return std::ranges::all_of(m_clients, [&](const auto& client) {
        runUntil(*client, dice::Stage::Finished);
        return client->view().table->winner() == mover->view().seat;
    });
}

ServerProcess::ServerProcess(const std::vector<std::string>& options, std::string_view input)
    : process(test::programPath(), followedBy({"dice", "serve", "--port", "0"}, options), plainTerminal()) {
    constexpr std::string_view announcement = "listening on ";
    process.write(input);
    address = parseAddress(process.readLineWith(announcement).substr(announcement.size())).value();
}

std::unique_ptr<test::Process> ServerProcess::startClient(const std::vector<std::string>& options) const {
    return std::make_unique<test::Process>(
        test::programPath(), followedBy({"dice", "join", address.text()}, options), plainTerminal());
}

test::Process::Environment plainTerminal() {
    static const test::TempFolder home;
    const std::string folder = base::pathText(home.path());
    return {{"DISPLAY", std::nullopt},
            {"LANGUAGE", "en"},
            {"HOME", folder},
            {"XDG_DATA_HOME", folder},
            {"APPDATA", folder}};
}

} // namespace pothole::net
