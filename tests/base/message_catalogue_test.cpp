#include "pothole/base/message_catalogue.hpp"
#include "support/files.hpp"

#include <doctest/doctest.h>

namespace pothole::base {
namespace {

struct CatalogueFolder : test::TempFolder {
    CatalogueFolder() {
        write("a.json", R"({
            "line {}: {}": "ligne {0} : {1}",
            "must be {}, not {}": "doit être {0}, pas {1}",
            "must be in {{ }}, not {}": "{0} manque de { }",
            "a list": "une liste",
            "{} are lost": "perte de {0}",
            "\"{}\" is missing": "il manque \"{0}\"",
            "{}; kept as {}": "{0} ; gardé sous {1}"
        })");
    }

    std::string translate(std::string_view message) const {
        return MessageCatalogue(path()).translate(message);
    }
};

} // namespace

TEST_CASE_FIXTURE(CatalogueFolder, "a message is translated after its places, and within other messages") {
    CHECK(translate("f: cars[0]: must be 1, not a list") == "f: cars[0]: doit être 1, pas une liste");
    CHECK(translate(R"(f: line 3: "x" is missing; kept as g)") ==
          R"(f: ligne 3 : il manque "x" ; gardé sous g)");
    CHECK(translate("f: cars: 3 are lost") == "f: cars: perte de 3");
    CHECK(translate("f: must be in { }, not a list") == "f: une liste manque de { }");
}

TEST_CASE_FIXTURE(CatalogueFolder, "names, quotations and unknown messages stay as they are") {
    CHECK(translate(R"(a list: "a list" is missing)") == R"(a list: il manque "a list")");
    CHECK(translate(R"(f: must be 1, not "x: line 1: y")") == R"(f: doit être 1, pas "x: line 1: y")");
    CHECK(translate("f: line 2: something new") == "f: ligne 2 : something new");
    CHECK(MessageCatalogue(path() / "none").translate("a list") == "a list");
}

TEST_CASE_FIXTURE(CatalogueFolder, "a key that would match everything is refused") {
    write("b.json", R"({"{}": "{0}"})");
    CHECK_CONTAINS(test::errorOf([&] { translate(""); }), "b.json: {}: has no words");
}

} // namespace pothole::base
