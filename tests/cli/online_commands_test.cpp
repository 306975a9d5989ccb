#include "support/files.hpp"
#include "support/process.hpp"

#include <doctest/doctest.h>

#include <csignal>

namespace pothole::cli {
namespace {

TEST_CASE("a server and two headless clients print the same result, and its replay verifies") {
    const test::TempFolder folder;
    const std::string track =
        folder.write("dash.json", R"({"laps": 1, "sections": [{"length": 100}]})").string();
    const std::string replay = (folder.path() / "race.json").string();
    const auto online = [&](std::vector<std::string> words) {
        words.insert(words.begin(), {"--data-dir", folder.path().string(), "--lang", "en", "online"});
        return words;
    };
    test::Process server(test::programPath(),
                         online({"serve", "--port", "0", "--players", "2", "--cars", "3", "--track", track}));
    const std::string banner = server.readLine().value();
    REQUIRE(banner.starts_with("listening on 127.0.0.1:"));
    const std::string address = banner.substr(banner.rfind(' ') + 1);
    test::Process first(test::programPath(), online({"join", address, "--headless", "--record", replay}));
    test::Process second(test::programPath(), online({"join", address, "--headless", "--p1", "0:up"}));

    const auto failure = [&](std::vector<std::string> words) {
        const test::Finished run = test::runProgram(online(std::move(words)));
        return std::to_string(run.status) + ' ' + run.err;
    };
    CHECK_CONTAINS(failure({"serve", "--port", address.substr(address.find(':') + 1)}),
                   "1 pothole: UDP port");
    CHECK_CONTAINS(failure({"join", address, "--headless", "--room", "aaaa"}), "has no room with that code");
    CHECK_CONTAINS(failure({"join", address, "--headless", "--room", "12"}), "2 pothole: --room");
    CHECK_CONTAINS(failure({"join", "1.2.3:99999", "--headless"}), "2 pothole: HOST");
    CHECK_CONTAINS(failure({"serve", "--players", "5", "--cars", "4"}), "2 pothole: --players");

    const std::string result = server.readLine().value() + '\n';
    CHECK_CONTAINS(result, R"("outcome":"finished")");
    CHECK(first.readAll() == result);
    CHECK(second.readAll() == result);
    CHECK(first.wait() == 0);
    const test::Finished verified = test::runProgram({"verify", replay});
    CHECK(verified.status == 0);
    CHECK(verified.out == result);
#ifndef _WIN32
    server.signal(SIGTERM);
    CHECK(server.wait() == 0);
#endif
}

} // namespace
} // namespace pothole::cli
