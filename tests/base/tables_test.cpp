#include "pothole/base/dates.hpp"
#include "pothole/base/delimited_text.hpp"
#include "pothole/base/spelled_number.hpp"

#include <doctest/doctest.h>

namespace pothole::base {

TEST_CASE("a quoted cell may hold separators, line ends and quotes") {
    const auto records = splitRecords("a, \"b,c\" ,\"say \"\"hi\"\"\"\n,,\n\"x\ny\",\"\"\n\u00A0last ", ',');
    REQUIRE(records.size() == 3);
    CHECK(records[0].cells == std::vector<std::string>{"a", "b,c", "say \"hi\""});
    CHECK(records[1].cells == std::vector<std::string>{"x\ny", ""});
    CHECK(records[1].text == "\"x\ny\",\"\"");
    CHECK(records[1].line == 3);
    CHECK(records[2].cells == std::vector<std::string>{"last"});
    CHECK(records[2].line == 5);
}

TEST_CASE("a stray quote spoils only its own cell") {
    const auto records = splitRecords("\"a;b\n\"c\";d\"e\n", ';');
    REQUIRE(records.size() == 2);
    CHECK(records[0].cells == std::vector<std::string>{"\"a", "b"});
    CHECK(records[1].cells == std::vector<std::string>{"c", "d\"e"});
}

TEST_CASE("numbers are read as spreadsheets spell them") {
    for (const char* text : {"1234.5", "+1,234.50", "1 234.5", "1\u202F234.5", "1'234.5", "1.2345E+03",
                             "12345e-1", "1234.49999999999"}) {
        CAPTURE(text);
        CHECK(parseSpelledNumber(text, DecimalMark::Point) == std::optional(1234.5_fx));
    }
    CHECK(parseSpelledNumber("-1.234.567,25", DecimalMark::Comma) == std::optional(-1234567.25_fx));
    CHECK(parseSpelledNumber(",5", DecimalMark::Comma) == std::optional(0.5_fx));
    for (const char* text : {"", ".", "-", "4,5", "1,23,456", "0,123", "1234,567", "1,234 567", "1,2x4",
                             "1.2.3", "1e", "1e12", "1e9999999999", "nan", "4 km"}) {
        CAPTURE(text);
        CHECK_FALSE(parseSpelledNumber(text, DecimalMark::Point));
    }
}

TEST_CASE("most spellings of a date leave no doubt about its order") {
    for (const char* text :
         {"2026-02-03", "2026/2/3", "20260203", "46056", "03.02.2026", "3.2.26", "03-Feb-26", "FEB 3, 2026",
          "Tuesday, 3rd of February 2026", "2026-02-03T14:03:00+07:00", "2026-02-03 2:03 PM",
          "ngày 3 tháng 2 năm 2026", "03-Thg2-26"}) {
        CAPTURE(text);
        CHECK(parseSpelledDate(text, DateOrder::DayFirst) == "2026-02-03");
        CHECK(parseSpelledDate(text, DateOrder::MonthFirst) == "2026-02-03");
    }
}

TEST_CASE("a date with slashes is read in the order asked for, if that gives a real day") {
    CHECK(parseSpelledDate("3/2/2026", DateOrder::DayFirst) == "2026-02-03");
    CHECK(parseSpelledDate("3/2/26", DateOrder::MonthFirst) == "2026-03-02");
    CHECK(parseSpelledDate("29/02/2028", DateOrder::DayFirst) == "2028-02-29");
    for (const char* text : {"", "12/25/2026", "29/02/2026", "2026-13-01", "2026-12-257", "26-12-25",
                             "Dec 2026", "yesterday", "1/2/3/2026", "########"}) {
        CAPTURE(text);
        CHECK_FALSE(parseSpelledDate(text, DateOrder::DayFirst));
    }
}

TEST_CASE("today is a date in the standard spelling") {
    const std::string date = today();
    CHECK(parseSpelledDate(date, DateOrder::DayFirst) == date);
    CHECK(date > "2020");
    CHECK(todayAndMinute().rfind(':') == std::string_view("2026-12-25 14").size());
}

} // namespace pothole::base
