// Against Golly, whose patterns and `bgolly` come from Debian's golly package.
#include "life/samples.hpp"
#include "pothole/base/os.hpp"
#include "pothole/base/text.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

namespace pothole::life {
namespace {

Pattern gollyPattern(std::string_view name) {
    const auto folder = base::os::environmentVariable("GOLLY_PATTERNS").value_or("/usr/share/golly/Patterns");
    return readPattern(base::pathFromText(folder) / name);
}

/// Has bgolly read `file`, run it to `generation` and write it as `outName`.
Pattern throughGolly(const std::filesystem::path& file, Generation generation, std::string_view outName) {
    const auto out = file.parent_path() / outName;
    test::Process golly("bgolly", {"-a", "HashLife", "-q", "-q", "-m", std::to_string(generation), "-o",
                                   base::pathText(out), base::pathText(file)});
    REQUIRE_MESSAGE(golly.wait() == 0, golly.errors());
    return readPattern(out);
}

} // namespace

TEST_CASE("bgolly reads back what is written, and runs it to the same cells") {
    const test::TempFolder folder;
    const Pattern pattern = advanced(randomSquare(100, 1, {-150, 33}).stamped(glider(), {200, -300}), 7);
    for (const std::string name : {"ours.rle", "ours.mc"}) {
        INFO(name);
        writePattern(folder.path() / name, pattern);
        CHECK(throughGolly(folder.path() / name, 7, "same.mc") == pattern);
        CHECK(throughGolly(folder.path() / name, 500, "later.mc") == advanced(pattern, 493));
    }
    writePattern(folder.path() / "ours.cells", pattern);
    CHECK(Pattern().stamped(throughGolly(folder.path() / "ours.cells", 0, "shape.rle"), {}) ==
          Pattern().stamped(pattern, {}));
}

TEST_CASE("Golly's 169 patterns have Golly's populations" * doctest::test_suite("slow")) {
    const std::string table = test::readBytes(test::sourceFolder() / "tests/life/data/populations.tsv");
    const auto rows = base::split(base::trim(table), '\n');
    REQUIRE(rows.size() == 1 + 169);
    for (const std::string_view row : std::span(rows).subspan(1)) {
        const auto fields = base::split(row, '\t');
        INFO(fields[0]);
        const Pattern start = gollyPattern(fields[0]);
        CHECK(start.population().toString() == fields[1]);
        for (const EngineKind engine : everyEngineChoice) {
            // Two patterns of a hundred million cells would need over a gigabyte of tiles.
            if (engine == EngineKind::Tiles && start.population() > 10'000'000) continue;
            CHECK(advanced(start, 64, {engine}).population().toString() == fields[2]);
        }
    }
}

TEST_CASE("long runs reach Golly's populations, one of them past 2^64" * doctest::test_suite("slow")) {
    const auto populationOf = [](std::string_view name, Generation count,
                                 std::size_t memoryCap = defaultMemoryCap) {
        Universe universe(gollyPattern(name), {EngineKind::Auto, memoryCap});
        universe.advance(count);
        return universe.summary().population.toString();
    };
    CHECK(populationOf("Life/Methuselahs/ark2.rle", 524'288) == "223791");
    CHECK(populationOf("Life/Methuselahs/ark2.rle", 524'288, 16 * base::mebibyte) == "223791");
    CHECK(populationOf("Life/Guns/Cordership-gun-p784.rle", 1'000'000'000) == "393307123");
    CHECK(populationOf("Life/Breeders/p100-H-channel-breeder.rle", 1'000'000'000) == "196850876302888");
    CHECK(populationOf("Life/Breeders/p100-H-channel-breeder.rle", 1ULL << 40U) == "237977524076809428959");
    CHECK(populationOf("HashLife/metacatacryst.mc", 1ULL << 30U) == "6493591742");
    CHECK(populationOf("HashLife/metapixel-galaxy.mc.gz", 1ULL << 20U) == "6835194");
}

} // namespace pothole::life
