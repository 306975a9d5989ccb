#include "pothole/base/json_reader.hpp"
#include "pothole/base/json_writer.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::base {

using test::errorOf;

TEST_CASE("what the writer writes, the reader reads back exactly") {
    JsonWriter writer;
    writer.beginObject().key("far").number(28123456.654321_fx).key("name").text("\"Mũi\"\n");
    writer.key("list").beginArray().integer(-3).boolean(true).null().end().end();
    CHECK(writer.finish() ==
          "{\"far\":28123456.654321,\"name\":\"\\\"Mũi\\\"\\n\",\"list\":[-3,true,null]}\n");

    const auto json = JsonValue::parse(writer.finish(), "f");
    CHECK(json["far"].number(0, 100'000'000).raw() == 28'123'456'654'321);
    CHECK(json["name"].text() == "\"Mũi\"\n");
}

TEST_CASE("a number or a boolean in quotes is refused as that") {
    const auto json = JsonValue::parse(R"({"format": "1", "at": " -0.5", "on": "True", "word": "one"})", "f");
    CHECK(
        errorOf([&] { json.format(1); }) ==
        R"(f: format: must be a whole number from 1 to 2147483647, not "1", which is in quotes; remove them)");
    CHECK_CONTAINS(errorOf([&] { json["at"].number(-1, 1); }), R"(not " -0.5", which is in quotes)");
    CHECK_CONTAINS(errorOf([&] { json["on"].boolean(); }), R"(not "True", which is in quotes)");
    CHECK(errorOf([&] { json["word"].number(0, 1); }) == R"(f: word: must be a number, not "one")");
}

TEST_CASE("keys and names are read whatever their case") {
    const auto json = JsonValue::parse(R"({" Kind": " Big Pothole "})", "f");
    CHECK(json["kind"].oneOf(names("pothole", "big_pothole")) == 1);
}

TEST_CASE("a bad value is named by file, path and cause") {
    const auto json = JsonValue::parse(R"({"format": 9, "a": [{"n": 1.5}, {"n": "x"}]})", "f.json");
    const auto list = json["a"].elements(0, 2);
    CHECK(errorOf([&] { list[0]["n"].integer(0, 5); }) ==
          "f.json: a[0].n: must be a whole number from 0 to 5, not 1.5");
    CHECK(errorOf([&] { list[1]["n"].number(0, 5); }) == "f.json: a[1].n: must be a number, not \"x\"");
    CHECK(errorOf([&] { list[1]["m"]; }) == "f.json: a[1]: \"m\" is missing");
    CHECK_CONTAINS(errorOf([&] { json.format(1); }), "newer version");
    CHECK_CONTAINS(errorOf([] { JsonValue::parse("{\n\"a\" 1}", "f.json"); }),
                   "f.json: not valid JSON: line 2");
    CHECK_CONTAINS(errorOf([] { JsonValue::parse("[1e999]", "f.json"); }), "overflow");
}

TEST_CASE("absurd nesting is an error, not a crash") {
    const std::string deep = std::string(200'000, '[') + std::string(200'000, ']');
    CHECK_CONTAINS(errorOf([&] { JsonValue::parse(deep, "f")["a"]; }), "not a list");
    CHECK_CONTAINS(errorOf([] { JsonValue::parse(std::string(600'000, '['), "f"); }), "f: has more than");
}

} // namespace pothole::base
