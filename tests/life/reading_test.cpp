#include "life/samples.hpp"
#include "pothole/base/json_reader.hpp"
#include "support/files.hpp"

#include <sstream>

#include <zlib.h>

namespace pothole::life {
namespace {

std::string gzipped(std::string text) {
    z_stream stream{};
    deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&stream, text.size()), '\0');
    stream.next_in = reinterpret_cast<Bytef*>(text.data());
    stream.avail_in = static_cast<uInt>(text.size());
    stream.next_out = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_out = static_cast<uInt>(packed.size());
    deflate(&stream, Z_FINISH);
    deflateEnd(&stream);
    return packed.substr(0, stream.total_out);
}

std::string refusalOf(std::string_view text, std::size_t memoryCap = defaultMemoryCap) {
    return test::errorOf([&] { parsePattern(text, "f", memoryCap); });
}

Summary expectedSummary(const base::JsonValue& entry) {
    const auto number = [](const base::JsonValue& json) {
        return json.bigInteger(-1'000'000'000'000, 1'000'000'000'000);
    };
    Summary summary{0, static_cast<std::uint64_t>(number(entry["population"]))};
    if (const auto generation = entry.find("generation"))
        summary.generation = static_cast<Generation>(number(*generation));
    if (summary.population == 0) return summary;
    const auto box = entry["box"].elements(4, 4);
    summary.box = {{number(box[0]), number(box[1])}, {number(box[2]), number(box[3])}};
    return summary;
}

constexpr std::array<std::string_view, 5> gliderInEachFormat{
    "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o!\n", "!Name: Glider\n.O\n..O\nOOO\n",
    "#Life 1.05\n#R 23/3\n#P 0 0\n.*\n..*\n***\n", "#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n",
    "[M2]\n#R B3/S23\n$$$$$$$.*$\n..*$***$\n4 0 1 0 2\n"};

} // namespace

TEST_CASE("every entry of cases.json") {
    const auto cases =
        base::JsonValue::readFile(test::sourceFolder() / "tests/life/data/cases.json", base::mebibyte);
    for (const base::JsonValue& entry : cases.elements(33, 1000)) {
        INFO(entry["why"].text());
        const std::string text = entry["text"].text();
        if (const auto naming = entry.find("refused_naming")) {
            CHECK_CONTAINS(refusalOf(text), naming->text());
            continue;
        }
        const auto run = static_cast<Generation>(entry.find("run") ? entry["run"].integer(0, 1'000'000) : 0);
        for (const EngineKind engine : everyEngineChoice) {
            CHECK(advanced(fromText(text), run, {engine}).summary() == expectedSummary(entry));
        }
    }
}

TEST_CASE("every format reads the same gzipped, from Windows, indented or under a title") {
    for (const std::string_view sample : gliderInEachFormat) {
        INFO(sample);
        const std::string text(sample);
        std::string utf16 = "\xFF\xFE";
        std::string indented = "  ";
        for (const char c : text) {
            utf16 += c == '\n' ? std::string("\r\0\n\0", 4) : std::string{c, '\0'};
            indented += c == '\n' ? std::string(" \t\r  ") : std::string{c};
        }
        const std::string inTwoParts = gzipped(text.substr(0, 9)) + gzipped(text.substr(9));
        for (const std::string& variant :
             {text, gzipped(text), inTwoParts, utf16, indented, "\n\nMy pattern\n\n" + text}) {
            CHECK(fromText(variant) == glider());
            CHECK(parsePatternFile(variant, "f").warnings.empty());
        }
    }
}

TEST_CASE("files without a header are told apart by their data") {
    for (const auto* text :
         {"bo$2bo$3o", ".o\n..o\nooo", " *\n  *\n***", "1 0\n2,1\n0\t2\n1; 2\n2 2", "#P 0 0\n.*\n..*\n***",
          "! A glider\n. O .\n. . O\nO O O", "BO$2BO$3O!\nx = 5, as they say"}) {
        INFO(text);
        CHECK(fromText(text) == glider());
    }
}

TEST_CASE("comments in any code page, LifeHistory and David Bell's format are read, without a warning") {
    const std::vector<std::pair<std::string_view, std::string_view>> sameAs{
        {"OO\n! the second row\nOO", "2o$2o!"},
        {"#C 3\xD7 3\nx = 3, y = 1\n3o! \xA9 1990", "3o!"},
        {"Caf\xE9\n!Name: \xE9\nOOO", "3o!"},
        {"#Life 1.05\n#D \xE9\n***", "3o!"},
        {"#Life 1.06\n#D \xE9\n0 0", "o!"},
        {"[M2] \xE9\n#C \xE9\n*$\n4 0 0 0 1", "$o!"},
        {"x = 9, y = 2, rule = LifeHistory\nABCDE.2A$2D2E!", "obobob2o$2b2o!"},
        {"[M2]\n#R LifeHistory\n1 1 2 3 4\n1 5 5 0 0\n2 1 2 0 0\n3 0 0 0 3", "$ob2o$o!"},
        {"! a glider\n5k3h@!\n.O\n..O\nOOO", "$bo$2bo$3o!"},
        {"2k@!\n12.3O\n.\n2O", "$12b3o2$2o!"},
    };
    for (const auto& sample : sameAs) {
        INFO(sample.first);
        const PatternFile file = parsePatternFile(sample.first, "f");
        CHECK(file.pattern == fromText(sample.second));
        CHECK(file.warnings.empty());
    }
}

TEST_CASE("whatever is missing, left out or in doubt is told, once") {
    struct Doubt {
        std::string text;
        Population population;
        std::string_view warning;
    };
    const std::vector<Doubt> doubts{
        {"x = 3, y = 3\nbo$2b", 1, "f: line 2: the file ends early"},
        {"x = 3, y = 3 bo$2bo$3o!", 0, "f: line 1: the file ends early"},
        {"[M2]\n*$\n**$\n4 2 0 0 0", 2, "f: line 4: the file ends early"},
        {"3o!2o!", 3, "f: line 1: more cells follow"},
        {"x = 1, y = 1\no!\nx = 2, y = 2\n2o$\n2o!", 1, "f: line 4: more cells follow"},
        {"3o!\nx = 1, y = 1\no!", 1, "f: line 1: this looks like cells"},
        {"5 5\n#Life 1.06\n0 0", 1, "f: line 1: this looks like cells"},
        {"OO\nOO ! a block", 4, "f: line 2: this line makes the file RLE"},
        {".O.\n#.#\n###", 1, "f: line 2: a line that starts with #"},
        {"! two\nO\n5k3h@!\nO", 2, "f: line 3: a position among the rows"},
        {"! two\n#P 0 0\n*\n#P 9 9\n*", 2, "f: line 4: a position among the rows"},
        {gzipped("o$o!") + "o!", 2, "f: what follows the gzip data"},
    };
    for (const Doubt& doubt : doubts) {
        INFO(doubt.text);
        const PatternFile file = parsePatternFile(doubt.text, "f");
        CHECK(file.pattern.population() == doubt.population);
        REQUIRE(file.warnings.size() == 1);
        CHECK_CONTAINS(file.warnings.front(), doubt.warning);
    }
}

TEST_CASE("an RLE file that is cut off anywhere is refused or warned of") {
    const std::string whole = formatPattern(gliderGun(), FileFormat::Rle);
    for (std::size_t length = 0; length <= whole.find('!'); ++length) {
        const std::string text = whole.substr(0, length);
        INFO(text);
        CHECK((refusalOf(text) != "no error" || !parsePatternFile(text, "f").warnings.empty()));
    }
}

TEST_CASE("a malformed file is refused with its line and the cause") {
    const std::vector<std::pair<std::string_view, std::string_view>> refusals{
        {"", "f: holds no pattern"},
        {"#C only a comment\n", "f: holds no pattern"},
        {"hello, world\n", "f: line 1: expected b, o, $"},
        {"x = 3, y = 3\nbo$\n2bq$3o!", "f: line 3: expected b, o, $, ! or a count, but found \"q$3o!\""},
        {"x = 3, y = 3\nbo$12", "f: line 2: the count 12 is not followed"},
        {"0o!", "f: line 1: a count cannot be 0"},
        {"#r 23/36\n3o!", "f: line 1: the rule \"23/36\""},
        {"#r 23/36\nx = 3, y = 1\n3o!", "f: line 1: the rule \"23/36\""},
        {"x = 2, y = 1, rule = LifeHistory\nAF!", "f: line 2: the LifeHistory state F"},
        {"[M2]\n#R LifeHistory\n1 1 6 0 0", "f: line 3: the LifeHistory state F"},
        {"x = 2, y = 1, rule = LifeHistory\nxA!", "f: line 2: expected b, o"},
        {"x = 2, y = 1\nAC!", "f: line 2: expected b, o"},
        {"x = 1, y = 1, rule: B36/S23\no!", "f: line 1: the rule \"B36/S23\""},
        {"! x\n#R 23/36\nO", "f: line 2: the rule \"23/36\""},
        {"! x\n010\n", "f: line 2: expected a dot"},
        {"! x\n.1.\n", "f: line 2: expected a dot"},
        {"#C \xD7\nx = 1, y = 1\no\xD7!", "f: line 3: this is not UTF-8"},
        {std::string_view("a.rle\0\nx = 1, y = 1\no!", 22), "f: line 1: this is not UTF-8"},
        {"x = 1, y = 1, rule = Life:P9,9, a = 1\no!", "\"Life:P9,9\" is for a bounded grid"},
        {"#CXRLE Pos=1\no!", "f: line 1: \"1\" is not a position"},
        {"#CXRLE Gen=1152921504606846977\no!", "0 to 2^60"},
        {"!Name: g\n.O\n.?\n", "f: line 3: expected a dot"},
        {"#Life 1.05\n#R 23/36\n*\n", "f: line 2: the rule \"23/36\""},
        {"#Life 1.06\n1 2\n3\n", "f: line 3: \"3\" is not a position"},
        {"[M2]\n#R B36/S23\n", "f: line 2: the rule \"B36/S23\""},
        {"[M2]\n........*$\n", "f: line 2: a leaf is larger"},
        {"[M2]\n$$$$$$$$*$\n", "f: line 2: a leaf is larger"},
        {"[M2]\n*$\n5 1 0 0 0\n", "f: line 3: node 1 has level 3"},
        {"[M2]\n*$\n4 1 0 0\n", "f: line 3: expected a level and four"},
        {"[M2]\n*$\n65 0 0 0 0\n", "f: line 3: the level \"65\""},
        {"\x89PNG\r\n", "f: line 1: this is not UTF-8"},
    };
    for (const auto& [text, message] : refusals) CHECK_CONTAINS(refusalOf(text), message);
}

TEST_CASE("absurd counts and places are refused by the limit that they pass") {
    for (const auto* text : {"99999999999999999999999o!", "4611686018427387905bo!", "4611686018427387905$o!",
                             "#CXRLE Pos=-9223372036854775808,0\no!", "#Life 1.06\n0 4611686018427387905",
                             "#Life 1.05\n#P 9223372036854775807 0\n..*", "!\n..9223372036854775807O"}) {
        CHECK_CONTAINS(refusalOf(text), "limit of 2^62");
    }
    CHECK_CONTAINS(refusalOf(fieldOfBlocks(64)), "limit of 2^62");
    CHECK(fromText("4611686018427387904bo!").isAlive({reachAt(0), 0}));
    CHECK_CONTAINS(refusalOf("x = 1, y = 1\n999999999999o!"),
                   "f: line 2: the pattern needs more than the memory limit of 1024 MB");
}

TEST_CASE("every format heeds the memory cap") {
    std::string scattered = "#Life 1.06\n";
    std::string tall;
    std::string squares = "[M2]\n";
    for (std::int64_t i = 0; i < 6000; ++i) {
        if (i < 300) scattered += fmt::format("{} 0\n", i << 50);
        tall += "o64$";
        squares += "*$\n";
    }
    for (const std::string& text : {scattered, tall, squares}) {
        CHECK_CONTAINS(refusalOf(text, smallestMemoryCap), "memory limit of 1 MB");
        CHECK(refusalOf(text) == "no error");
    }
}

TEST_CASE("a gzip bomb and damaged gzip data are refused") {
    const std::string megabyte = gzipped(std::string(base::mebibyte, 'b'));
    std::string bomb;
    for (int i = 0; i < 2000; ++i) bomb += megabyte;
    CHECK_CONTAINS(refusalOf(bomb), "f: unpacks to more than the limit of 128 MB");
    CHECK_CONTAINS(refusalOf(megabyte.substr(0, 100)), "f: the gzip data is damaged or cut off");
}

TEST_CASE("files and streams are read, and named when they fail") {
    const test::TempFolder folder;
    std::istringstream stream(gzipped("bo$2bo$3o!"));
    CHECK(readPattern(stream, "standard input") == glider());
    CHECK(readPattern(folder.write("misnamed.mc", "bo$2bo$3o!")) == glider());
    CHECK_CONTAINS(test::errorOf([&] { readPattern(folder.path() / "none.rle"); }),
                   "none.rle: cannot be read");
}

TEST_CASE("a damaged file is refused, or gives a pattern that can be saved and read again") {
    constexpr std::string_view letters = "0123456789bo$!#.*\n -=,xP[";
    auto random = base::Random::seeded(1);
    for (std::size_t round = 0; round < 1500; ++round) {
        std::string text(gliderInEachFormat[round % gliderInEachFormat.size()]);
        for (int damage = random.between(1, 3); damage > 0; --damage) {
            const std::size_t at = random.below(static_cast<std::uint32_t>(text.size()));
            const std::size_t removed = random.below(2);
            const std::size_t added = random.below(4);
            text.replace(at, removed, added, letters[random.below(letters.size())]);
        }
        INFO(text);
        Pattern pattern;
        const std::string refusal =
            test::errorOf([&] { pattern = parsePattern(text, "f", smallestMemoryCap); });
        REQUIRE(
            (refusal == "no error" || refusal.starts_with("f: line ") || refusal.starts_with("f: holds no")));
        REQUIRE(fromText(formatPattern(pattern, FileFormat::Macrocell)) == pattern);
    }
}

} // namespace pothole::life
