#include "loopback.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::net {

TEST_CASE("a server that may open few files tells everyone past its limit that it is full") {
    for (const auto& [files, crowdSize] : {std::pair(256, 300), std::pair(24, 60)}) {
        test::Process server(
            "sh",
            test::shellArguments(fmt::format(R"(ulimit -n {}; exec "$@")", files),
                                 {"dice", "serve", "--port", "0", "--players", "2", "--length", "21"}),
            plainTerminal());
        const std::string announcement = server.readLineWith("listening on ");
        const Address address = parseAddress(announcement.substr(announcement.rfind(' ') + 1)).value();
        TableOfClients table(address, 2, "early");
        std::vector<RawPeer> crowd;
        int greeted = 0;
        while (std::ssize(crowd) < crowdSize) {
            const std::string answer = crowd.emplace_back(address).readLine().value();
            if (test::contains(answer, "hello")) {
                ++greeted;
            } else {
                CHECK(answer == R"({"type":"error","reason":"server_full"})");
            }
        }
        CHECK(greeted > std::max(0, files - 32));
        CHECK(greeted < files);
        CHECK(table.playToEnd());
    }
}

TEST_CASE("a client whose input is closed takes it as ended, and does not read its own socket") {
    const ServerProcess server({"--players", "1", "--length", "21"});
    const auto closedInput = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"dice", "join", server.address.text()});
        return test::shellArguments(R"(exec "$@" <&-)", arguments);
    };
    test::Process named("sh", closedInput({"--name", "Lan"}), plainTerminal());
    CHECK_CONTAINS(named.readAll(), "Lan wins!");
    CHECK(named.wait() == 0);
    test::Process nameless("sh", closedInput({}), plainTerminal());
    CHECK(nameless.wait() == 1);
}

} // namespace pothole::net
