#include "storage/recent_servers.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::test {

using storage::RecentServer;

TEST_CASE("the last four servers are kept, each once, the latest first") {
    const TempFolder folder;
    const storage::DataFolder data{folder.path()};
    storage::Notices notices;
    CHECK(loadRecentServers(data, notices).empty());
    for (const char* address : {"a:1", "b:1", "c:1", "d:1", "e:1"}) rememberServer(data, {address}, notices);
    rememberServer(data, {"c:1", "BCDF", 2}, notices);
    forgetServer(data, "d:1", notices);
    CHECK(loadRecentServers(data, notices) ==
          std::vector<RecentServer>{{"c:1", "BCDF", 2}, {"e:1"}, {"b:1"}});
    CHECK(notices.empty());
}

TEST_CASE("a list of servers that is damaged, or from a newer release, is not overwritten") {
    const TempFolder folder;
    const storage::DataFolder data{folder.path()};
    std::string text = R"({"format": 1, "recent": [{"address": "a:1", "players": 9}]})";
    std::string keptAs = "servers.damaged.json";
    SUBCASE("damaged") {}
    SUBCASE("newer") {
        text = R"({"format": 2})";
        keptAs = "servers.json";
    }
    folder.write("saves/servers.json", text);
    storage::Notices notices;
    CHECK(loadRecentServers(data, notices).empty());
    CHECK(notices.size() == 1);
    rememberServer(data, {"b:1"}, notices);
    CHECK(loadRecentServers(data, notices) == std::vector<RecentServer>{{"b:1"}});
    CHECK(readBytes(folder.path() / "saves" / keptAs) == text);
}

} // namespace pothole::test
