#include "pothole/base/atomic_file.hpp"
#include "pothole/base/folder_lock.hpp"
#include "pothole/base/os.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace pothole::base {

TEST_CASE("a folder's lock has one holder at a time, and waiting for it has an end") {
    const test::TempFolder folder;
    const auto tryToLock = [&] {
        const FolderLock lock(folder.path() / "new", std::chrono::milliseconds(3));
    };
    {
        const FolderLock held(folder.path() / "new");
        CHECK_CONTAINS(test::errorOf(tryToLock), "new: cannot be written: another copy of the game");
    }
    CHECK(test::errorOf(tryToLock) == "no error");
}

TEST_CASE("an atomic write clears away only its own file's temporaries, and only those of dead processes") {
    const test::TempFolder folder;
    const auto abandoned = folder.write("a.json.2000000000.tmp", "");
    std::vector others{folder.write("b.json.2000000000.tmp", ""), folder.write("a.json.mine.tmp", ""),
                       folder.write("a.json.2000000000.txt", "")};
#ifndef _WIN32
    others.push_back(folder.write("a.json.1.tmp", "process 1 always runs"));
#endif
    CHECK(os::isRunning(os::processId()));
    writeFileAtomically(folder.path() / "a.json", "{}");
    CHECK_FALSE(exists(abandoned));
    for (const auto& file : others) CHECK(exists(file));
}

} // namespace pothole::base
