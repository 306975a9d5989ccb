#include "life/samples.hpp"
#include "pothole/base/text.hpp"
#include "support/files.hpp"

namespace pothole::life {

TEST_CASE("a glider is written as each format spells it") {
    const Pattern moved = advanced(Pattern().stamped(glider(), {-8, 4}), 4);
    CHECK(formatPattern(moved, FileFormat::Rle) ==
          "#CXRLE Pos=-7,5 Gen=4\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n");
    CHECK(formatPattern(moved, FileFormat::Plaintext) == "!Generation 4\n.O.\n..O\nOOO\n");
    CHECK(formatPattern(moved, FileFormat::Macrocell) ==
          "[M2] (pothole)\n#R B3/S23\n#G 4\n$$$$..*$...*$.***$\n4 0 1 0 0\n5 0 0 2 0\n");
}

TEST_CASE("RLE and macrocell keep cells, position and generation; plaintext keeps the shape") {
    auto random = base::Random::seeded(1);
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const int x = random.between(-200, 200);
        const int y = random.between(-200, 200);
        const Pattern near = advanced(randomSquare(random.between(8, 90), seed, {x, y}), seed);
        const Pattern far = near.withCell({-reachAt(0), reachAt(0)}).withCell({reachAt(0), -reachAt(0)});
        for (const FileFormat format : {FileFormat::Rle, FileFormat::Macrocell}) {
            for (const Pattern& pattern : {near, far})
                CHECK(fromText(formatPattern(pattern, format)) == pattern);
        }
        CHECK(fromText(formatPattern(near, FileFormat::Plaintext)) == Pattern().stamped(near, {}));
    }
}

TEST_CASE("an empty pattern can be saved and read again") {
    for (const FileFormat format : base::valuesOf<FileFormat>)
        CHECK(fromText(formatPattern({}, format)) == Pattern());
}

TEST_CASE("lines of RLE are at most 70 letters long") {
    const std::string text = formatPattern(randomSquare(100, 2), FileFormat::Rle);
    for (const std::string_view line : base::split(text, '\n')) CHECK(line.size() <= 70);
}

TEST_CASE("a vast pattern is saved as a tree, and refused by the formats that list cells") {
    const test::TempFolder folder;
    const Pattern vast = fromText(fieldOfBlocks(50));
    writePattern(folder.path() / "vast.MC", vast);
    CHECK(readPattern(folder.path() / "vast.MC") == vast);
    CHECK(file_size(folder.path() / "vast.MC") < 1000);
    for (const std::string name : {"vast.rle", "vast.cells"}) {
        CHECK_CONTAINS(test::errorOf([&] { writePattern(folder.path() / name, vast); }),
                       name + ": the pattern is too large");
        CHECK_FALSE(exists(folder.path() / name));
    }
}

TEST_CASE("an unknown extension is refused with the known ones") {
    for (const auto* name : {"a.txt", "rle", "a.rle.gz"}) {
        CHECK_CONTAINS(test::errorOf([&] { formatOf(name); }), ".rle, .cells or .mc");
    }
}

} // namespace pothole::life
