#include "recent_servers.hpp"

#include "pothole/base/folder_lock.hpp"
#include "pothole/base/text_file.hpp"
#include "stored_file.hpp"

namespace pothole::storage {

// NOLINTBEGIN(misc-use-internal-linkage): argument-dependent lookup has to find it.
template <class Io>
void fields(Io& io, RecentServer& server) {
    io("address", server.address, 300);
    io.sparse("room", server.room, "", 16);
    io.sparse("players", server.players, 1, 1, static_cast<int>(race::maxPlayers));
}
// NOLINTEND(misc-use-internal-linkage)

namespace {

constexpr int serverListFormat = 1;

struct ServerList {
    std::vector<RecentServer> recent;
};

template <class Io>
void fields(Io& io, ServerList& list) {
    io.format(serverListFormat);
    io.withDefault("recent", list.recent, base::Count{0, 100});
    list.recent.resize(std::min(list.recent.size(), recentServersKept));
}

StoredFile<ServerList> storedServers(const DataFolder& folder) {
    return {folder.settings().parent_path() / "servers.json", serverListFormat, 64 * base::kibibyte};
}

void replaceServer(const DataFolder& folder, std::string_view address, const RecentServer* newest,
                   Notices& notices) {
    const base::FolderLock lock(folder.settings().parent_path());
    const auto stored = storedServers(folder);
    ServerList list = stored.value().value_or(ServerList{});
    std::erase_if(list.recent, [&](const RecentServer& server) { return server.address == address; });
    if (newest != nullptr) list.recent.insert(list.recent.begin(), *newest);
    list.recent.resize(std::min(list.recent.size(), recentServersKept));
    stored.replace(list, 2, notices);
}

} // namespace

std::vector<RecentServer> loadRecentServers(const DataFolder& folder, Notices& notices) {
    const auto stored = storedServers(folder);
    stored.report(notices);
    return stored.value().value_or(ServerList{}).recent;
}

void rememberServer(const DataFolder& folder, const RecentServer& server, Notices& notices) {
    replaceServer(folder, server.address, &server, notices);
}

void forgetServer(const DataFolder& folder, std::string_view address, Notices& notices) {
    replaceServer(folder, address, nullptr, notices);
}

} // namespace pothole::storage
