#include "desk.hpp"
#include "pothole/base/text.hpp"

namespace pothole::storage {
namespace {

std::string withHeader(std::string_view lines) {
    return "name\tscore\tkm\tseconds\tlevel\tcar\tdate\n" + std::string(lines);
}

std::string twoRows() {
    return withHeader("Ngọc Anh\t15200\t4.50\t1291.20\t3\tcomet\t2026-12-25\n"
                      "Bo\t9000\t0.75\t20.00\t12\tgecko\t2026-01-02\n");
}

std::string asUtf16(std::string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char32_t letter : base::decodeUtf8(text)) {
        bytes += {static_cast<char>(letter & 0xffU), static_cast<char>(letter >> 8U)};
    }
    return bytes;
}

std::vector<ScoreRow> rowsOf(Desk& desk, std::string_view text) {
    desk.put(desk.folder.scores(Mode::Bot), text);
    return readScores(desk.folder, Mode::Bot, desk.notices);
}

std::string afterNewScore(Desk& desk) {
    addScore(desk.folder, {}, 0, {"New", 1, 1, 1, 1, "comet", "2026-01-01"}, desk.notices);
    return readBytes(desk.folder.scores(Mode::Bot));
}

} // namespace

TEST_CASE_FIXTURE(Desk, "a score file reads the same after a trip through Notepad or a spreadsheet") {
    const std::vector<ScoreRow> expected{{"Ngọc Anh", 15200, 4.5_fx, 1291.2_fx, 3, "comet", "2026-12-25"},
                                         {"Bo", 9000, 0.75_fx, 20, 12, "gecko", "2026-01-02"}};
    const std::vector<std::string> trips{
        twoRows(),
        "\xEF\xBB\xBF" + replaced(twoRows(), "\nBo", "\r\n\r\n\t\t\r\nBo"),
        asUtf16(twoRows()),
        replaced(twoRows(), "ọc ", "o\u0323c\u00A0"),
        replaced(twoRows(), "Bo\t9000", "Bo\t\t 9000 "),
        replaced(twoRows(), "Bo\t", withHeader("Bo\t")),
        replaced(twoRows(), withHeader(""), ""),
        R"(name,score,km,seconds,level,car,date
           "Ngọc Anh","15,200",4.5,"1,291.20",3,comet,12/25/2026
           "Bo","9,000",0.75,20,12,gecko,1/2/2026)",
        R"(sep=;
           NAME;SCORE;KM;SECONDS;LEVEL;CAR;DATE
           Ngọc Anh;15.200;4,500;1.291,20;3,00;COMET;25/12/2026
           Bo;9.000;0,750;20,00;12,00;Gecko;02/01/2026)",
        R"(,Our best races,,,,,,,
           ,,,,,,,,
           ,Date,Car,Notes,Level,Seconds,Km,Score,Name
           ,02-Jan-26,gecko,"close,
           very close",12,20,.75,9.00E+03,Bo
           ,"December 25, 2026",comet,,3,1291.2,4.500,15 200,Ngọc Anh)",
        R"(Bo;9000;0,75;20;12;gecko;46024
           name;score;km;seconds;level;car;date
           Ngọc Anh;15200;4,5;1 291,2;3;comet;25.12.2026 00:00)",
    };
    for (const std::string& trip : trips) {
        CAPTURE(trip);
        CHECK(rowsOf(*this, trip) == expected);
        CHECK(takeNotices() == std::string());
        CHECK(afterNewScore(*this) == twoRows() + "New\t1\t1.00\t1.00\t1\tcomet\t2026-01-01\n");
        notices.clear();
    }
}

TEST_CASE_FIXTURE(Desk, "a line that is unreadable or ambiguous is named, left out, and kept when writing") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"An\t5\t1\t1\t1\tcomet\t01/02/2026", "date \"01/02/2026\" could be 2026-02-01 or 2026-01-02"},
        {"An\t5\t4,500\t1\t1\tcomet\t2026-01-01", "km \"4,500\" could be 4.5000 or 4500"},
        {"An\t15.000\t1\t1\t1\tcomet\t2026-01-01", "score \"15.000\" could be 15 or 15000"},
        {"An\t5.5\t1\t1\t1\tcomet\t2026-01-01", "score \"5.5\" must be a whole number"},
        {"An\t5\t-1\t1\t1\tcomet\t2026-01-01", "km \"-1\" must be a number from 0"},
        {"An\t5\t1\t1\t0\tcomet\t2026-01-01", "level \"0\" must be"},
        {"An\t5\t1\t1\t1\t\t2026-01-01", "car is empty"},
        {"An\t5\t1\t1\t1\tcomet\t2026-02-30", "date \"2026-02-30\" must be a date"},
        {"Ng?c\t5\t1\t1\t1\tcomet\t2026-01-01", "name \"Ng?c\" must be"},
        {"An\t5\t4\t50\t1\t1\tcomet\t2026-01-01", "has 8 column(s), not 7"},
        {"\"remember the milk", "has 1 column(s), not 7"},
    };
    for (const auto& [line, cause] : cases) {
        CHECK(rowsOf(*this, replaced(twoRows(), "Bo\t", line + "\nBo\t")).size() == 2);
        CHECK_CONTAINS(takeNotices(), "bot.txt: line 3: " + cause);
        CHECK(afterNewScore(*this).ends_with("2026-01-01\n" + line + '\n'));
        notices.clear();
    }
}

TEST_CASE_FIXTURE(Desk, "a kept line moves into the standard columns, and never turns into a guess") {
    rowsOf(*this, "score;name;km;seconds;level;car;date\n7;An;4,50;1.234;1;comet;2026-01-01\n");
    CHECK_CONTAINS(takeNotices(), "line 2: seconds \"1.234\" could be");
    CHECK_CONTAINS(afterNewScore(*this), "An\t7\t4,50\t1.234\t1\tcomet\t2026-01-01\n");
    CHECK(readScores(folder, Mode::Bot, notices).size() == 1);
}

TEST_CASE_FIXTURE(Desk, "dates in both orders settle nothing about a third") {
    const std::string text = withHeader("A\t1\t1\t1\t1\tcomet\t25/12/2026\nB\t1\t1\t1\t1\tcomet\t12/25/2026\n"
                                        "C\t1\t1\t1\t1\tcomet\t1/2/2026\n");
    CHECK(rowsOf(*this, text).size() == 2);
    CHECK_CONTAINS(takeNotices(), "line 4: date \"1/2/2026\" could be");
}

TEST_CASE_FIXTURE(Desk, "a title, another column or a code page survives in a copy of the file") {
    std::string text = "Our best races\n" + twoRows();
    SUBCASE("title") {}
    SUBCASE("column") {
        text = replaced(replaced(twoRows(), "date", "date\tnotes"), "12-25", "12-25\tin the rain");
    }
    SUBCASE("code page") {
        text = twoRows() + "L\xEA\t5\t1\t1\t1\tcomet\t2026-01-01\n";
        rowsOf(*this, text);
        CHECK_CONTAINS(takeNotices(), "line 4: name \"L\uFFFD\" has lost letters");
    }
    CHECK(rowsOf(*this, text).size() == 2);
    CHECK(afterNewScore(*this).starts_with(twoRows()));
    CHECK_CONTAINS(takeNotices(), "kept as bot.edited.txt");
    CHECK(readBytes(folder.root / "highscores/bot.edited.txt") == text);
}

TEST_CASE_FIXTURE(Desk, "a header that lacks a column or repeats one refuses the file") {
    CHECK_CONTAINS(errorOf([&] { rowsOf(*this, replaced(twoRows(), "km", "miles")); }),
                   "bot.txt: line 1: the header has no column \"km\"");
    CHECK_CONTAINS(errorOf([&] { rowsOf(*this, replaced(twoRows(), "date", "date\tscore")); }),
                   "more than one column \"score\"");
}

TEST_CASE_FIXTURE(Desk, "a flood of bad lines is summed up, and cannot push the table past its size limit") {
    std::string text = twoRows();
    for (int line = 0; line < 150; ++line) text += "x\n";
    text.resize(std::size_t{1} << 20U, 'x');
    CHECK(rowsOf(*this, text).size() == 2);
    CHECK(takeNotices().ends_with("bot.txt: 51 more problems\n"));
    CHECK(afterNewScore(*this).size() < 1000);
    CHECK(file_size(folder.root / "highscores/bot.edited.txt") == text.size());
    CHECK_CONTAINS(errorOf([&] { rowsOf(*this, text + 'x'); }), "larger than the limit of 1024 KiB");
}

} // namespace pothole::storage
