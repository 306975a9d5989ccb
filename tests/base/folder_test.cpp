#include "pothole/base/folder.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::base {

TEST_CASE("a folder's list is sorted, and leaves junk out") {
    const test::TempFolder folder;
    for (const char* junk :
         {"._a.json", ".DS_Store", "__MACOSX/._a.json", "Thumbs.db", "desktop.ini", "a.json~"})
        folder.write(junk, "junk");
    const std::vector kept{folder.write("a.json", ""), folder.write("b.txt", ""), folder.write("c.JSON", "")};
    CHECK(listFolder(folder.path()) == kept);
    CHECK(listFolder(folder.path(), ".json") == std::vector{kept[0], kept[2]});
    CHECK(listFolder(folder.path() / "gone").empty());
}

} // namespace pothole::base
