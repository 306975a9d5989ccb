#include "outsider.hpp"
#include "pothole/base/atomic_file.hpp"
#include "pothole/base/dates.hpp"
#include "pothole/base/delimited_text.hpp"
#include "pothole/base/folder.hpp"
#include "pothole/base/json_reader.hpp"
#include "pothole/base/json_writer.hpp"
#include "pothole/base/letters.hpp"
#include "pothole/base/text.hpp"
#include "pothole/base/text_file.hpp"
#include "pothole/base/translator.hpp"

namespace outsider {

TEST_CASE("fixed-point numbers") {
    static_assert(Fixed::scale == 1'000'000 && (1.25_fx * 3).raw() == 3'750'000);
    Fixed value = 7;
    value *= 0.5_fx;
    value += 1;
    CHECK(toString(value / 7) == "0.642857");
    CHECK(toString(-value * value, 1) == "-20.3");
    CHECK((value * short{2}).whole() == 9);
    CHECK(approach(0, value, 2).whole() == 2);
    CHECK(lerp(10, 20, 0.25_fx).raw() == 12'500'000);
    CHECK(roundTo(value, 3).whole() == 6);
    CHECK(wholeTimes(abs(-value), 2) * sign(-value) == -2);
}

TEST_CASE("random numbers and hashes") {
    Random random = Random::seeded(42, 7);
    const auto [state, increment] = random;
    CHECK(Random{state, increment} == random);
    CHECK(random.next() == 1956239935U);
    CHECK(random.below(1000) == 48U);
    CHECK(random.between(-50, 50) == -7);
    CHECK(random.between(Fixed(1), Fixed(2)).raw() == 1813683);
    CHECK(random.weighted(std::array{1, 5, 20, 3}) == 2U);
    CHECK(scramble(1) == 6238072747940578789U);
    CHECK(hashBytes(std::string_view("pothole")) == 2173830756779019281U);
}

TEST_CASE("text") {
    CHECK(split(trim(" a,,b\n"), ',') == std::vector<std::string_view>{"a", "", "b"});
    CHECK(listOfChoices(words("x  y\tz")) == "x, y or z");
    CHECK(parseInteger("-12") == -12);
    CHECK(upperCase(composeAccents("Hue\u0302\u0301")) == "HUẾ");
    CHECK(encodeUtf8(decodeUtf8("Đà Lạt").substr(3)) == "Lạt");
    CHECK(isLetter(U'ơ'));
    CHECK(decodeText(std::string_view("\xFF\xFEo\0\r\0\n\0k\0", 10), "memory") == "o\nk");
    CHECK(parseSpelledDate("01/02/2026", DateOrder::DayFirst) == "2026-02-01");
    CHECK(splitRecords("\n1;\"a;b\"\n", ';').at(0).cells == std::vector<std::string>{"1", "a;b"});
    CHECK(Translator(test::assetFolder(), "vi")("plane.hit") == "trúng");
}

TEST_CASE("JSON goes to a file and comes back") {
    JsonWriter writer;
    writer.beginObject().key("at").number(1.5_fx, 2).key("on").beginArray().text("dirt").integer(4).end();
    const test::TempFolder folder;
    const auto file = folder.path() / pathFromText("a.json");
    writeFileAtomically(file, writer.end().finish());
    CHECK(readTextFile(file, kibibyte) == "{\"at\":1.50,\"on\":[\"dirt\",4]}\n");
    CHECK(listFolder(folder.path(), ".json") == std::vector{file});

    const JsonValue json = JsonValue::readFile(file, mebibyte);
    CHECK(json["at"].number(0, 2).raw() == (1.5_fx).raw());
    CHECK(json["on"].elements(2, 2)[0].choice<Terrain>() == Terrain::Dirt);
    CHECK(json.format(1) == 1);
    CHECK_THROWS_AS(json["at"].integer(5, 6), Error);
}

} // namespace outsider
